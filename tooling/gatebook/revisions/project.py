"""A gate and the repository whose revisions it is run on."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ..book.git.edits import edits
from ..book.git.repository import Repository
from ..book.privacy.scrubbing import scrub
from ..book.storage.draft import RunDraft
from ..book.storage.store import SETTINGS_FILE, Settings
from ..errors import UserError
from ..measure.gate import discovery
from ..measure.gate.request import Request
from ..measure.profile.explaining import explain
from ..measure.run import one_sided
from ..measure.run.launcher import Crew, Side
from ..measure.run.leader import Leader, Say, Send
from ..measure.run.pairing import Terms, Versus
from ..measure.run.portion import Portion
from ..measure.run.stopping import Ended
from ..record.schema import Finding, NotMeasured, Record, Revision
from ..text.markdown import code, escape
from . import requirements
from .checkouts import overlay
from .proof import Proof
from .sharing import is_compiled
from .sides import MadeSide, Sides, Version

_STARVED = (
    "{} runs in the working tree, and was skipped on both sides for want of files that git ignores. "
    "List them under `shared` in gatebook.yaml."
)


class Project:
    def __init__(
        self, request: Request, settings: Settings, within: float | None, say: Say, cache: Path | None = None
    ) -> None:
        if within is not None and not 0 <= within < float("inf"):
            raise UserError(f"--within {within}: give a share of zero or more, such as 0.05 for 5%.")
        self.request, self.say, self._settings, self._within = request, say, settings, within
        gate = discovery.place_of(request) or request.book / "gates"
        self.repository = Repository.around(Path.cwd(), gate, gate.parent)
        self.sides = Sides(self.repository, request, settings, say, cache)

    def _is_the_books(self, part: Path) -> bool:
        path, book = self.repository.top / part, self.request.book
        return path.is_relative_to(book / "records") or path == book / SETTINGS_FILE

    def version(self, revision: Revision, label: str = "") -> Version:
        """A commit, which may lack what an arm calls."""
        return Version(revision, label or revision.label, self.sides.python, lenient=True)

    def working_tree(self) -> Version:
        """Edits to the book or the gate do not make it dirty."""
        is_gate, head = self.sides.sharing.is_gate, self.repository.revision("HEAD")
        changes = [
            part for part in edits(self.repository.top) if not (self._is_the_books(part) or is_gate(part))
        ]
        revision = head.model_copy(update={"dirty": bool(changes)})
        return Version(revision, revision.label, self.sides.python, changes)

    def _content(self, version: Version, part: Path) -> bytes | None:
        with suppress(OSError, UserError):
            if part in version.changes:
                return (self.repository.top / part).read_bytes()
            return self.repository.output("cat-file", "blob", f"{version.revision.commit}:{part.as_posix()}")
        return None

    def _changed(self, new: Version, old: Version) -> set[Path]:
        commits = old.revision.commit, new.revision.commit
        listed = self.repository.names(
            "diff-tree", "-r", "--name-only", "--ignore-submodules=none", *commits, "--"
        )
        found = {*listed, *{*new.changes} ^ {*old.changes}}
        for module in [part for part in listed if (self.repository.top / part / ".git").exists()]:
            with suppress(UserError):  # a submodule, unless one side lacks it
                ends = [
                    self.repository.output("rev-parse", f"{each}:{module}").decode().strip()
                    for each in commits
                ]
                inner = Repository(self.repository.top / module).names("diff", "--name-only", *ends, "--")
                found = found - {module} | {module / part for part in inner}
        return {part for part in found if not self._is_the_books(part)}

    def _with_pins(self, versions: Sequence[Version], changed: set[Path]) -> list[Version]:
        """A changed pin is a change. What the user asked for with `--with` comes before it."""
        python = self.sides.python
        projects = {Path(), *self.sides.projects(python)}
        sources = [
            p
            for p in sorted(changed)
            if requirements.is_source(p, projects) and not self.sides.sharing.is_shared(p)
        ]
        stated = [
            ({p: data for p in sources if (data := self._content(each, p))}, each.label) for each in versions
        ]
        found = []
        for version, pins in zip(
            versions, requirements.differing(stated, {d.name for d in python.distributions}), strict=True
        ):
            asked = set(map(requirements.name_of, version.requirements))
            more = [pin for pin in pins if requirements.name_of(pin) not in asked]
            found.append(replace(version, requirements=[*version.requirements, *more]))
        return found

    def _census(self, old: MadeSide) -> one_sided.Census:
        """What the base measures with its own version of the gate, if that differs. This spoils the side."""
        sharing, own = self.sides.sharing, Repository(old.checkout.tree, old.checkout.tree / ".git")
        assert old.side.revision
        edited = self.repository.names(
            "diff", "--name-only", "--diff-filter=MD", "--no-renames", old.side.revision.commit, "--"
        )
        if not (parts := [part for part in edited if sharing.is_shared(part)]):
            return one_sided.Census()
        tracked = set(own.names("ls-files"))
        for part in (p for p in {*sharing.files, *old.inputs} if p not in tracked and sharing.is_gate(p)):
            (own.top / part).unlink(missing_ok=True)
        own.output("checkout-index", "--force", "-z", "--stdin", given=b"\0".join(map(bytes, parts)))
        return self._count(old.side)

    def _count(self, side: Side) -> one_sided.Census:
        try:
            return Leader(self.request, lambda pieces: None, lambda line: None).census(side)
        except Ended as error:  # then nothing runs there
            if error.ending.how == "interrupted":
                raise
            return one_sided.Census()

    def _starved(self, new: MadeSide, leader: Leader) -> Iterator[NotMeasured]:
        """What is skipped only because a checkout lacks the files that git ignores. This spoils the side."""
        if not (skipped := one_sided.skips(leader.draft)):
            return
        lacking = [
            part
            for part in self.sides.sharing.ignored
            if not (os.path.lexists(new.checkout.tree / part) or is_compiled(self.repository.top / part))
            and not any(name.startswith((".", "__pycache__")) for name in part.parts)
        ]
        if not lacking:
            return
        overlay(self.repository.top, lacking, new.checkout.tree)
        if (found := self._count(new.side)).skips != skipped:
            for key, (label, _) in found.cases.items():
                if key not in leader.tallies:
                    yield NotMeasured(reason=_STARVED.format(label), lost=True)

    def _environments(self, sides: Sequence[MadeSide]) -> Iterator[Finding]:
        own = [{each.name: each.version for each in made.installed if not each.source} for made in sides]
        usual = {each.name: each.version for each in self.sides.python.distributions}
        versions = {
            name: [side.get(name, usual.get(name, "none")) for side in own]
            for name in sorted(own[0] | own[1])
        }
        if listed := [
            f"{code(name)} {escape(new)} against {escape(old)}"
            for name, (new, old) in versions.items()
            if new != old
        ]:
            yield Finding(text=f"The sides' packages differ: {', '.join(listed)}.", origin="run")

    @contextmanager
    def _made(self, versions: Sequence[Version]) -> Iterator[list[MadeSide]]:
        with ExitStack() as stack:
            yield [stack.enter_context(self.sides.make(each)) for each in versions]

    def _terms(self, terms: Terms) -> Terms:
        more = [] if self._within is None else ["--within", str(self._within)]
        outputs = self._settings.compare_outputs
        return replace(terms, within=self._within, compare_outputs=outputs, flags=[*terms.flags, *more])

    def describe(self, revision: Revision) -> Record:
        """The first fields that a record would have. This shows that the gate loads on that revision."""
        with self.sides.make(self.version(revision)) as made:
            return scrub(Leader(self.request, lambda pieces: None, lambda line: None).describe(made.side))

    def compare(
        self, new: Version, old: Version, terms: Terms, send: Send, say: Say, portion: Portion | None = None
    ) -> Leader:
        """Measure one side against the other, and send the pieces of the record."""
        changed = self._changed(new, old)
        new, old = self._with_pins([new, old], changed)
        with self._made([new, old]) as sides:
            proof = Proof(sides, self.sides.sharing, self.sides.python, changed, [new, old])
            versus = Versus([made.side for made in sides], self._terms(terms), proof)
            leader = Leader(self.request, send, say, versus, portion)
            with closing(proof.openings):
                leader.lead(Crew(versus.sides))
            pairing = proof.pairing()
            census, starved = one_sided.Census(), []
            if terms.purpose == "against":
                census = self._census(sides[1])
                starved = [*self._starved(sides[0], leader)]
            leader.add(*versus.closing(leader.draft, census, **pairing), *starved, *self._environments(sides))
        return leader

    def explain(self, new: Version, old: Version, draft: RunDraft, send: Send) -> None:
        """Send the causes of a comparison that is over."""

        @contextmanager
        def sides() -> Iterator[list[Side]]:
            with self._made(self._with_pins([new, old], self._changed(new, old))) as made:
                yield [each.side for each in made]

        reached = draft.fields["baseline"].paired.reached
        explain(draft, send, self.say, self.request.profile, sides, reached or ())
