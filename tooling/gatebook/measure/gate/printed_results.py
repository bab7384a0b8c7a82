"""Commands that print a harness's results. Such a harness runs for a fixed span, whatever it measures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from .api import Arm, Case, Command, Metric, Named, Report, Unsupported
from .loaded import failing
from .results import Scalar


class Printed(NamedTuple):
    """One benchmark of one launch. That is one sample: its repeats share the process's luck."""

    name: str
    arm: str
    params: dict[str, Scalar]
    metrics: dict[str, tuple[float, str, Any]]  # each one's median, unit and direction
    problem: str | None


@dataclass
class Launches:
    """Of one command. `failure` is why the last of them was wrong, or could not finish."""

    command: Command
    results: list[dict[tuple[str, str], Printed]]
    failure: Exception | None = None

    def arm(self, key: tuple[str, str]) -> Arm:
        found = [each[key] for each in self.results if key in each]
        problem = next((each.problem for each in found if each.problem), None)
        if problem or len(found) < len(self.results):
            return failing(Unsupported(problem or "A launch printed no result for it."))
        metrics = {}
        for name, (_, unit, better) in found[0].metrics.items():
            if all(name in each.metrics for each in found):
                metrics[name] = Metric([each.metrics[name][0] for each in found], unit, better)
        return Arm(partial(Report, metrics=metrics), checked=False)


def cases(launched: Mapping[str, Launches]) -> Iterator[Case]:
    """One command's benchmarks are as their import would be. Of several, the commands are the arms."""
    commands = [each.command for each in launched.values()]
    if failed := {name: failing(each.failure) for name, each in launched.items() if each.failure}:
        yield Case({}, failed, timer="none")
    by_name: dict[str, dict[str, Printed]] = {}
    for each in (each for one in launched.values() for results in one.results for each in results.values()):
        by_name.setdefault(each.name, {}).setdefault(each.arm, each)

    def case(name: str, among: Sequence[Printed], arms: dict[str, Arm]) -> Named:
        params = {key: value for each in among for key, value in each.params.items()}
        return Named(params, arms, name=name, commands=commands, timer="none", inputs=())

    for name, lines in by_name.items():
        if len(launched) == 1:
            (only,) = launched.values()
            yield case(name, [*lines.values()], {arm: only.arm((name, arm)) for arm in lines})
            continue
        for arm, line in lines.items():
            arms = {command: each.arm((name, arm)) for command, each in launched.items()}
            yield case(f"{name}, {arm}" if len(lines) > 1 else name, [line], arms)
