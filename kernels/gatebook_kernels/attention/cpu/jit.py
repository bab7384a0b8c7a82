"""Just enough of a language over llvmlite to write a vector kernel in Python.

Python's own loops and lists unroll; `Routine.loop`, `when` and `Variable` are what is left at run time.
An address is a 64-bit integer.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partialmethod
from typing import Any

from llvmlite import binding, ir

BYTE, INT32, INT = ir.IntType(8), ir.IntType(32), ir.IntType(64)


@dataclass(frozen=True)
class InstructionSet:
    processor: str  # LLVM's name for the oldest one that has these instructions
    vector_bytes: int
    registers: int


# By the names of `torch.backends.cpu.get_cpu_capability`. Every 64-bit processor has vectors of 16 bytes.
INSTRUCTION_SETS = {
    "AVX512": InstructionSet("x86-64-v4", 64, 32),
    "AVX2": InstructionSet("x86-64-v3", 32, 16),
}
PLAIN = InstructionSet("", 16, 16)


class Value:
    """A number or a vector at run time. A Python number beside it takes its type."""

    def __init__(self, routine: "Routine", raw: ir.Value) -> None:
        self.routine, self.raw, self.type = routine, raw, raw.type
        self.is_integer = isinstance(getattr(raw.type, "element", raw.type), ir.IntType)

    def like(self, other: "Value | float") -> "Value":
        return other if isinstance(other, Value) else self.routine.constant(self.type, other)

    def cast(self, instruction: str, to: ir.Type) -> "Value":
        return self.routine.emit(instruction, self, to)

    def shuffle(self, other: "Value", lanes: Sequence[int]) -> "Value":
        """Those lanes of this vector and `other`, laid end to end."""
        order = ir.Constant(ir.VectorType(INT32, len(lanes)), list(lanes))
        return self.routine.emit("shuffle_vector", self, other, order)

    def where(self, yes: "Value | float", no: "Value") -> "Value":
        return self.routine.emit("select", self, no.like(yes), no)

    def at_least(self, other: "Value | float") -> "Value":
        return (self < other).where(other, self)

    def at_most(self, other: "Value | float") -> "Value":
        return (self > other).where(other, self)

    def times_plus(self, factor: "Value", term: "Value | float") -> "Value":
        """With one rounding where the processor has that instruction."""
        name = f"llvm.fmuladd.v{self.type.count}{self.type.element.intrinsic_name}"
        return self.routine.call(name, self.type, self, factor, self.like(term))

    def _arithmetic(self, on_integers: str, on_floats: str, other: "Value | float") -> "Value":
        return self.routine.emit(on_integers if self.is_integer else on_floats, self, self.like(other))

    def _compare(self, relation: str, other: "Value | float") -> "Value":
        instruction = "icmp_signed" if self.is_integer else "fcmp_ordered"
        return self.routine.emit(instruction, relation, self, self.like(other))

    __add__ = partialmethod(_arithmetic, "add", "fadd")
    __sub__ = partialmethod(_arithmetic, "sub", "fsub")
    __mul__ = partialmethod(_arithmetic, "mul", "fmul")
    __truediv__ = __floordiv__ = partialmethod(_arithmetic, "sdiv", "fdiv")
    __mod__ = partialmethod(_arithmetic, "srem", "frem")
    __and__ = partialmethod(_arithmetic, "and_", "")
    __or__ = partialmethod(_arithmetic, "or_", "")
    __lshift__ = partialmethod(_arithmetic, "shl", "")
    __rshift__ = partialmethod(_arithmetic, "lshr", "")
    __lt__ = partialmethod(_compare, "<")
    __gt__ = partialmethod(_compare, ">")


class Variable:
    """A value that a loop or a branch changes. LLVM keeps it in a register."""

    def __init__(self, first: Value) -> None:
        self._routine = first.routine
        with self._routine.builder.goto_entry_block():
            self._slot = self._routine.builder.alloca(first.type)
        self.value = first

    @property
    def value(self) -> Value:
        return self._routine.emit("load", self._slot)

    @value.setter
    def value(self, new: Value) -> None:
        self._routine.builder.store(new.raw, self._slot)


class Routine:
    """A function `void(int64 begin, int64 end, void *arguments)` being written: what torch's threads run."""

    def __init__(self, module: ir.Module, name: str) -> None:
        function = ir.Function(module, ir.FunctionType(ir.VoidType(), [INT, INT, INT]), name)
        self.builder = ir.IRBuilder(function.append_basic_block())
        self.begin, self.end, self.arguments = (Value(self, each) for each in function.args)
        body = function.append_basic_block()
        self.builder.branch(body)
        self.builder.position_at_end(body)

    def emit(self, instruction: str, *operands: Any, **options: Any) -> Value:
        raw = (each.raw if isinstance(each, Value) else each for each in operands)
        return Value(self, getattr(self.builder, instruction)(*raw, **options))

    def call(self, name: str, result: ir.Type, *operands: Value) -> Value:
        signature = ir.FunctionType(result, [each.type for each in operands])
        module = self.builder.module
        function = module.globals.get(name) or ir.Function(module, signature, name)
        return self.emit("call", function, [each.raw for each in operands])

    def constant(self, kind: ir.Type, number: float) -> Value:
        return Value(self, ir.Constant(kind, [number] * kind.count if hasattr(kind, "count") else number))

    def load(self, kind: ir.Type, address: Value) -> Value:
        return self.emit("load", address.cast("inttoptr", kind.as_pointer()), align=1)

    def store(self, value: Value, address: Value) -> None:
        self.emit("store", value, address.cast("inttoptr", value.type.as_pointer()), align=1)

    def when(self, condition: Value) -> AbstractContextManager[object]:
        return self.builder.if_then(condition.raw)

    def loop(self, start: Value | int, stop: Value | int, step: int = 1) -> Iterator[Value]:
        """`range` at run time: the body of the `for` is written once."""
        index = Variable(self.begin.like(start))

        def advance() -> Value:
            now = index.value
            index.value = now + step
            return now

        return self._below(advance, stop)

    def tickets(self, counter: Value, stop: Value) -> Iterator[Value]:
        """The numbers below `stop` that this thread draws from the counter at that address."""
        pointer, one = counter.cast("inttoptr", INT.as_pointer()), self.constant(INT, 1)
        return self._below(lambda: self.emit("atomic_rmw", "add", pointer, one, "monotonic"), stop)

    def tiles(self, total: int, size: int) -> Iterator[tuple[Value, int]]:
        """The start and length of each tile. The body is written once more for a short last one."""
        whole = total - total % size
        if whole:
            yield from ((start, size) for start in self.loop(0, whole, size))
        if whole < total:
            yield self.constant(INT, whole), total - whole

    def _below(self, draw: Callable[[], Value], stop: Value | int) -> Iterator[Value]:
        test, body, after = (self.builder.append_basic_block() for _ in range(3))
        self.builder.branch(test)
        self.builder.position_at_end(test)
        index = draw()
        self.builder.cbranch((index < stop).raw, body, after)
        self.builder.position_at_end(body)
        yield index
        self.builder.branch(test)
        self.builder.position_at_end(after)


class MachineCode:
    """Routines, compiled. Their addresses hold for as long as this object lives."""

    def __init__(self, instructions: InstructionSet, **writers: Callable[[Routine], object]) -> None:
        module = ir.Module()
        for name, write in writers.items():
            write(routine := Routine(module, name))
            routine.builder.ret_void()
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        target = binding.Target.from_triple(binding.get_process_triple())
        self._machine = target.create_target_machine(cpu=instructions.processor, jit=True)
        self._module = binding.parse_assembly(str(module), binding.create_context())
        # The tiles are already as they should be: LLVM is only to allocate registers and hoist addresses.
        tuning = binding.create_pipeline_tuning_options(speed_level=1)
        tuning.loop_unrolling = tuning.loop_vectorization = tuning.loop_interleaving = False
        passes = binding.create_pass_builder(self._machine, tuning)
        passes.getModulePassManager().run(self._module, passes)
        self._engine = binding.create_mcjit_compiler(self._module, self._machine)
        self.addresses = {name: self._engine.get_function_address(name) for name in writers}

    def assembly(self) -> str:
        return self._machine.emit_assembly(self._module)
