"""torch's traces as graphs: of operators on the host, and of kernels on the GPU."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import Any

from .capture import Capture
from .graph import ARM, Cost, Facts, Graph, Symbol

MICROSECOND = 1e-6
_ON_DEVICE = ("kernel", "gpu_memcpy", "gpu_memset")
_NO_TYPE = re.compile("c10::|TensorList")

Raw = Mapping[str, Any]


def spans(capture: Capture) -> list[Raw]:
    found = json.loads(capture.trace.decode(errors="replace"), strict=False) if capture.trace else {}
    return [each for each in found.get("traceEvents", ()) if each.get("ph") == "X"]


def _shapes(dimensions: Any) -> Iterator[str]:
    """Of the tensors among an operator's inputs, some of which are lists."""
    if isinstance(dimensions, list) and dimensions and all(isinstance(each, int) for each in dimensions):
        yield "×".join(map(str, dimensions))
    elif isinstance(dimensions, list):
        yield from (shape for each in dimensions for shape in _shapes(each))


def _inputs(operator: Raw) -> Facts:
    arguments = operator.get("args", {})
    inputs = zip_longest(arguments.get("Input Dims", ()), arguments.get("Input type", ()), fillvalue="")
    shapes = [
        f"{shape} {_NO_TYPE.sub('', kind)}".strip() for sizes, kind in inputs for shape in _shapes(sizes)
    ]
    return (("shapes", ", ".join(shapes[:6]) + (", …" if shapes[6:] else "")),) if shapes else ()


def _count(cost: Cost, facts: Facts, seconds: float, per: int) -> None:
    cost.own += seconds / per
    cost.calls += 1 / per
    cost.variants[facts] = cost.variants.get(facts, 0) + seconds / per


def of_operators(events: Sequence[Raw], per: int) -> Graph:
    """An operator's own time leaves out that of the operators inside it."""
    graph, open_now = Graph(Cost), list[Raw]()
    operators = [each for each in events if each.get("cat") == "cpu_op"]
    for event in sorted(operators, key=lambda each: (str(each["tid"]), each["ts"], -each["dur"])):
        middle, seconds = event["ts"] + event["dur"] / 2, event["dur"] * MICROSECOND
        open_now = [e for e in open_now if e["tid"] == event["tid"] and middle < e["ts"] + e["dur"]]
        _count(graph[Symbol(event["name"])], _inputs(event), seconds, per)
        if open_now:
            outer = graph[Symbol(open_now[-1]["name"])]
            outer.own -= seconds / per
            outer.variants[_inputs(open_now[-1])] -= seconds / per
        caller = Symbol(open_now[-1]["name"]) if open_now else ARM
        graph[caller].add_callee(Symbol(event["name"]), 1 / per, seconds / per)
        open_now.append(event)
    return graph


def _launch(arguments: Raw, compiled: Sequence[Raw]) -> Facts:
    """Spills are left out where the launch could be of kernels that differ in them."""
    registers, occupancy = arguments.get("registers per thread"), arguments.get("est. achieved occupancy %")
    alike = [each for each in compiled if each["registers"] == registers] or compiled
    spills = {each["spills"] for each in alike}
    found = {
        "spills": spills.pop() if len(spills) == 1 else None,
        **{key: "×".join(map(str, arguments.get(key, ()))) or None for key in ("grid", "block")},
        "registers": registers,
        "shared_memory": arguments.get("shared memory"),
        # The profiler gives 0 where it cannot work it out, as for over 48 kB of shared memory.
        "occupancy": occupancy / 100 if occupancy else None,
        "bytes": arguments.get("bytes"),
    }
    return tuple((key, value) for key, value in found.items() if value is not None)


def of_kernels(events: Sequence[Raw], capture: Capture, shorten: Callable[[str], str]) -> Graph:
    """Kernels, copies and fills, each under the operator that launched it, if one did."""
    graph, per = Graph(Cost), capture.traced
    operators = {e.get("args", {}).get("External id"): e for e in events if e.get("cat") == "cpu_op"}
    for event in (each for each in events if each.get("cat") in _ON_DEVICE):
        arguments, seconds = event.get("args", {}), event["dur"] * MICROSECOND
        name = "kernel" if event["name"] == "Kernel" else event["name"]  # the profiler alters this one name
        compiled = [each for each in capture.compiled if each["name"] == name]
        source = compiled[0] if compiled else {}
        symbol = Symbol(name.removeprefix("void "), shorten(source.get("file", "")))
        operator = operators.get(arguments["External id"]) if arguments.get("External id") else None
        facts = (*_launch(arguments, compiled), *(_inputs(operator) if operator else ()))
        _count(graph[symbol], facts, seconds, per)
        graph[symbol].line = source.get("line", 0)
        chain = dict.fromkeys([ARM, *([Symbol(operator["name"])] if operator else []), symbol])
        for caller, callee in pairwise(chain):
            graph[caller].add_callee(callee, 1 / per, seconds / per)
    return graph
