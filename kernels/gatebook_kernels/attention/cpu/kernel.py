"""Split-KV attention for one token: attend to each slice of the keys, then merge the slices.

A task is one slice of one request, for some KV heads. It lists the keys that it may see, reads their rows of
K once for all the query heads of a group, takes the softmax, and reads their rows of V once. Other rows are
never used, so they may hold anything.

A block does not hold neighbours: its keys are spread evenly over the slice. A core then reads eight streams
at once, which memory serves much faster than one. Software prefetching only slowed that down.
"""

import ctypes
import operator
from collections.abc import Iterator
from functools import reduce
from math import inf
from types import SimpleNamespace

import torch
from llvmlite import ir

from .jit import BYTE, INT, Routine, Value, Variable
from .layout import LINE, Arguments, Variant, round_up
from .vectors import Vectors


class _Writer:
    def __init__(self, variant: Variant, routine: Routine) -> None:
        self.variant, self.code = variant, routine
        self.vectors = vectors = Vectors(routine, variant.dtype, variant.instructions)
        # Where a peak starts. Finite, so that no key at all never computes inf - inf.
        self.lowest = vectors.full(torch.finfo(variant.sum_dtype).min)

        def argument(name: str, kind: type) -> Value:
            address = routine.arguments + getattr(Arguments, name).offset
            if kind is ctypes.c_int64:
                return routine.load(INT, address)
            return vectors.spread(routine.load(ir.DoubleType(), address).cast("fptrunc", vectors.number))

        self.given = SimpleNamespace(**{field[0]: argument(*field) for field in Arguments._fields_})

    def span(self, request: Value) -> tuple[Value, Value]:
        """The request's first key and the one past its last."""
        given, end = self.given, Variable(self.given.keys)
        with self.code.when(given.lengths > 0):
            end.value = self.code.load(INT, given.lengths + request * 8).at_least(0).at_most(given.keys)
        return (end.value - given.window).at_least(0), end.value

    def partial(self, request: Value, piece: Value, head: Value) -> Value:
        given = self.given
        index = (request * given.slices + piece) * given.kv_heads * self.variant.group + head
        return given.partials + index * self.variant.partial_bytes


