"""A gate and the repository whose revisions it is run on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..book.storage.draft import Fields, Piece
from ..book.storage.store import SETTINGS_FILE, Settings
from ..errors import UserError
from ..measure.gate.request import Request
from ..measure.run.runner import Say, Send
from ..measure.run.worker import Job
from ..measure.run.worker_code import Code
from ..record.baseline import Purpose
from ..record.schema import Record, Revision
from .checkouts import Checkouts
from .comparison import UNSTABLE, PairedRun
from .pairs import Pairs
from .repository import Repository
from .results import PairedResults
from .workers import Worker

PATHS = ("src", ".")
GATE_FOLDERS = ("gates", "tests", "test", "benchmarks", "benches", "bench", "perf")


def _gate_path(request: Request) -> Path:
    """The gate's file or folder, told without importing it."""
    name = request.gate.partition("::")[0]
    file, colon, _ = name.rpartition(".py:")
    given = Path(f"{file}.py" if colon else name)
    places = [] if request.commands else [given, request.book / given]
    return next((path.resolve() for path in places if path.exists()), request.book / "gates")


def _shared(request: Request, top: Path, paths: Sequence[str]) -> list[Path]:
    """What belongs to the gate, and so comes from the working tree on both sides."""
    gate, roots = _gate_path(request), [top, *(top / path for path in paths)]
    folder = gate.parent if gate.is_file() else gate
    found = [
        request.book / "gates",
        *(each for each in (folder, *folder.parents) if each.name in GATE_FOLDERS),
    ]
    found += [gate] if gate.is_file() else [folder / name for name in GATE_FOLDERS if name != "gates"]
    found += [] if (folder / "__init__.py").exists() else [folder]
    inside = [each for each in found if each.is_relative_to(top) and each.exists()]
    return [each.relative_to(top) for each in inside if not any(root.is_relative_to(each) for root in roots)]


def _finish(worker: Worker, results: PairedResults) -> list[Piece]:
    """Run the gate once more with every case's samples at hand, for its ceilings, sections and findings."""
    pieces: list[Piece] = []
    worker.start("record", pieces.extend)
    while worker.offer and worker.offer.key in results.tallies:
        worker.leave(results.measured(worker.offer.key))
    worker.require_finished()
    if worker.offer or worker.ids.keys() != results.tallies.keys():
        raise UserError(UNSTABLE)
    return pieces


class Project:
    def __init__(self, request: Request, settings: Settings, within: float | None, say: Say) -> None:
        if within is not None and not 0 <= within < float("inf"):
            raise UserError(f"--within {within}: give a share of zero or more, such as 0.05 for 5%.")
        self.request, self.say, self._settings, self._within = request, say, settings, within
        self.repository = Repository.around(Path.cwd(), _gate_path(request).parent)
        self._paths = tuple(settings.paths or PATHS)
        if outside := [path for path in self._paths if Path(path).is_absolute() or ".." in Path(path).parts]:
            raise UserError(f"{SETTINGS_FILE}: paths: {outside[0]} is not a folder inside the repository.")
        self._shared = tuple(_shared(request, self.repository.top, self._paths))
        self._checkouts = Checkouts(self.repository, settings.build, say)

    def working_tree(self) -> tuple[Revision, list[Path]]:
        """Its revision, and its uncommitted changes. The book and the gate's own code are none."""
        top, book = self.repository.top, self.request.book
        changes = [
            path
            for path in self.repository.changes()
            if not (top / path).is_relative_to(book / "records")
            and top / path != book / SETTINGS_FILE
            and not (path.suffix == ".py" and any(map(path.is_relative_to, self._shared)))
        ]
        return self.repository.revision("HEAD").model_copy(update={"dirty": bool(changes)}), changes

    @contextmanager
    def side(
        self, revision: Revision, changes: Sequence[Path] = (), flags: Sequence[str] = ()
    ) -> Iterator[Job]:
        """What a worker needs to measure a revision. `flags` go into the stored command."""
        more = [] if self._within is None else ["--within", str(self._within)]
        with self._checkouts.of(revision, changes) as checkout:
            code = Code(self.repository.top, checkout, self._paths, self._shared)
            yield Job(self.request, code, revision, self._within, [*flags, *more])

    def results(self, new: Job, old: Job, purpose: Purpose) -> PairedResults:
        jobs = replace(new, is_old=purpose != "against"), replace(old, is_base=True, is_old=True)
        return PairedResults(jobs, purpose, self._settings.compare_outputs)

    def describe(self, revision: Revision) -> Record:
        """The first fields that a record would have. This shows that the gate loads on that revision."""
        with (
            self.side(revision) as job,
            Pairs([replace(job, is_base=True)]) as pairs,
            pairs.fresh() as (worker,),
        ):
            worker.start("describe")
            worker.require_finished()
            return worker.draft.outline()

    def record(self, new: Job, old: Job, purpose: Purpose, send: Send, say: Say) -> None:
        """Measure one side against the other, and send the pieces of the record.

        A lone run keeps the pairs that it has finished, however it ends. A run of many commits resumes.
        """
        say(f"Measuring {new.revision.label} against {old.revision.label}")
        results, keeps = self.results(new, old, purpose), purpose == "against"
        with Pairs(results.jobs) as pairs, Pairs(results.jobs[:1], quiet=True) as last:
            try:
                PairedRun(results, say).run(pairs, lambda: send(results.samples()) if keeps else None)
                with last.fresh() as (worker,):
                    pieces = _finish(worker, results)
            except BaseException:
                if keeps and results.comparable:
                    send(results.pieces())
                raise
        send([*pieces, Fields({"created": results.fields["created"]}), *results.beside_the_cases()])
