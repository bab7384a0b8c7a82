"""Finding the code of a record that has digests and no list of files, as in formats 1 and 2."""

import ast
import hashlib
from functools import cache
from itertools import combinations
from pathlib import PurePosixPath

from ...errors import UserError
from ...measure.gate import discovery
from ...measure.run.inventory import GATEBOOK_FOLDER
from ...record.digest import digest_bytes
from ...record.schema import Record
from .code import Found, Objects

MOST_HELPERS = 2


@cache
def _hash(source: bytes) -> bytes:
    """Of a gate's file, as format 2 took it."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return b""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return hashlib.sha256(ast.unparse(tree).encode(errors="backslashreplace")).digest()


def _has_gate(objects: Objects, commit: str, file: str, digest: str | None) -> bool:
    """The record does not say which helpers the gate loaded, so each few of those beside it are tried."""
    if file not in (tree := objects.tree(commit)):
        return False
    folder = PurePosixPath(file).parent
    beside = [p for p in tree if p != file and p.endswith(".py") and PurePosixPath(p).parent == folder]
    gate, *helpers = map(_hash, objects.read(tree[path] for path in (file, *beside)))
    tries = (some for count in range(MOST_HELPERS + 1) for some in combinations(helpers, count))
    return any(digest_bytes(b"".join(sorted([gate, *some]))) == digest for some in tries)


def find(objects: Objects, record: Record, file: str) -> Found:
    """`file` is where the gate would be. Unless the tree was clean, `changed` is the rest of the proof."""
    revision = record.revision
    if revision and revision.dirty is False and objects.holds(revision.commit):
        tree = objects.tree(revision.commit)
        found = Found(revision.commit, f"{GATEBOOK_FOLDER}__main__.py" in tree)
        built_in = any(path.parent.name == PurePosixPath(file).stem for path in discovery.gate_files(None))
        if built_in and not (found.own_gatebook or file in tree):
            raise UserError(
                f"its gate came with Gatebook {record.provenance.gatebook}. Run it with that one."
            )
        return found
    if record.format == 1 or f"{GATEBOOK_FOLDER}__main__.py" in objects.tree("HEAD"):
        what = "a clean commit of its code, and its digests do not cover all of that code"
        raise objects.missing(record, what)
    own = revision and revision.commit  # its tree was dirty, so it is the least likely
    for commit in sorted(objects.near(record, []), key=lambda each: each == own):
        if _has_gate(objects, commit, file, record.provenance.gate_digest):
            return Found(commit, own_gatebook=False)
    raise objects.missing(record, f"the recorded version of {file}")


def changed(old: Record, new: Record, found: Found) -> list[str]:
    """Only the same Gatebook makes a gate's digest alike, and a clean commit needs no digest of its code."""
    clean = old.revision and old.revision.dirty is False and old.revision.commit == found.commit
    names = ["kernels"] * (old.format > 1 or found.own_gatebook) + ["gate"] * found.own_gatebook
    names += [] if clean else ["code"]
    digests = [[getattr(each.provenance, f"{name}_digest") for each in (old, new)] for name in names]
    return [f"the {name}" for name, (was, now) in zip(names, digests, strict=True) if was != now]
