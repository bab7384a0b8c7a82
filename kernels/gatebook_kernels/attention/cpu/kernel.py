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
from math import ceil, inf
from types import SimpleNamespace

import torch
from llvmlite import ir

from .jit import BYTE, INT, Routine, Value, Variable
from .layout import LINE, Arguments, Variant, round_up
from .vectors import Vectors


def _even_tile(total: int, most: int) -> int:
    """The size of the fewest tiles, as nearly equal as they can be."""
    return ceil(total / ceil(total / most))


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
        given, group, registers = self.given, variant.group, variant.instructions.registers
        # A tile of sums is query heads by keys, or by vectors of V. Its operands need registers too.
        self.height = _even_tile(group, registers // 4)
        self.tile_keys = _even_tile(variant.block, (registers - 1) // (self.height + self.vectors.per_load))
        self.tile_vectors = max(width for width in (2, 4, 8) if (self.height + 1) * width + 2 <= registers)

        self.heads = given.task_heads * group
        self.products = given.scratch + routine.begin * given.scratch_bytes
        self.queries = self.products + group * variant.block * LINE
        self.scores = self.queries + self.heads * variant.query_bytes
        self.listed = self.scores + self.heads * given.slice_keys * variant.item

        parts = given.kv_heads // given.task_heads
        for task in routine.tickets(routine.arguments + Arguments.ticket.offset, given.tasks):
            request, piece = task // (parts * given.slices), task % given.slices
            head = task // given.slices % parts * given.task_heads
            start, end = self.span(request)
            start += piece * given.slice_keys
            with routine.when(start < end):
                self._list_keys(request, start, end.at_most(start + given.slice_keys))
                self._read_queries(given.q + request * given.q_request + head * group * given.q_head)
                self._score(given.k + request * given.k_request + head * given.k_head)
                partials = self.partial(request, piece, head * group)
                self._softmax(partials)
                self._weigh(given.v + request * given.v_request + head * given.v_head, partials)

    def _list_keys(self, request: Value, start: Value, end: Value) -> None:
        """The visible keys, and the last one again up to a whole number of blocks."""
        code, given, block = self.code, self.given, self.variant.block
        count = Variable(start.like(0))
        for key in code.loop(start, end):
            code.store(key, self.listed + count.value * 8)
            shown = Variable(key.like(1))
            with code.when(given.mask > 0):
                shown.value = code.load(BYTE, given.mask + request * given.keys + key).cast("zext", INT)
            count.value += shown.value.at_most(1)
        self.count, blocks = count.value, (count.value + block - 1) // block
        # An odd number keeps the streams in different sets of the cache, which is worth a wasted block.
        self.blocks = (blocks < 32).where(blocks, blocks | 1)
        for index in code.loop(self.count, self.blocks * block):
            code.store(code.load(INT, self.listed + self.count * 8 - 8), self.listed + index * 8)

    def _steps(self) -> Iterator[tuple[Value, Value]]:
        for block in self.code.loop(0, self.blocks):
            for head in self.code.loop(0, self.given.task_heads):
                yield block, head

    def _key(self, block: Value, place: Value | int) -> Value:
        return self.code.load(INT, self.listed + (self.blocks * place + block) * 8)

    def _scores_of(self, block: Value, head: Value) -> Value:
        return self.scores + (block * self.heads + head) * (self.variant.block * self.variant.item)

    def _read_queries(self, first: Value) -> None:
        code, variant, vectors = self.code, self.variant, self.vectors
        for head in code.loop(0, self.heads):
            for index, vector in enumerate(vectors.read(first + head * self.given.q_head, variant.key_size)):
                code.store(vector, self.queries + head * variant.query_bytes + index * vectors.bytes)

    def _score(self, k: Value) -> None:
        code, given, variant, vectors = self.code, self.given, self.variant, self.vectors
        for block, head in self._steps():
            first = k + head * given.k_head
            for member, height in code.tiles(variant.group, self.height):
                queries = self.queries + (head * variant.group + member) * variant.query_bytes
                for place, width in code.tiles(variant.block, self.tile_keys):
                    rows = [first + self._key(block, place + c) * given.k_row for c in range(width)]
                    products = self.products + (member * variant.block + place) * vectors.bytes
                    for (r, c), each in self._dot(queries, height, rows).items():
                        code.store(each.value, products + (r * variant.block + c) * vectors.bytes)
            for place in code.loop(0, variant.group * variant.block, vectors.lanes):
                products = self.products + place * vectors.bytes
                score = vectors.totals(
                    [vectors.load(products + i * vectors.bytes) for i in range(vectors.lanes)]
                )
                score *= given.scale
                if variant.capped:
                    score = vectors.tanh(score / given.softcap) * given.softcap
                code.store(score, self._scores_of(block, head * variant.group) + place * variant.item)

    def _dot(self, queries: Value, height: int, rows: list[Value]) -> dict[tuple[int, int], Variable]:
        """Products of some queries with some keys, each still to be summed across its lanes."""
        code, variant, vectors, size = self.code, self.variant, self.vectors, self.variant.dtype.itemsize
        sums = {(r, c): Variable(vectors.full(0.0)) for r in range(height) for c in range(len(rows))}
        step = vectors.per_load * vectors.lanes
        for first, elements in code.tiles(variant.key_size, 4 * vectors.lanes):
            for at in range(0, elements, step):
                keys = [vectors.read(row + (first + at) * size, min(step, elements - at)) for row in rows]
                for half in range(vectors.per_load):
                    column = queries + (first + at + half * vectors.lanes) * variant.item
                    for r in range(height):
                        query = vectors.load(column + r * variant.query_bytes)
                        for c, key in enumerate(keys):
                            sums[r, c].value = query.times_plus(key[half], sums[r, c].value)
        return sums

    def _softmax(self, partials: Value) -> None:
        """Turn scores into weights that are not yet divided by their total, and start each partial result."""
        code, variant, vectors = self.code, self.variant, self.vectors

        def addresses(head: Value) -> Iterator[Value]:
            for block in code.loop(0, self.blocks):
                for place in range(0, variant.block, vectors.lanes):
                    yield self._scores_of(block, head) + place * variant.item

        for head in code.loop(0, self.heads):
            for index in code.loop(self.count, self.blocks * variant.block):
                repeated = self._scores_of(index % self.blocks, head) + index // self.blocks * variant.item
                code.store(code.constant(vectors.number, -inf), repeated)
            highest, total = Variable(self.lowest), Variable(vectors.full(0.0))
            for address in addresses(head):
                highest.value = highest.value.at_least(vectors.load(address))
            peak = vectors.across(highest.value, Value.at_least)
            for address in addresses(head):
                code.store(weights := vectors.exp(vectors.load(address) - peak), address)
                total.value += weights
            partial = partials + head * variant.partial_bytes
            code.store(peak, partial)
            code.store(vectors.across(total.value, operator.add), partial + LINE)
            for place in code.loop(2 * LINE, variant.partial_bytes, vectors.bytes):
                code.store(vectors.full(0.0), partial + place)

    def _weigh(self, v: Value, partials: Value) -> None:
        code, given, variant, vectors = self.code, self.given, self.variant, self.vectors
        size = variant.dtype.itemsize
        for block, head in self._steps():
            rows = [v + head * given.v_head + self._key(block, i) * given.v_row for i in range(variant.block)]
            for member, height in code.tiles(variant.group, self.height):
                weights = self._scores_of(block, head * variant.group + member)
                results = partials + (head * variant.group + member) * variant.partial_bytes + 2 * LINE
                for first, elements in code.tiles(variant.value_size, self.tile_vectors * vectors.lanes):
                    width = round_up(elements, vectors.per_load * vectors.lanes) // vectors.lanes
                    homes = {
                        (r, c): results
                        + first * variant.item
                        + (r * variant.partial_bytes + c * vectors.bytes)
                        for r in range(height)
                        for c in range(width)
                    }
                    sums = {place: vectors.load(home) for place, home in homes.items()}
                    for key, row in enumerate(rows):
                        values = vectors.read(row + first * size, elements)
                        for r in range(height):
                            weight = vectors.load_one(weights + (r * variant.block + key) * variant.item)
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
                place = given.out + (row * variant.value_size + first) * variant.item
                code.store(vectors.in_order(loaded, min(step, variant.value_size - first)), place)
