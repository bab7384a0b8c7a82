"""The published JSON Schemas. To renew them: python -m gatebook.book.storage.json_schema docs/schema"""

import json
import sys
from pathlib import Path

from ...record.note import Note
from ...record.schema import FORMAT, Model, Record

# In JSON Schema's patterns \w is ASCII alone, but an id may hold letters of any script.
_PORTABLE = {r"^\w[\w.+-]*$": r"^(\w|[^\x00-\x7f])([\w.+-]|[^\x00-\x7f])*$"}


def _text(kind: type[Model]) -> str:
    schema = kind.model_json_schema()
    schema["required"].append("digest")  # a model lacks it only until it is stored
    schema["properties"]["format"] = {"const": FORMAT}  # earlier formats have schemas of their own
    text = json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2)
    for ours, portable in _PORTABLE.items():
        text = text.replace(json.dumps(ours), json.dumps(portable))
    return text + "\n"


def schemas() -> dict[str, str]:
    return {f"record-{FORMAT}.json": _text(Record), f"note-{FORMAT}.json": _text(Note)}


if __name__ == "__main__":
    for name, text in schemas().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8")
