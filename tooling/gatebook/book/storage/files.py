"""One stored file: reading it into a record or note, and creating it whole or not at all."""

import ctypes
import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel, ValidationError

from ...record import format1
from ...record.digest import digest_bytes, digest_content, seal
from ...record.schema import FORMAT, Record
from . import yaml_read, yaml_write
from .text import MAX_FILE_BYTES, FileError, check_record_size, line_at, too_large

M = TypeVar("M", bound=BaseModel)
SCRATCH = ".tmp-"


@dataclass(frozen=True)
class Stored(Generic[M]):
    model: M
    digest: str  # of what the file holds now; it equals `model.digest` unless the file was edited


_CUT_SHORT = "the file may be cut short. Restore it from git"


def validate(kind: type[M], content: dict[str, Any], text: str, name: str) -> M:
    try:
        return kind.model_validate(content, strict=True)
    except ValidationError as error:
        problems = error.errors(include_url=False, include_context=False, include_input=False)
    first = next((p for p in problems if p["type"] == "extra_forbidden"), problems[0])
    where = ".".join(str(step)[:80] for step in first["loc"])
    if "digest" in kind.model_fields and len(str(content.get("digest"))) < len(digest_bytes(b"")):
        remedy = f"Its digest is not whole, so {_CUT_SHORT}"  # the digest is written last
    else:
        remedy = "Correct it, or restore the file from git"
    problem = {
        "extra_forbidden": f"unknown key {where}. Remove it, or upgrade Gatebook if a newer one wrote it",
        "missing": f"{where} is missing; {_CUT_SHORT}",
    }.get(first["type"], f"{where or 'the file'}: {first['msg'].removeprefix('Value error, ')}. {remedy}")
    raise FileError(name, yaml_read.line_of(text, first["loc"]), f"{problem}.")


def load(kind: type[M], text: str, name: str) -> Stored[M]:
    """A record or note from the text of its file. `name` is the file to blame."""
    content = yaml_read.parse(text, name)
    version = content.get("format")
    if isinstance(version, int) and version > FORMAT:
        line = yaml_read.line_of(text, ["format"])
        raise FileError(name, line, f"format {version} is newer than this Gatebook reads. Upgrade Gatebook.")
    if kind is Record and version == 1:
        model = cast(M, format1.upgrade(validate(format1.Format1Record, content, text, name)))
    else:
        model = validate(kind, content, text, name)
    if content.get("digest") is None:
        raise FileError(name, line_at(text, len(text) - 1), f"its digest is missing; {_CUT_SHORT}.")
    return Stored(model, digest_content(content))


def serialise(model: BaseModel) -> bytes:
    data = yaml_write.dump(seal(model)).encode()
    if isinstance(model, Record):
        check_record_size(data, "Nothing was written. The record")
    elif len(data) > MAX_FILE_BYTES:
        raise too_large("Nothing was written. The file", MAX_FILE_BYTES)
    return data


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def hidden_folder(parent: Path, prefix: str) -> Path:
    """A new folder that readers and git both skip, so that a killed writer leaves nothing that counts."""
    folder = parent / f"{prefix}{secrets.token_hex(8)}"
    folder.mkdir(parents=True)
    try:
        (folder / ".gitignore").write_bytes(b"*\n")
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


@contextmanager
def _scratch(path: Path) -> Iterator[Path]:
    """Where to write what will become `path`."""
    try:
        folder = hidden_folder(path.parent, SCRATCH)
        try:
            yield folder / "new"
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise FileError(
            str(path), None, f"cannot be created: {error.strerror}. Nothing was written."
        ) from None


def exchange(one: Path, other: Path) -> bool:
    """Whether the two have changed places, in one step. Python has no call for this."""
    first, second = os.fsencode(one), os.fsencode(other)
    with suppress(AttributeError, OSError, TypeError):
        system = ctypes.CDLL(None)
        if sys.platform == "darwin":
            return system.renamex_np(first, second, 2) == 0  # RENAME_SWAP
        return system.renameat2(-100, first, -100, second, 2) == 0  # AT_FDCWD, RENAME_EXCHANGE
    return False


def create_file(path: Path, data: bytes) -> None:
    with _scratch(path) as scratch:
        _write(scratch, data)
        try:
            os.link(scratch, path)  # unlike a rename, never replaces
        except OSError:
            if path.exists():
                raise
            scratch.rename(path)  # a file system without hard links


def create_folder(path: Path, files: Mapping[str, bytes]) -> None:
    with _scratch(path) as scratch:
        scratch.mkdir()
        for name, data in files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            _write(scratch / name, data)
        scratch.rename(path)  # refused if a folder with content is there
