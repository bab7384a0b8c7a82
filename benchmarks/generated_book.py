"""Books of made-up records, for measuring the site. Every record says that it is generated.

python benchmarks/generated_book.py DIR COUNT
"""

import random
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gatebook.analysis import rules, validity
from gatebook.book.store import Book, Entry
from gatebook.record.digest import digest_bytes
from gatebook.record.note import Note, Replacement, Target
from gatebook.record.schema import Arm, Case, Finding, Metric, Provenance, Record, Rule, Section, instant
from gatebook.site import starter

GATES = ["attention", "gemm", "layernorm", "softmax", "stream"]
DEVICES = ["Generated H100", "Generated H200", "Generated CPU"]
ARMS = {"eager": 2.0, "vendor": 1.15, "fused": 1.0}
SIZES = [512, 1024, 2048, 4096, 8192, 16384]
ROUNDS = 40
CLAIM = "The stall at the head of each step comes from `_plan_queue`"
WORDS = [
    f"{prefix}{stem}{ending}"
    for prefix in ("", "re", "pre", "un")
    for stem in (
        "load",
        "fetch",
        "pack",
        "cast",
        "stream",
        "block",
        "sort",
        "fold",
        "launch",
        "mask",
        "shard",
    )
    for ending in ("", "s", "ed", "ing", "er")
]


def _sentence(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words)).capitalize() + f" in `kernel_{rng.randrange(5000)}`."


def _samples(rng: random.Random, centre: float, count: int) -> list[float]:
    return [float(f"{centre * rng.lognormvariate(0, 0.02):.6g}") for _ in range(count)]


def _case(rng: random.Random, size: int, fused: float) -> Case:
    moved = size * 65536
    seconds = 8e-6 + moved / 2.7e12
    times = {name: seconds * (fused if name == "fused" else slower) for name, slower in ARMS.items()}
    return Case(
        id=f"size-{size}",
        params={"size": size, "dtype": "w8a8_mxfp8"},
        timer="generated",
        cache="cold",
        values={"bytes_moved": Metric(unit="B", better="neither", value=moved)},
        ceilings={"bandwidth": "memory"},
        order=[" ".join(rng.sample("012", 3)) for _ in range(ROUNDS)],
        arms=[
            Arm(
                id=n,
                name=n,
                metrics={"time": Metric(unit="s", better="lower", samples=_samples(rng, t, ROUNDS))},
            )
            for n, t in times.items()
        ],
    )


def _record(number: int) -> Record:
    rng, gate = random.Random(number), GATES[number % len(GATES)]
    created = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=11 * number)
    fused = rng.uniform(0.98, 1.12)
    cases = [_case(rng, size, fused) for size in SIZES]
    record = Record(
        format=2,
        method=2,
        id=f"{created.date()}-generated-{gate}-{rng.getrandbits(24):06x}",
        gate=f"generated-{gate}",
        title=f"Generated {gate} record",
        question=f"Is the fused {gate} faster? (Generated data: nothing was measured.)",
        verdict="none",
        created=instant(created),
        findings=[
            Finding(text=f"{CLAIM}, which holds `lm_head` back. {_sentence(rng, 10)}"),
            Finding(text=_sentence(rng, 28), rests_on=["rule/1"]),
            Finding(text=_sentence(rng, 22), rests_on=["case/size-512/value/bytes_moved"]),
        ],
        rules=[
            Rule(
                kind="speedup",
                outcome="no-verdict",
                arm="fused",
                over="vendor",
                at_least=1.05,
                across="geomean",
            ),
            Rule(kind="share", outcome="no-verdict", arm="fused", over="memory", at_least=0.4),
        ],
        checks=validity.condense(check for case in cases for check in validity.sample_checks(case)),
        sections=[Section(id="method", title="Method", text=" ".join(_sentence(rng, 18) for _ in range(4)))],
        provenance=Provenance(
            gatebook="generated",
            command="python benchmarks/generated_book.py",
            gate_digest=digest_bytes(str(number // 100).encode()),
        ),
        environment={"device": DEVICES[number % len(DEVICES)], "device_type": "cuda", "origin": "generated"},
        ceilings={"memory": Metric(unit="B/s", better="higher", samples=_samples(rng, 3e12, 10))},
        cases=cases,
    )
    return rules.judge(record)


def _note(entry: Entry, number: int) -> Note | None:
    """One record in seven has a corrected sentence, one in 23 a corrected value, one in 41 is retracted."""
    record, moved = entry.record.model, "case/size-512/value/bytes_moved"
    fields: dict[str, object]
    if number % 41 == 40:
        fields = {
            "kind": "retraction",
            "targets": [Target(address="record")],
            "text": "Generated retraction.",
        }
    elif number % 23 == 22:
        value = Replacement(address=moved, old=512 * 65536, new=512 * 8192)
        fields = {
            "targets": [Target(address=moved)],
            "values": [value],
            "text": "Generated: priced 8× too high.",
        }
    elif number % 7 == 0:
        fields = {
            "targets": [Target(address="finding/1", quote=CLAIM, start=0)],
            "text": "Generated correction: `embed_tokens` and `lm_head` share one device slot.",
            "stands": "The other findings, and the ruling that the stall is immaterial.",
            "refs": ["#975"],
        }
    else:
        return None
    written = datetime.fromisoformat(record.created) + timedelta(days=21)
    common = {"format": 2, "id": f"{written:%Y%m%dT%H%M%SZ}-{number:08x}", "record": record.id}
    dated = {"date": str(written.date()), "written": instant(written), "record_digest": record.digest}
    return Note.model_validate({"kind": "correction", **common, **dated, **fields})


def empty_book(folder: Path) -> Book:
    (folder / "records").mkdir(parents=True)
    for path, text in starter.files("Generated book").items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return Book(folder)


def add_record(book: Book, number: int) -> str:
    entry = book.add_record(_record(number))
    if note := _note(entry, number):
        book.add_note(note)
    return entry.folder.name


if __name__ == "__main__":
    made = empty_book(Path(sys.argv[1]))
    for each in range(int(sys.argv[2])):
        add_record(made, each)
