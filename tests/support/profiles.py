"""Made-up profiles, and a record that has one."""

import json
import random
from pathlib import Path

from gatebook.analysis.causes import Subject
from gatebook.analysis.stats import Figure
from gatebook.measure.profile.capture import Capture
from gatebook.measure.profile.reading import Evidence
from gatebook.measure.run.launcher import Side
from support.books import make_case, make_record


def counts(functions, file="lib.py", line=1):
    """From {name: (calls, own seconds, {callee: calls})}, with no recursion. `file:name` is elsewhere."""

    def named(name):
        place, _, name = name.rpartition(":")
        return (name, "", 0) if name.startswith("<built-in") else (name, f"/top/{place or file}", line)

    def whole(name):
        return functions[name][1] + sum(seconds for _, _, seconds in below(name))

    def below(name):
        return [(named(c), n, whole(c) * n / functions[c][0]) for c, n in functions[name][2].items()]

    return [(named(name), calls, own, below(name)) for name, (calls, own, _) in functions.items()]


def span(category, name, start, length, **arguments):
    return {
        "ph": "X",
        "cat": category,
        "name": name,
        "pid": 0,
        "tid": 7,
        "ts": start,
        "dur": length,
        "args": arguments,
    }


def captured(functions, events=(), *, line=1, **fields):
    trace = json.dumps({"traceEvents": [{"ph": "M", "name": "process_name"}, *events]}).encode()
    return Capture(1, counts(functions, line=line), 0.0, ["/top"], trace=trace, traced=1, **fields)


def explained(rounds, before=1e-3, after=2e-3, *, over=None, timer="reported", changed=("lib.py",)):
    """The profile and its files. `rounds(pair, rng)` gives a round's captures, before and after."""
    subject = Subject(make_case(timer=timer), "fused", over, "time", after, Figure(before / after))
    found, rng, side = Evidence(subject), random.Random(0), Side(None, home=(Path("/top"), Path("/top")))
    for number in range(18):
        found.add(number // 6, rounds(number // 6, rng), [side, side])
    return found.profile("profile-1", None if over else changed)


def explained_record(name="tidy"):
    """`fused` takes 3 ms where `eager` takes 1: 1.5 ms of that in `name`, and 0.5 ms in `scan`."""
    eager = {"run": (1, 0.2e-3, {"scan": 1}), "scan": (1, 0.8e-3, {})}
    fused = {"run": (1, 0.2e-3, {"scan": 1, name: 4}), "scan": (1, 1.3e-3, {}), name: (4, 1.5e-3, {})}
    profile, files = explained(lambda pair, rng: (captured(eager), captured(fused)), after=3e-3, over="eager")
    return make_record(cases=[make_case(eager=1e-3, fused=3e-3)], profiles=[profile]), files
