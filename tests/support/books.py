"""Made-up records and notes, for tests only."""

import json
import os
import random
import subprocess
import sys
from datetime import date
from pathlib import Path

from gatebook.analysis import rules
from gatebook.book.storage.store import Book
from gatebook.measure.run.heading import stored_rule
from gatebook.record.model import new_record_id
from gatebook.record.note import Note, Target
from gatebook.record.schema import METHOD, Arm, Case, Finding, Metric, Provenance, Record, Rule, instant

ROOT = Path(__file__).parents[2]


def timed(name, seconds, rounds=20, noise=0.01, seed=0):
    rng = random.Random(f"{name}{seed}")
    samples = [round(seconds * (1 + rng.uniform(-noise, noise)), 9) for _ in range(rounds)]
    return Arm(id=name, name=name, metrics={"time": Metric(unit="s", better="lower", samples=samples)})


def make_case(cols=1024, eager=2e-3, fused=1e-3, rounds=20, **fields):
    defaults = {
        "id": f"cols-{cols}",
        "params": {"cols": cols},
        "timer": "wall",
        "cache": "warm",
        "values": {"bytes_moved": Metric(unit="B", better="neither", value=8_000_000)},
        "ceilings": {"bandwidth": "memory"},
        "order": ["0 1", "1 0"] * (rounds // 2),
        "arms": [timed("eager", eager, rounds, seed=cols), timed("fused", fused, rounds, seed=cols)],
    }
    return Case(**defaults | fields)


def make_record(gate="softmax", created="2026-01-10T12:00:00Z", **fields):
    """Two cases in which `fused` is twice as fast as `eager` and reaches 80% of the memory ceiling."""
    defaults = {
        "format": 3,
        "method": METHOD,
        "id": new_record_id(gate, date.fromisoformat(created[:10])),
        "gate": gate,
        "title": "Fused softmax",
        "question": "Is the fused softmax faster than eager?",
        "verdict": "none",
        "created": created,
        "findings": [
            Finding(text="`fused` is twice as fast as `eager`.", rests_on=["rule/1"]),
            Finding(text="It moves 8 MB a call.", rests_on=["case/cols-1024/value/bytes_moved"]),
        ],
        "rules": [
            Rule(kind="speedup", outcome="no-verdict", arm="fused", over="eager", at_least=1.2),
            Rule(kind="share", outcome="no-verdict", arm="fused", over="memory", at_least=0.5),
        ],
        "provenance": Provenance(gatebook="0.1.0", command=f"gatebook run {gate}"),
        "environment": {"device": "Test CPU", "device_type": "cpu", "cores": 2, "cache_bytes": 2**20},
        "ceilings": {"memory": Metric(unit="B/s", better="higher", samples=[1e10] * 8)},
        "cases": [make_case(1024), make_case(8192)],
    }
    given = defaults | fields
    given["rules"] = [each if isinstance(each, Rule) else stored_rule(each) for each in given["rules"]]
    return rules.judge(Record(**given))


def make_note(record, kind="correction", at="record", *, after=(), day="2026-02-01", **fields):
    """A note that has seen the notes in `after`."""
    defaults = {
        "format": 3,
        "id": f"{day.replace('-', '')}T000000Z-{os.urandom(4).hex()}",
        "record": record.id,
        "kind": kind,
        "date": day,
        "written": instant(),
        "targets": [Target(address=at)],
        "text": "Because.",
        "record_digest": record.digest or "sha256:" + "0" * 64,
        "seen": {note.id: note.digest or "sha256:" + "0" * 64 for note in after},
    }
    return Note(**defaults | fields)


def make_book(folder):
    (folder / "records").mkdir(parents=True)
    return Book(folder)


def gatebook(*args, cwd=None, env=None, **kwargs):
    """Run the command line in a process of its own."""
    path = os.pathsep.join([str(ROOT / "tooling"), str(ROOT / "kernels"), os.environ.get("PYTHONPATH", "")])
    return subprocess.run(
        [sys.executable, "-m", "gatebook", *map(str, args)],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": path.rstrip(os.pathsep), **(env or {})},
        capture_output=True,
        text=True,
        timeout=600,
        **kwargs,
    )


def gatebook_json(*args, **kwargs):
    result = gatebook(*args, **kwargs)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)
