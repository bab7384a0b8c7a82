"""Made-up records of a real size, for measuring the site. Each says that it is generated.

They are in format 1, which every release reads, and as large as the median of the project's own: 26 KB,
with 4 KB of prose.
"""

import os
import random
import shutil
from datetime import UTC, datetime, timedelta
from itertools import accumulate

from gatebook.book.storage import yaml_write
from gatebook.record.digest import digest_content
from gatebook.site.mkdocs import folders, starter

GATES = ["attention", "gemm", "layernorm", "softmax", "stream"]
DEVICES = ["Generated H100", "Generated H200", "Generated CPU"]
SIZES = [512 * 2**n for n in range(7)]
ROUNDS = 48
CLAIM = "The stall at the head of each step comes from `_plan_queue`"
MOVED = "case/size-512/value/bytes_moved"
SYLLABLES = [start + vowel for start in "bcdfglmnprstv" for vowel in ("a", "e", "i", "or", "un")]
WORDS = ["".join(random.Random(n).choices(SYLLABLES, k=1 + (n > 60) + (n > 600))) for n in range(8000)]
ZIPF = list(accumulate(1 / (rank + 2) for rank in range(len(WORDS))))  # as the words of real prose are used


def _created(number):
    return datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=5 * number)


def record_id(number, gates=GATES):
    return f"{_created(number).date()}-generated-{gates[number % len(gates)]}-{number:06x}"


def commit(number):
    return f"{random.Random(number).getrandbits(160):040x}"


def _prose(rng, sentences):
    def sentence():
        words = " ".join(rng.choices(WORDS, cum_weights=ZIPF, k=22)).capitalize()
        return f"{words} at {rng.uniform(0.5, 9):.3f}× in `kernel_{rng.randrange(5000)}`."

    return " ".join(sentence() for _ in range(sentences))


def _samples(rng, centre, count, unit="s", better="lower"):
    samples = [float(f"{centre * rng.uniform(0.98, 1.02):.6g}") for _ in range(count)]
    return {"unit": unit, "better": better, "samples": samples}


def _case(rng, size, fused):
    moved = size * 65536
    seconds = 8e-6 + moved / 2.7e12
    return {
        "id": f"size-{size}",
        "params": {"size": size, "dtype": "w8a8_mxfp8"},
        "timer": "generated",
        "values": {"bytes_moved": {"unit": "B", "better": "neither", "value": moved}},
        "ceilings": {"bandwidth": "memory"},
        "order": rng.choices(["0 1 2", "1 2 0", "2 0 1"], k=ROUNDS),
        "arms": [
            {"id": name, "name": name, "metrics": {"time": _samples(rng, seconds * slower, ROUNDS)}}
            for name, slower in {"eager": 2.0, "vendor": 1.15, "fused": fused}.items()
        ],
    }


def _record(number, gates):
    """One in nine fails."""
    rng, gate = random.Random(number), gates[number % len(gates)]
    fused, outcome = (1.2, "fail") if number % 9 == 8 else (rng.uniform(0.98, 1.02), "pass")
    return {
        "format": 1,
        "id": record_id(number, gates),
        "gate": f"generated-{gate}",
        "title": f"Generated {gate} record",
        "question": f"Is the fused {gate} faster? (Generated data: nothing was measured.)",
        "verdict": outcome,
        "created": f"{_created(number):%Y-%m-%dT%H:%M:%SZ}",
        "findings": [
            {"text": f"{CLAIM}, which holds `lm_head` back. {_prose(rng, 2)}"},
            {"text": _prose(rng, 3), "rests_on": ["rule/1"]},
            {"text": _prose(rng, 3), "rests_on": [MOVED]},
        ],
        "rules": [
            {"kind": "speedup", "outcome": outcome, "arm": "fused", "over": "vendor", "at_least": 1.05},
            {"kind": "share", "outcome": "pass", "arm": "fused", "over": "memory", "at_least": 0.4},
        ],
        "sections": [
            {"id": "method", "title": "Method", "text": "\n\n".join(_prose(rng, 5) for _ in range(4))}
        ],
        "provenance": {"gatebook": "generated", "commit": commit(number)},
        "environment": {
            "device": DEVICES[number % len(DEVICES)],
            "device_type": "cuda",
            "origin": "generated",
        },
        "ceilings": {"memory": _samples(rng, 3e12, 10, "B/s", "higher")},
        "cases": [_case(rng, size, fused) for size in SIZES],
    }


def _note(number):
    """One record in seven has a corrected sentence, one in 23 a corrected value, one in 41 is retracted."""
    if number % 41 == 40:
        return {"kind": "retraction", "targets": [{"address": "record"}], "text": "Generated retraction."}
    if number % 23 == 22:
        value = {"address": MOVED, "old": 512 * 65536, "new": 512 * 8192}
        return {
            "kind": "correction",
            "targets": [{"address": MOVED}],
            "values": [value],
            "text": "Generated.",
        }
    if number % 7 == 0:
        target = {"address": "finding/1", "quote": CLAIM, "start": 0}
        return {
            "kind": "correction",
            "targets": [target],
            "text": f"Generated correction {number}: two share a slot.",
        }
    return None


def _sealed(content):
    return yaml_write.render({**content, "digest": digest_content(content)}).encode()


def add_record(records, number, gates=GATES):
    """A folder of that name is left as it is."""
    name, written = record_id(number, gates), _created(number) + timedelta(days=21)
    if (records / name).exists():
        return
    record, scratch = _record(number, gates), records / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    folders.write(scratch, "record.yaml", _sealed(record))
    if note := _note(number):
        note |= {"format": 1, "id": f"{written:%Y%m%dT%H%M%SZ}-{number:08x}", "record": name}
        note |= {"date": str(written.date()), "written": f"{written:%Y-%m-%dT%H:%M:%SZ}"}
        note["record_digest"] = digest_content(record)
        folders.write(scratch, f"notes/{note['id']}.yaml", _sealed(note))
    scratch.rename(records / name)


def book_of(folder, count, pool, gates=GATES):
    """Make `folder` a book of the first `count` records. Their files are links to those kept in `pool`."""
    shutil.rmtree(folder / "records", ignore_errors=True)
    for path, text in starter.files("Generated book").items():
        folders.write(folder, path, text.encode())
    for number in range(count):
        add_record(pool, number, gates)
        name = record_id(number, gates)
        shutil.copytree(pool / name, folder / "records" / name, copy_function=os.link)
    return folder
