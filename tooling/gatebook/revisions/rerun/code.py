"""Finding a record's code in git, by the hashes of its files."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, partial
from pathlib import Path, PurePosixPath

from ...book.git.repository import DEEPEN, Repository
from ...errors import UserError
from ...measure.run import inventory
from ...measure.run.inventory import ELSEWHERE, GATEBOOK_FOLDER, NATIVE, content_hash, short
from ...measure.run.sources import meaning_hash
from ...record.schema import Record

MOST_TRIED = 300  # commits, the nearest in time to the run
_WHOLE = {NATIVE: "the native sources", GATEBOOK_FOLDER: "Gatebook's own code"}


@dataclass(frozen=True)
class Found:
    commit: str
    own_gatebook: bool  # the repository is Gatebook's, and the commit's version of it is to run
    patches: dict[Path, bytes] = field(default_factory=dict)  # files that were otherwise than in the commit
    lost: list[str] = field(default_factory=list)  # edited files that the run is not known to have read


def is_inside(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return not (path.startswith("/") or "\0" in path or ".." in parts or ".git" in parts)


class Objects:
    """A repository's commits and files, each read once."""

    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.tree = cache(partial(inventory.blobs, repository))
        self._contents: dict[str, bytes] = {}

    def read(self, blobs: Iterable[str]) -> list[bytes]:
        wanted = list(blobs)
        if asked := sorted(set(wanted) - self._contents.keys()):
            answer, at = self.repository.output("cat-file", "--batch", given="\n".join(asked).encode()), 0
            for blob in asked:
                head = answer[at : (at := answer.index(b"\n", at) + 1)].split()
                size = int(head[2]) if head[2:] else -1
                self._contents[blob], at = answer[at : at + max(size, 0)], at + size + 1
        return [self._contents[blob] for blob in wanted]

    def holds(self, commit: str) -> bool:
        return commit.isalnum() and self.repository.ask("cat-file", "-e", f"{commit}^{{commit}}") is not None

    def _log(self, *arguments: str, paths: Iterable[str]) -> list[str]:
        given = b"\n".join(map(os.fsencode, ["--", *paths]))
        log = ("--literal-pathspecs", "log", "--all", "--reflog", "--full-history", "--no-show-signature")
        return self.repository.output(*log, *arguments, "--stdin", given=given).decode().splitlines()

    def near(self, record: Record, paths: Iterable[str]) -> list[str]:
        """The record's own commit, and then those that changed these paths, the later ones first."""
        when = datetime.fromisoformat(record.created).timestamp() - 1
        rows = [line.split() for line in self._log("--format=%H %ct", "--reverse", paths=paths)]
        rows.sort(key=lambda row: (int(row[1]) < when, abs(int(row[1]) - when)))
        later, earlier = ([row[0] for row in rows if (int(row[1]) < when) == old] for old in (False, True))
        own = [record.revision.commit] if record.revision and self.holds(record.revision.commit) else []
        head = self.repository.revision("HEAD").commit
        return list(dict.fromkeys([*own, *later[:MOST_TRIED], *earlier[:MOST_TRIED], head]))

    def versions(self, path: str) -> Iterator[bytes]:
        """The working tree's, and then all that git has."""
        with suppress(OSError):
            yield (self.repository.top / path).read_bytes()
        rows = self._log("--format=", "--raw", "--no-abbrev", "--no-renames", "-m", paths=[path])
        for blob in dict.fromkeys(row.split()[3] for row in rows if row.startswith(":")):
            yield from self.read([blob])

    def missing(self, record: Record, what: str) -> UserError:
        shallow = self.repository.ask("rev-parse", "--is-shallow-repository") == "true"
        made = f" It was made at {record.revision.label}." if record.revision else ""
        remedy = DEEPEN if shallow else "Fetch the branch that holds it, or ask its author to commit it."
        return UserError(f"git's history lacks {what}.{made} {remedy}")


