import codecs
import random
import re

import pytest

from gatebook.book.storage.files import load, serialise
from gatebook.errors import UserError
from gatebook.importers import formats, recognise
from gatebook.importers.shared import source as _source
from gatebook.importers.shared.source import Source
from gatebook.record.schema import Record
from support.imports import SAMPLES, content, medians, read, read_text

each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)


def test_every_format_has_a_sample():
    assert {recognise(Source(path)) for path in SAMPLES} == set(formats())


@each_sample
def test_encoding_line_ends_and_name_change_nothing(tmp_path, sample):
    text, expected = sample.read_text(encoding="utf-8"), read(sample)
    windows = text.replace("\n", "\r\n")
    for data in (
        windows.encode("utf-8-sig"),
        windows.encode("utf-16"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        text.encode("utf-16-le"),
        text.replace("\n", "\r").encode(),
    ):
        found = read_text(tmp_path, data, "Messung März 速度.DAT")
        assert content(found) == content(expected)
        assert found.record.id[-6:] == expected.record.id[-6:]
        assert list(found.attachments.values()) == [found.excerpt.encode() if found.excerpt else data]


@each_sample
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_only_json_may_be_larger_than_a_record(tmp_path, monkeypatch, sample, encoding):
    expected, data = read(sample), sample.read_text(encoding="utf-8").encode(encoding)
    monkeypatch.setattr(_source, "MAX_FILE_BYTES", 50)
    if sample.suffix in (".json", ".js", ".jsonl"):
        assert content(read_text(tmp_path, data)) == content(expected)
    else:
        with pytest.raises(UserError, match="larger than the limit"):
            read_text(tmp_path, data)


JUNK = [
    *'{}[]",;:#|\\\n\t -',
    "null",
    "true",
    "NaN",
    "-NaN",
    "1e999",
    "1e308",
    "9" * 400,
    "-1",
    "0",
    '""',
    "[]",
    "{}",
]
JUNK += ['"\\ud800"', "²", "٣", "\x1b", "\x85", "average", "```", "time", "\u0301", "Ⅷ", "ͺ", "\U0001e4f0"]


def mutate(text, rng):
    tokens = re.findall(r'"[^"\n]*"|[\w.+-]+|\s+|.', text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        tokens[at] = rng.choice([rng.choice(JUNK), rng.choice(tokens), tokens[at] + rng.choice(JUNK), ""])
    return "".join(tokens[: rng.randrange(len(tokens))] if rng.random() < 0.1 else tokens)


@each_sample
def test_a_damaged_file_gives_a_record_that_loads_or_a_message(tmp_path, sample, seeds=range(60)):
    stored = 0
    for seed in seeds:
        try:
            record = read_text(
                tmp_path, mutate(sample.read_text(encoding="utf-8"), random.Random(seed))
            ).record
        except UserError as error:
            assert str(error).startswith(str(tmp_path / "results.txt"))
        else:
            assert medians(load(Record, serialise(record).decode(), "f").model) == medians(record)
            stored += 1
    assert stored
