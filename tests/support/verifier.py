"""A verifier that follows docs/format.md alone. It uses neither Gatebook, its YAML library, nor `json`."""

import hashlib
import re
from decimal import Decimal

import yaml

ESCAPES = {'"': '\\"', "\\": "\\\\", "\b": "\\b", "\f": "\\f", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
BOM = b"\xef\xbb\xbf"


def scalar(text):
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    if text in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return text.lower() == "true"
    if re.fullmatch(r"-?0|-?[1-9][0-9]*", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?|-?[0-9]+[eE][-+][0-9]+", text):
        return float(text)
    return text


def plain(node):
    if isinstance(node, yaml.MappingNode):
        return {key.value: plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [plain(item) for item in node.value]
    return node.value if node.style else scalar(node.value)


def parse(data):
    return plain(yaml.compose(data, yaml.BaseLoader))


def character(c):
    if c in ESCAPES or " " <= c <= "~":
        return ESCAPES.get(c, c)
    return "\\u" + c.encode("utf-16-be").hex(" ", 2).replace(" ", "\\u")


def number(value):
    if value == int(value):
        return str(int(value))
    shortest = Decimal(repr(value))
    if abs(value) >= 0.0001:
        return f"{shortest:f}"
    digits, exponent = f"{shortest:e}".split("e-")
    return f"{digits}e-{exponent:0>2}"


def canonical(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{canonical(key)}:{canonical(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(canonical, value)) + "]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return '"' + "".join(map(character, value)) + '"' if isinstance(value, str) else number(value)


def sha256(data):
    return "sha256:" + hashlib.sha256(data).hexdigest()


def digest(content):
    return sha256(canonical({key: content[key] for key in content if key != "digest"}).encode("ascii"))


def attachment_digests(data):
    forms = [data, data.removeprefix(BOM), BOM + data.removeprefix(BOM)]
    if b"\0" not in data:
        forms += [re.sub(rb"\r?\n", end, form) for form in forms for end in (b"\n", b"\r\n")]
    return set(map(sha256, forms))


def retracted(notes, address, kinds=("retraction",)):
    """Whether a note of these kinds that is in effect targets the whole of `address`."""
    return any(
        target["address"] == address
        and (note["kind"] == "reinstatement" or not target.get("quote"))
        and not retracted(notes, f"note/{name}", ("retraction", "reinstatement"))
        for name, note in notes.items()
        if note["kind"] in kinds
        for target in note["targets"]
    )


def checks(folder):
    """(number of the check on the page, whether it holds)"""
    record = parse((folder / "record.yaml").read_bytes())
    notes = {path.stem: parse(path.read_bytes()) for path in folder.glob("notes/[!.]*.yaml")}
    yield 1, all(digest(content) == content["digest"] for content in (record, *notes.values()))
    yield 2, record["id"] == folder.name
    for pin in (pin for content in (record, *notes.values()) for pin in content.get("attachments", [])):
        path = folder / pin["name"]
        if not retracted(notes, f"attachment/{pin['name']}"):
            yield 3, path.is_file() and pin["digest"] in attachment_digests(path.read_bytes())
    for name, note in notes.items():
        yield 2, (note["id"], note["record"]) == (name, folder.name)
        yield 4, note["record_digest"] == digest(record)
        yield 5, all(key in notes and digest(notes[key]) == pin for key, pin in note.get("seen", {}).items())
        yield 6, all((folder.parent / note[key]).is_dir() for key in ("by", "replaces") if key in note)


def failed_checks(book):
    folders = [path.parent for path in book.glob("records/[!.]*/record.yaml")]
    assert folders
    return {check for folder in folders for check, holds in checks(folder) if not holds}
