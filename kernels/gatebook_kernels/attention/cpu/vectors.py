"""Vector arithmetic for the kernel: reading each dtype, sums across lanes, and the exponential."""

import math
from collections.abc import Callable, Sequence

import torch
from llvmlite import ir

from .jit import INT, INT32, PLAIN, InstructionSet, Routine, Value


class Vectors:
    """Vectors of fp32, or of fp64 for tensors of that type, which fill one register each."""

    def __init__(self, routine: Routine, dtype: torch.dtype, instructions: InstructionSet) -> None:
        self._routine, self._dtype, self._plain = routine, dtype, instructions == PLAIN
        wide = dtype == torch.float64
        self.number, self.item = (ir.DoubleType(), 8) if wide else (ir.FloatType(), 4)
        self.bytes, self.lanes = instructions.vector_bytes, instructions.vector_bytes // self.item
        self.type = ir.VectorType(self.number, self.lanes)
        self._bits = ir.VectorType(INT if wide else INT32, self.lanes)
        self._mantissa, self._bias, self._terms = (52, 1023, 13) if wide else (23, 127, 7)
        # A load of bf16 gives two vectors, of the even and the odd elements, at one instruction each.
        self.per_load = 2 if dtype == torch.bfloat16 else 1

    def full(self, number: float) -> Value:
        return self._routine.constant(self.type, number)

    def spread(self, number: Value) -> Value:
        one = number.cast("bitcast", ir.VectorType(number.type, 1))
        return one.shuffle(one, [0] * self.lanes)

    def load(self, address: Value) -> Value:
        return self._routine.load(self.type, address)

    def load_one(self, address: Value) -> Value:
        return self.spread(self._routine.load(self.number, address))

    def read(self, address: Value, elements: int, copies: int = 1) -> list[Value]:
        """That many elements of a tensor, and zeros to fill the last load. Nothing past them is touched.

        With `copies`, a vector holds fewer elements, that many times over.
        """
        step, size = self.per_load * self.lanes // copies, self._dtype.itemsize
        vectors = []
        for first in range(0, elements, step):
            count = min(step, elements - first)
            bits = self._routine.load(ir.VectorType(ir.IntType(8 * size), count), address + first * size)
            vectors += self._widen(
                bits.shuffle(bits.like(0), [min(lane, count) for lane in range(step)] * copies)
            )
        return vectors

    def written(self, vectors: Sequence[Value], elements: int) -> Value:
        """The first elements of one load's vectors, as they stood before `read`. Only bf16 is rounded."""
        order = [index // self.per_load + index % self.per_load * self.lanes for index in range(elements)]
        numbers = vectors[0].shuffle(vectors[-1], order)
        if self._dtype != torch.bfloat16:
            return numbers
        bits = numbers.cast("bitcast", ir.VectorType(INT32, elements))
        nearest_even = (bits + 0x7FFF + (bits >> 16 & 1)) >> 16
        rounded = (bits & 0x7FFFFFFF > 0x7F800000).where(0x7FC0, nearest_even)  # A NaN could carry to zero.
        return rounded.cast("trunc", ir.VectorType(ir.IntType(16), elements))

    def _widen(self, bits: Value) -> list[Value]:
        if self._dtype == torch.bfloat16:
            pairs = bits.cast("bitcast", self._bits)
            return [half.cast("bitcast", self.type) for half in (pairs << 16, pairs & -(2**16))]
        if self._dtype != torch.float16:
            return [bits.cast("bitcast", self.type)]
        if not self._plain:
            return [bits.cast("bitcast", ir.VectorType(ir.HalfType(), self.lanes)).cast("fpext", self.type)]
        # Without F16C, LLVM would call a function that the process may lack.
        bits = bits.cast("zext", self._bits)
        moved = (bits & 0x7FFF) << 13
        finite = (moved.cast("bitcast", self.type) * 2.0**112).cast("bitcast", self._bits)
        magnitude = (moved > 0x7BFF << 13).where(moved | 0x7F800000, finite)
        return [(magnitude | (bits & 0x8000) << 16).cast("bitcast", self.type)]

    def across(self, vector: Value, combine: Callable[[Value, Value], Value], apart: int) -> Value:
        """In every lane, it and all those that are a multiple of `apart` from it, combined."""
        for level in range(apart.bit_length() - 1, self.lanes.bit_length() - 1):
            vector = combine(vector, vector.shuffle(vector, [i ^ 1 << level for i in range(self.lanes)]))
        return vector

    def totals(self, vectors: Sequence[Value]) -> Value:
        """In each run of as many lanes as there are vectors, lane i is the sum of that run of vector i."""
        lanes, run = range(self.lanes), 1
        while len(vectors) > 1:
            # Runs of lanes from a and b in turn, plus the runs that those passed over.
            kept = [i + self.lanes * bool(i & run) for i in lanes]
            passed = [(i ^ run) + self.lanes * bool(i & run) for i in lanes]
            if (
                run == 1 and self.item == 4 and len(vectors) > 2
            ):  # Interleaving takes one instruction, and that swap two.
                kept = [i - i % 4 + i % 4 // 2 + self.lanes * (i % 2) for i in lanes]
                passed = [i + 2 for i in kept]
            pairs = zip(vectors[::2], vectors[1::2], strict=True)
            vectors, run = [a.shuffle(b, kept) + a.shuffle(b, passed) for a, b in pairs], run * 2
        return vectors[0]

    def exp(self, x: Value) -> Value:
        """For x <= 0."""
        power, rest = self._exp_parts(x)
        return power.times_plus(rest, power)

    def tanh(self, x: Value) -> Value:
        """From exp(-2|x|) - 1, which keeps its digits near zero."""
        power, rest = self._exp_parts(x.at_least(x * -1.0) * -2.0)
        less_one = power.times_plus(rest, power - 1.0)
        negative = less_one / (less_one + 2.0)
        return (x > 0.0).where(negative * -1.0, negative)

    def _exp_parts(self, x: Value) -> tuple[Value, Value]:
        """exp(x) as power × (1 + rest). A tiny power becomes 0, since subnormal products are slow."""
        floor = 27.0 - self._bias
        x = (x * math.log2(math.e)).at_least(floor)
        # Adding this rounds to a whole number, and leaves that number plus the bias in the lowest bits.
        magic = 1.5 * 2**self._mantissa + self._bias
        rounded = x + magic
        power = (rounded.cast("bitcast", self._bits) << self._mantissa).cast("bitcast", self.type)
        fraction = x - (rounded - magic)
        *lower, highest = (math.log(2) ** n / math.factorial(n) for n in range(1, self._terms + 1))
        series = self.full(highest)
        for coefficient in reversed(lower):
            series = series.times_plus(fraction, coefficient)
        return (x > floor).where(power, self.full(0.0)), series * fraction