class Attend(_Writer):
    """Thread `begin` draws tasks until none is left, so a slow thread or a long request holds nobody up."""

    def __init__(self, variant: Variant, routine: Routine) -> None:
        super().__init__(variant, routine)
        given, group = self.given, variant.group
        self.heads = given.task_heads * group
        self.queries = given.scratch + routine.begin * given.scratch_bytes
        self.scores = self.queries + self.heads * variant.query_bytes
        self.listed = self.scores + self.heads * given.slice_keys * variant.item

        parts = given.kv_heads // given.task_heads
        listed, count = Variable(parts.like(-1)), Variable(parts.like(0))  # a slice's heads share its list
        for task in routine.tickets(routine.arguments + Arguments.ticket.offset, given.tasks):
            number, head = task // parts, task % parts * given.task_heads
            request, piece = number // given.slices, number % given.slices
            start, end = self.span(request)
            start += piece * given.slice_keys
            with routine.when(start < end):
                with routine.when(listed.value < number):
                    listed.value = number
                    count.value = self._list_keys(request, start, end.at_most(start + given.slice_keys))
                self.count, self.blocks = count.value, self._blocks_for(count.value)
                self._read_queries(given.q + request * given.q_request + head * group * given.q_head)
                self._score(given.k + request * given.k_request + head * given.k_head)
                partials = self.partial(request, piece, head * group)
                self._softmax(partials)
                self._weigh(given.v + request * given.v_request + head * given.v_head, partials)

    def _list_keys(self, request: Value, start: Value, end: Value) -> Value:
        """List and count the visible keys. The last one is repeated up to a whole number of blocks."""
        code, given, block = self.code, self.given, self.variant.block
        count = Variable(start.like(0))
        for key in code.loop(start, end):
            code.store(key, self.listed + count.value * 8)
            shown = Variable(key.like(1))
            with code.when(given.mask > 0):
                shown.value = code.load(BYTE, given.mask + request * given.keys + key).cast("zext", INT)
            count.value += shown.value.at_most(1)
        for index in code.loop(count.value, self._blocks_for(count.value) * block):
            code.store(code.load(INT, self.listed + count.value * 8 - 8), self.listed + index * 8)
        return count.value

    def _blocks_for(self, keys: Value) -> Value:
        """An odd number keeps the streams in different sets of the cache, which is worth a wasted block."""
        blocks = (keys + self.variant.block - 1) // self.variant.block
        return (blocks < 32).where(blocks, blocks | 1)

    def _bands(self) -> Iterator[tuple[Value, int]]:
        """The first member and the height of each band of a group's heads. A height is a power of two.

        A band's scores lie key by key, so a lane of their vectors always belongs to the same head.
        """
        group, height = self.variant.group, min(4, self.vectors.lanes)
        done = group - group % height
        yield from self.code.tiles(done, height)
        while height := height // 2:
            if group & height:
                yield self.code.constant(INT, done), height
                done += height

    def _steps(self) -> Iterator[tuple[Value, Value]]:
        for block in self.code.loop(0, self.blocks):
            for head in self.code.loop(0, self.given.task_heads):
                yield block, head

    def _key(self, block: Value, place: Value | int) -> Value:
        return self.code.load(INT, self.listed + (self.blocks * place + block) * 8)

    def _scores_of(self, block: Value, head: Value) -> Value:
        return self.scores + (block * self.heads + head) * (self.variant.block * self.variant.item)

    def _sharing(self, height: int) -> int:
        """The heads that share a vector of queries. Two take half the shuffles to sum across its lanes.

        Each key is then widened twice, which for fp16 costs more than that saves.
        """
        return 2 if height == 4 and self.variant.dtype != torch.float16 else 1

    def _read_queries(self, q: Value) -> None:
        code, variant, vectors = self.code, self.variant, self.vectors
        for head in code.loop(0, self.given.task_heads):
            for member, height in self._bands():
                sharing, first = self._sharing(height), head * variant.group + member
                lanes = [i + vectors.lanes * (i * sharing // vectors.lanes) for i in range(vectors.lanes)]
                for row in code.loop(first, first + height, sharing):
                    rows = (q + (row + r) * self.given.q_head for r in range(sharing))
                    read = [vectors.read(each, variant.key_size, sharing) for each in rows]
                    for index, (a, b) in enumerate(zip(read[0], read[-1], strict=True)):
                        place = self.queries + row * variant.query_bytes + index * vectors.bytes
                        code.store(a.shuffle(b, lanes), place)

    def _score(self, k: Value) -> None:
        """A tile is a band by as many keys as make a block of sums, which are added up in their registers."""
        code, given, variant, vectors = self.code, self.given, self.variant, self.vectors
        for block, head in self._steps():
            first = k + head * given.k_head
            for member, height in self._bands():
                member, sharing = head * variant.group + member, self._sharing(height)
                run = vectors.lanes // sharing
                by_key = [i // sharing + i % sharing * run for i in range(vectors.lanes)]
                for place, width in code.tiles(variant.block, variant.block * sharing // height):
                    rows = [first + self._key(block, place + c) * given.k_row for c in range(width)]
                    sums = self._dot(self.queries + member * variant.query_bytes, height, rows)
                    scores = self._scores_of(block, member) + place * (height * variant.item)
                    for at in range(0, variant.block, run):
                        totals = vectors.totals(sums[at : at + run])
                        score = totals.shuffle(totals, by_key) * given.scale
                        if variant.capped:
                            score = vectors.tanh(score / given.softcap) * given.softcap
                        code.store(score, scores + at * sharing * variant.item)

    def _dot(self, queries: Value, height: int, rows: list[Value]) -> list[Value]:
        """Products of some queries with some keys, key by key, each still to be summed across its lanes."""
        code, variant, vectors, size = self.code, self.variant, self.vectors, self.variant.dtype.itemsize
        sharing = self._sharing(height)
        members, step = range(0, height, sharing), vectors.per_load * vectors.lanes // sharing
        sums = [[Variable(vectors.full(0.0)) for _ in members] for _ in rows]
        for first, elements in code.tiles(variant.key_size, 2 * vectors.lanes):
            for at in range(0, elements, step):
                column = queries + (first + at) * (sharing * variant.item)
                halves = [
                    [vectors.load(column + (r * variant.query_bytes + half * vectors.bytes)) for r in members]
                    for half in range(vectors.per_load)
                ]
                for row, own in zip(rows, sums, strict=True):
                    keys = vectors.read(row + (first + at) * size, min(step, elements - at), sharing)
                    for key, half in zip(keys, halves, strict=True):
                        for query, each in zip(half, own, strict=True):
                            each.value = query.times_plus(key, each.value)
        return [each.value for own in sums for each in own]

    def _softmax(self, partials: Value) -> None:
        """Turn scores into weights that are not yet divided by their total, and start each partial result."""
        for head in self.code.loop(0, self.given.task_heads):
            for member, height in self._bands():
                self._softmax_of_band(head * self.variant.group + member, height, partials)

    def _softmax_of_band(self, first: Value, height: int, partials: Value) -> None:
        code, variant, vectors = self.code, self.variant, self.vectors
        places = range(0, height * variant.block * variant.item, vectors.bytes)
        for index in code.loop(self.count, self.blocks * variant.block):
            repeated = self._scores_of(index % self.blocks, first) + index // self.blocks * (
                height * variant.item
            )
            code.store(code.constant(ir.VectorType(vectors.number, height), -inf), repeated)
        highest, total = Variable(self.lowest), Variable(vectors.full(0.0))
        for block in code.loop(0, self.blocks):
            scores = [vectors.load(self._scores_of(block, first) + place) for place in places]
            highest.value = highest.value.at_least(reduce(Value.at_least, scores))
        peak = vectors.across(highest.value, Value.at_least, height)
        for block in code.loop(0, self.blocks):
            addresses = [self._scores_of(block, first) + place for place in places]
            weights = [vectors.exp(vectors.load(address) - peak) for address in addresses]
            for each, address in zip(weights, addresses, strict=True):
                code.store(each, address)
            total.value += reduce(operator.add, weights)
        totals = vectors.across(total.value, operator.add, height)
        for r in range(height):
            partial = partials + (first + r) * variant.partial_bytes
            code.store(peak.shuffle(peak, [r] * vectors.lanes), partial)
            code.store(totals.shuffle(totals, [r] * vectors.lanes), partial + LINE)
            for place in code.loop(2 * LINE, variant.partial_bytes, vectors.bytes):
                code.store(vectors.full(0.0), partial + place)

    def _weigh(self, v: Value, partials: Value) -> None:
        """A tile is a band by some vectors of V. Its operands need registers too."""
        code, given, variant, vectors = self.code, self.given, self.variant, self.vectors
        size, registers = variant.dtype.itemsize, variant.instructions.registers
        for block, head in self._steps():
            rows = [v + head * given.v_head + self._key(block, i) * given.v_row for i in range(variant.block)]
            for member, height in self._bands():
                weights = self._scores_of(block, head * variant.group + member)
                results = partials + (head * variant.group + member) * variant.partial_bytes + 2 * LINE
                most = max(width for width in (2, 4, 8) if (height + 1) * width + 2 <= registers)
                for first, elements in code.tiles(variant.value_size, most * vectors.lanes):
                    width = round_up(elements, vectors.per_load * vectors.lanes) // vectors.lanes
                    start = results + first * variant.item
                    homes = {
                        (r, c): start + (r * variant.partial_bytes + c * vectors.bytes)
                        for r in range(height)
                        for c in range(width)
                    }
                    sums = {place: vectors.load(home) for place, home in homes.items()}
                    for key, row in enumerate(rows):
                        values = vectors.read(row + first * size, elements)
                        for r in range(height):
                            weight = vectors.load_one(weights + (key * height + r) * variant.item)
                            for c, vector in enumerate(values):
                                sums[r, c] = weight.times_plus(vector, sums[r, c])
                    for place, home in homes.items():
                        code.store(sums[place], home)


class Merge(_Writer):
    """Rows `begin` to `end` of the output, each from its slices and its sink."""

    def __init__(self, variant: Variant, routine: Routine) -> None:
        super().__init__(variant, routine)
        code, given, vectors = routine, self.given, self.vectors
        heads, step = given.kv_heads * variant.group, vectors.per_load * vectors.lanes
        for row in code.loop(code.begin, code.end):
            request, head = row // heads, row % heads
            start, end = self.span(request)
            pieces = (end - start + given.slice_keys - 1) // given.slice_keys
            sink = Variable(vectors.full(-inf))
            with code.when(given.sinks > 0):
                sink.value = vectors.load_one(given.sinks + head * variant.item)
            peak = Variable(sink.value.at_least(self.lowest))
            for piece in code.loop(0, pieces):
                peak.value = peak.value.at_least(vectors.load(self.partial(request, piece, head)))
            total = Variable(vectors.exp(sink.value - peak.value))
            sums = [
                Variable(vectors.full(0.0))
                for _ in range(0, round_up(variant.value_size, step), vectors.lanes)
            ]
            for piece in code.loop(0, pieces):
                partial = self.partial(request, piece, head)
                weight = vectors.exp(vectors.load(partial) - peak.value)
                total.value = weight.times_plus(vectors.load(partial + LINE), total.value)
                for index, each in enumerate(sums):
                    values = vectors.load(partial + 2 * LINE + index * vectors.bytes)
                    each.value = weight.times_plus(values, each.value)
            # The peak's own weight is 1, so only a request that sees nothing has a smaller total.
            results = [each.value / total.value.at_least(0.5) for each in sums]
            for first in range(0, variant.value_size, step):
                loaded = results[first // vectors.lanes :][: vectors.per_load]
                place = given.out + (row * variant.value_size + first) * variant.out_dtype.itemsize
                code.store(vectors.written(loaded, min(step, variant.value_size - first)), place)
