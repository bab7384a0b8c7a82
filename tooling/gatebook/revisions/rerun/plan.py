"""A rerun: all that can be refused is refused first, and then `gatebook run` starts inside a side.

It is a process of its own, because in Gatebook's repository the recorded code includes Gatebook.
"""

import json
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ...book.git.repository import Repository
from ...book.storage.store import SETTINGS_FILE, Book, Entry, Settings
from ...errors import UserError
from ...measure.gate.request import Request
from ...measure.run import stopping
from ...measure.run.inventory import ELSEWHERE, GATEBOOK_FOLDER
from ...measure.run.launcher import Side
from ...measure.run.leader import Say
from ...record.schema import FORMAT, Record
from ..sharing import Sharing
from ..sides import Sides, Version
from . import code, here, unlisted
from .command import RecordedCommand


class RunFailed(Exception):
    """`gatebook run` has said why, and has ended with this status."""

    def __init__(self, status: int) -> None:
        self.status = status


class _DataOnly(Sharing):
    """The working tree gives a rerun no code: only input files that git does not hold."""

    def is_gate(self, part: Path) -> bool:
        return False

    def is_shared(self, part: Path) -> bool:
        return False

    def give(self, tree: Path) -> set[Path]:
        given = super().give(tree)
        programs = {part for part in given if part.suffix == ".py" or os.access(tree / part, os.X_OK)}
        generated = {part for part in self.ignored if "version" in part.name}
        for part in (taken_back := programs - generated):
            (tree / part).unlink()
        return given - taken_back


@contextmanager
def _passing_stops(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Ctrl-C reaches the run by itself."""

    def send(number: int, frame: object) -> None:
        if number != signal.SIGINT:
            process.send_signal(number)

    before = {number: signal.signal(number, send) for number in stopping.stop_signals()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Rerun:
    def __init__(self, book: Book, record: Record, command: RecordedCommand) -> None:
        self._book, self._record, self.command, source = book, record, command, record.provenance
        self._repository = Repository.around(book.root, Path.cwd())
        self._objects, top = code.Objects(self._repository), self._repository.top
        self._home = book.root.relative_to(top) if book.root.is_relative_to(top) else Path()
        start = Path() if record.revision else self._home
        self._is_listed = bool(source.gate_files) or (record.method >= 3 and not source.gate_digest)
        self._folder = start / source.folder if self._is_listed else self._home
        if not (code.is_inside(source.folder) and code.is_inside(command.target)):
            raise UserError("it names a gate or a folder outside the repository.")
        if self._is_listed:
            self.found = code.find(self._objects, record, f"{start}/" if start.parts else "")
            here.require_installed_code(record, self.found.own_gatebook)
        else:
            self.found = unlisted.find(self._objects, record, self._gate_file())
        self.command = replace(command, target=self._placed(command.target))
        for commit in command.values("--against"):
            if not self._objects.holds(commit):
                raise self._objects.missing(record, f"{commit[:10]}, which it was measured against")
        self._baselines = [book.open(each).folder for each in command.values("--baseline")]

    def _gate_file(self) -> str:
        name = self.command.target.partition(":")[0]
        is_path = "/" in name or name.endswith(".py") or (self._book.root / name).is_dir()
        return (self._home / (name if is_path else f"gates/{name.replace('-', '_')}.py")).as_posix()

    def _placed(self, target: str) -> str:
        """Of a gate outside the book, the command has only the file's name."""
        if not target.startswith(ELSEWHERE):
            return target
        name, colon, rest = target.removeprefix(ELSEWHERE).partition(":")
        for line in self._record.provenance.gate_files:
            path = Path(line.partition(" ")[2])
            for each in (each for each in (path, *path.parents) if each.name == name):
                return os.path.relpath(each, self._folder) + colon + rest
        raise UserError(f"its gate {name} was outside the repository.")

    @cached_property
    def _settings(self) -> Settings:
        """As they were, since they say how to build."""
        part = self._home / SETTINGS_FILE
        if not (blob := self._objects.tree(self.found.commit).get(part.as_posix())):
            return self._book.settings
        with tempfile.TemporaryDirectory(prefix="gatebook-") as folder:
            Path(folder, SETTINGS_FILE).write_bytes(
                self.found.patches.get(part) or self._objects.read([blob])[0]
            )
            return Book(Path(folder)).settings

    def _start(self, side: Side, tree: Path) -> Path:
        """The path of the record that it wrote, in the checkout's book."""
        book, folder = Book(tree / self._home), tree / self._folder
        for each in (book.records, folder):
            each.mkdir(parents=True, exist_ok=True)
        for baseline in self._baselines:
            shutil.rmtree(book.records / baseline.name, ignore_errors=True)
            shutil.copytree(baseline, book.records / baseline.name)
        variables = {**side.variables, **side.job.variables, "PWD": str(folder)}
        if self.found.own_gatebook:
            own = [str((tree / GATEBOOK_FOLDER).parent), str(tree / "kernels"), variables["PYTHONPATH"]]
            variables["PYTHONPATH"] = os.pathsep.join(own)
        words = self.command.words
        for name in self._record.provenance.masked:
            words = [word.replace(f"${{{name}}}", os.environ.get(name, "")) for word in words]
        argv = [side.python, "-P", "-m", "gatebook", *words, "--book", str(book.root), "--json"]
        with subprocess.Popen(argv, cwd=folder, env=variables, stdout=subprocess.PIPE) as process:  # noqa: SIM117
            with _passing_stops(process):
                output = process.communicate()[0]
        if process.returncode in (0, 1, 3):
            with suppress(ValueError):  # 1 is also Python's status for a crash
                return Path(json.loads(output)["path"])
        raise RunFailed(process.returncode)

    def _keep(self, made: Entry) -> Entry:
        old, new = self._record, made.record.model
        if other := code.changed(old, new) if self._is_listed else unlisted.changed(old, new, self.found):
            raise UserError(
                f"the run loaded another version of {', '.join(other[:5])} than the record did, "
                "so nothing was kept."
            )
        provenance = new.provenance.model_copy(update={"rerun_of": old.id})
        attached = {pin.name: (made.folder / pin.name).read_bytes() for pin in new.attachments}
        return self._book.add_record(
            new.model_copy(update={"format": FORMAT, "provenance": provenance}), attached
        )

    def run(self, requirements: Sequence[str], say: Say) -> Entry:
        """The rerun's own record, added to the book."""
        command, top = self.command, self._repository.top
        request = Request(command.target, top / self._home, settings=command.values("--set"))
        with chdir(top / self._folder if (top / self._folder).is_dir() else top):
            sides = Sides(self._repository, request, self._settings, say)
            sides.sharing = _DataOnly(self._repository, request, self._settings.shared)
            revision = self._repository.revision(self.found.commit)
            version = Version(
                revision, revision.label, sides.python, requirements=requirements, patches=self.found.patches
            )
            with sides.make(version) as made:
                path = self._start(made.side, made.checkout.tree)
                return self._keep(Book(path.parents[2]).load(path.parent.name))