class _Search:
    def __init__(self, objects: Objects, record: Record, start: str) -> None:
        def lines(listed: list[str]) -> dict[str, str]:
            found = {
                p: digest for p, digest in inventory.parsed(listed).items() if not p.startswith(ELSEWHERE)
            }
            return {path if path in _WHOLE else start + path: digest for path, digest in found.items()}

        source, self._objects = record.provenance, objects
        self._gate, self.edited = lines(source.gate_files), lines(source.edited_files)
        self.wanted = self.edited | lines(source.code_files) | self._gate
        self._known: dict[tuple[str, str], bool] = {}
        if astray := [path for path in self.wanted if not is_inside(path) or "\n" in path]:
            raise UserError(f"it lists {astray[0]!r}, which is no file of a repository.")

    def is_right(self, path: str, content: bytes) -> bool:
        how: Callable[[bytes], bytes] = meaning_hash if path in self._gate else content_hash
        return short(how(content)) == self.wanted[path]

    def unlike(self, commit: str) -> list[str]:
        """The listed paths that are otherwise in this commit."""
        tree, read = self._objects.tree(commit), self._objects.read
        files = [(path, tree[path]) for path in self.wanted if path in tree]
        new = [each for each in files if each not in self._known]
        for each, content in zip(new, read(blob for _, blob in new), strict=True):
            self._known[each] = self.is_right(each[0], content)
        right = {path for path, blob in files if self._known[path, blob]}
        whole = {NATIVE: inventory.native_hash(tree, self.wanted)}
        if GATEBOOK_FOLDER in self.wanted:
            own = read(tree[path] for path in inventory.in_folder(GATEBOOK_FOLDER, tree))
            whole[GATEBOOK_FOLDER] = inventory.folder_hash(map(content_hash, own))
        right |= {path for path, digest in whole.items() if digest and short(digest) == self.wanted.get(path)}
        return [path for path in self.wanted if path not in right]


def find(objects: Objects, record: Record, start: str) -> Found:
    """The commit that is most like the record, with each other file from wherever git has it.

    `start` goes before the record's paths. The record's own commit is taken if it can be, since it also has
    the files that no list names, such as data.
    """
    search, revision = _Search(objects, record, start), record.revision
    commits = objects.near(record, [] if NATIVE in search.wanted else search.wanted)
    if revision and revision.dirty is False and commits[0] == revision.commit:
        commits = commits[:1]
    tried = {}
    for commit in commits:
        tried[commit] = search.unlike(commit)
        if not tried[commit]:
            break
    best = min(tried, key=lambda each: (len(_WHOLE.keys() & tried[each]), len(tried[each])))
    patches, lost = {}, []
    for path in tried[best]:
        versions = () if path in _WHOLE else objects.versions(path)
        if (content := next((each for each in versions if search.is_right(path, each)), None)) is not None:
            patches[Path(path)] = content
        else:
            lost.append(path)
    if needed := [_WHOLE.get(path, path) for path in lost if path not in search.edited]:
        more = f" and {len(needed) - 5} more files" if needed[5:] else ""
        raise objects.missing(record, f"the recorded version of {', '.join(needed[:5])}{more}")
    return Found(best, GATEBOOK_FOLDER in search.wanted, patches, lost)


def changed(old: Record, new: Record) -> list[str]:
    """The files that a rerun loaded in another version than its record, from wherever it took them."""
    was, now = (inventory.parsed(r.provenance.gate_files + r.provenance.code_files) for r in (old, new))

    def is_same(one: str, other: str) -> bool:
        return one.startswith(ELSEWHERE) and f"/{other}".endswith(f"/{one.removeprefix(ELSEWHERE)}")

    found = [path for path in was if now.get(path, was[path]) != was[path] and path != NATIVE]
    for path in was.keys() - now.keys():
        twins = {now[each] for each in now.keys() - was.keys() if is_same(path, each) or is_same(each, path)}
        found += [path] if twins and was[path] not in twins else []
    return sorted(_WHOLE.get(path, path) for path in found)
