"""Digests cover parsed content, so that line ends, quoting and key order change nothing."""

import hashlib
import json
from typing import Any

from pydantic import BaseModel


def digest_bytes(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


def digest_attachment(data: bytes) -> str:
    """The digest of its bytes. Mixed line ends count as LF: once git has evened them, they cannot be told."""
    mixed = b"\0" not in data and 0 < data.count(b"\r\n") < data.count(b"\n")
    return digest_bytes(data.replace(b"\r\n", b"\n") if mixed else data)


def is_pinned(data: bytes, digest: str) -> bool:
    """Whether these are an attachment's bytes. Git may have changed the line ends of a text file."""
    if digest_bytes(data) == digest:
        return True
    if b"\0" in data:
        return False
    unix = data.replace(b"\r\n", b"\n")
    return digest_bytes(unix) == digest or digest_bytes(unix.replace(b"\n", b"\r\n")) == digest


def _canonical(node: Any) -> Any:
    if isinstance(node, float):
        return int(node) if node.is_integer() else node  # a formatter may write 2.0 as 2
    if isinstance(node, dict):
        return {key: _canonical(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_canonical(value) for value in node]
    return node


def digest_content(content: dict[str, Any]) -> str:
    """The digest of a record or note as parsed from its file, less its own `digest` key."""
    body = _canonical({key: value for key, value in content.items() if key != "digest"})
    return digest_bytes(json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=True).encode())


def seal(model: BaseModel) -> dict[str, Any]:
    """What is stored for a record or note: its content, then its digest."""
    content = model.model_dump(exclude_defaults=True, exclude={"digest"})
    return {**content, "digest": digest_content(content)}
