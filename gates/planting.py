"""Slowdowns planted in copies of three public libraries, which Gatebook's site needs anyway."""

import ast
import compileall
import cProfile
import gc
import importlib
import random
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

LEAST, AIM, MOST = 1.15, 1.2, 1.3  # slowdowns

WORK = {
    "jinja2": """
import jinja2
TEXT = "{% for u in users if u.age > 3 %}<a href='{{ u.url|e }}'>{{ u.name|title }}</a>{% endfor %}" * 2
USERS = [{"age": n, "url": f"/u/{n}", "name": f"user {n}"} for n in range(10)]
def call():
    return jinja2.Environment().from_string(TEXT).render(users=USERS)
""",
    "markdown_it": """
import markdown_it
TEXT = "# Title\\n\\nSome *words*, `code`, a [link](/to).\\n\\n- one\\n- **two**\\n\\n> A &amp; B\\n\\n" * 6
PARSER = markdown_it.MarkdownIt()
def call():
    return PARSER.render(TEXT)
""",
    "yaml": """
import yaml
DATA = [{"name": f"item {n}", "sizes": [n, 2.5], "on": True} for n in range(5)]
def call():
    return yaml.load(yaml.dump(DATA, Dumper=yaml.SafeDumper), yaml.SafeLoader)
""",
}
GATE = """
from gatebook import Case, gate

@gate("Is it as fast as it was?")
def work():
    yield Case({}, arms={"work": call})
"""
# A loop in the function itself, a call of a C function, and a call of a new function.
LINES = {"loop": "for _turn in range({}): _turn * _turn", "C call": "sum(range({}))", "helper": "_check({})"}
HELPER = "\n\ndef _check(count):\n    while count:\n        count -= 1\n"


@dataclass(frozen=True)
class Plant:
    file: str
    function: str
    line: int  # where its definition starts
    kind: str
    amount: int = 1
    slowdown: float = 1.0

    def edit(self, source: str, *, active: bool = True) -> str:
        """With a line at the top of the function, so that all later lines move."""
        nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
        node = next(n for n in nodes if min(each.lineno for each in (n, *n.decorator_list)) == self.line)
        first, lines = node.body[0], source.split("\n")
        at = min(each.lineno for each in (first, *getattr(first, "decorator_list", ())))
        lines.insert(
            at - 1, " " * first.col_offset + "# " * (not active) + LINES[self.kind].format(self.amount)
        )
        return "\n".join(lines) + HELPER

    def is_named_by(self, cause: Any) -> bool:
        called = {"C call": ("sum", None), "helper": ("_check", self.file)}.get(self.kind)
        return (cause.name, cause.file) in ((self.function, self.file), called)


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    yield from (each for inner in code.co_consts if isinstance(inner, CodeType) for each in _codes(inner))


class Library:
    def __init__(self, name: str, scratch: Path) -> None:
        module: Any = importlib.import_module(name)
        self.version, self._home = module.__version__, Path(module.__file__).parents[1]
        self._folders = [scratch / "new", scratch / "old"]
        for folder in self._folders:
            shutil.copytree(self._home / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
            compileall.compile_dir(folder, quiet=2)
        self.gate, names = scratch / "work.py", dict[str, Any]()
        self.gate.write_text(WORK[name] + GATE)
        exec(WORK[name], names)
        self._call, self._name = names["call"], name
        self.seconds = min(self._time() for _ in range(10))

    def _time(self) -> float:
        start = time.thread_time()
        self._call()
        return time.thread_time() - start

    def _slowdown(self, function: FunctionType, plant: Plant) -> float:
        """Of processor time, with the edited function swapped into this process's own copy."""
        plain, edited = function.__code__, plant.edit((self._home / plant.file).read_text())
        codes = _codes(compile(edited, plant.file, "exec"))
        slow = next(c for c in codes if (c.co_qualname, c.co_firstlineno) == (plant.function, plant.line))
        exec(HELPER, function.__globals__)
        times: dict[CodeType, list[float]] = {slow: [], plain: []}
        for each in [slow, plain] * 9:
            function.__code__ = each
            times[each].append(self._time())
        return min(times[slow]) / min(times[plain])

    def plants(self, count: int, rng: random.Random) -> Iterator[Plant]:
        """In functions drawn from all that the work calls, each sized to cost 15% to 30%."""
        profiler = cProfile.Profile()
        profiler.runcall(self._call)
        called: dict[Any, int] = {each.code: each.callcount for each in profiler.getstats()}
        functions = [
            each
            for each in gc.get_objects()
            if type(each) is FunctionType and each.__code__ in called and "<" not in each.__code__.co_qualname
            if Path(each.__code__.co_filename).is_relative_to(self._home / self._name)
        ]
        functions.sort(key=lambda each: (each.__code__.co_filename, each.__code__.co_firstlineno))
        for number, function in enumerate(rng.sample(functions, count)):
            code = function.__code__
            file = Path(code.co_filename).relative_to(self._home).as_posix()
            plant = Plant(file, code.co_qualname, code.co_firstlineno, rng.choice([*LINES]))
            amount = (AIM - 1) * self.seconds / called[code] / 25e-9
            for _ in range(20):
                plant = replace(plant, amount=max(1, round(amount)))
                if LEAST <= (slowdown := self._slowdown(function, plant)) <= MOST:
                    break
                amount *= (AIM - 1) / max(slowdown - 1, 0.05)
            if slowdown < LEAST:
                raise RuntimeError(f"Slowdown {number + 1} in {self._name} could not be made large enough.")
            yield replace(plant, slowdown=slowdown)

    @contextmanager
    def planted(self, plant: Plant, *, active: bool) -> Iterator[list[Path]]:
        """The folder with the edit, and the one without."""
        source, file = (self._home / plant.file).read_text(), self._folders[0] / plant.file
        try:
            file.write_text(plant.edit(source, active=active))
            compileall.compile_file(file, quiet=2, force=True)
            yield self._folders
        finally:
            file.write_text(source)
            compileall.compile_file(file, quiet=2, force=True)
