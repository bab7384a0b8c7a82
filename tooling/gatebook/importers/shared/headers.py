"""What a column's title or a unit says: `Torch (GB/s)`, `latency_ms`, `ns/op`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from ...record.schema import Better
from ...text.units import direction, to_base

_SPELLINGS = {
    **{
        unit: unit
        for unit in ("s", "ms", "us", "µs", "μs", "ns", "sec", "msec", "usec", "nsec", "bytes", "%")
    },
    **{
        f"{prefix}second{end}": f"{prefix}second"
        for prefix in ("", "milli", "micro", "nano")
        for end in ("", "s")
    },
    **{
        "secs": "s",
        "millis": "ms",
        "micros": "us",
        "nanos": "ns",
        "minutes": "min",
        "pct": "%",
        "percent": "%",
    },
    **{
        f"{p}b{rate}".lower(): f"{p}B{rate}"
        for p in ("K", "M", "G", "T", "Ki", "Mi", "Gi")
        for rate in ("", "/s")
    },
    **{f"{p}bps".lower(): f"{p}B/s" for p in "GT"},  # as kernel benchmarks use it
    **{f"{p}{flops}".lower(): f"{p}FLOP/s" for p in "MGTP" for flops in ("flops", "flop/s", "flops/s")},
    **{"bytes/s": "B/s", "qps": "queries/s", "rps": "requests/s", "fps": "frames/s", "tps": "tps"},
    **dict.fromkeys(("t/s", "tok/s", "toks/s"), "tokens/s"),
}
_PER_SECOND = re.compile(r"([^\W\d_]+)(?:\s*/\s*|[ _]per[ _])(?:s|sec|second)", re.IGNORECASE)
_PER_CALL = re.compile(r"(\w+)/(?:op|iter|call)")
_COUNTED = re.compile(  # before `_s`, these mean a rate and not a time
    r"(?i)(tok|token|op|item|image|img|req|request|row|sample|frame|line|msg|byte)s|tok|req|queries|[kmgt]i?b"
)
_BRACKETS = re.compile(r"(.*?)\s*(?:\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\])", re.DOTALL)

_TIME_WORDS = {
    "time",
    "times",
    "latency",
    "duration",
    "elapsed",
    "runtime",
    "wall",
    "real",
    "walltime",
    "speed",
}
_PLAIN_WORDS = {"value", "result", "median", "p50", "samples", "measurement"}
_MEAN_WORDS = {"mean", "avg", "average"}
_MEMORY_WORDS = {"memory", "mem", "rss", "vram", "peak", "allocated"}
_RATE_WORDS = {"throughput", "bandwidth", "bw", "rate", "perf", "performance"}
UNITLESS: dict[str, tuple[str, Better]] = {
    "speedup": ("×", "higher"),
    **dict.fromkeys(("accuracy", "score", "recall", "f1"), ("", "higher")),
    **dict.fromkeys(("loss", "perplexity", "error", "errors", "err", "failures"), ("", "lower")),
    **dict.fromkeys(("allocs", "allocations", "cycles", "instructions", "misses", "faults"), ("", "lower")),
}
_NEEDS_UNIT = _TIME_WORDS | _PLAIN_WORDS | _MEAN_WORDS | _MEMORY_WORDS | (_RATE_WORDS - {"rate"})
_QUALIFIERS = {"ttft", "tpot", "itl", "total", "user", "system", "min", "max", "prefill", "decode", "hit"}
_SPREAD_WORDS = {"std", "stddev", "stdev", "sd", "stderr", "sem", "deviation", "variance", "spread"}
_SPREAD_WORDS |= {"ci", "confidence", "iqr", "mad", "cv", "rsd", "moe"}
_ERROR_WORDS = {"error", "err", "sigma", "var", "dev"}  # of another column's figure, or something else
_EXTREME_WORDS = {"min", "max", "low", "high", "lower", "upper", "q1", "q3"}
_SETTING_WORDS = {"size", "length", "payload", "block", "chunk", "timeout", "limit", "budget"}
_SETTING_WORDS |= {"dropout", "sparsity", "temperature", "lr", "version"}
_INPUT_WORDS = {
    "batch",
    "bs",
    "seq",
    "seqlen",
    "len",
    "rows",
    "cols",
    "dim",
    "head",
    "heads",
    "layers",
    "hidden",
}
_INPUT_WORDS |= {
    "width",
    "height",
    "depth",
    "threads",
    "workers",
    "gpus",
    "tp",
    "concurrency",
    "num",
    "input",
}
_NAME_WORDS = {"version", "python", "cuda", "model", "param", "parameter", "params", "shape"}


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|%", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text).lower())


def known_unit(text: str) -> str | None:
    """The unit as the table of units spells it, or None if the text is not known to be one."""
    text = text.strip()
    if text in ("x", "×"):
        return "×"
    if per_call := _PER_CALL.fullmatch(text):
        return known_unit(per_call[1])
    if rate := _PER_SECOND.fullmatch(text):
        text = f"{rate[1]}/s"
    if re.fullmatch(r"[kKMGT]b(ps|/s)", text):  # bits
        return f"{text[:2]}it/s"
    spelled = _SPELLINGS.get(text.lower())
    return spelled or (text if rate or text == "B" or to_base(0, text)[1] != text else None)


def usual_name(unit: str) -> str:
    """Of a metric of which only the unit is known."""
    base = to_base(0, unit)[1]
    names = {"s": "time", "B": "memory", "B/s": "bandwidth", "FLOP/s": "throughput"}
    return names.get(base, "rate" if direction(unit) == "higher" else "value")


@dataclass(frozen=True)
class Title:
    label: str  # without its unit
    unit: str | None
    bracketed: str | None = None  # what stood in brackets at its end, a known unit or not

    @property
    def words(self) -> set[str]:
        return set(words_of(self.label))

    @property
    def is_setting(self) -> bool:
        """`size_mb` is an input, though it has a unit."""
        sized = self.unit is not None and usual_name(self.unit) == "memory" and not self.words
        return (sized or bool(self.words & _SETTING_WORDS)) and not self.words & (_MEMORY_WORDS | _TIME_WORDS)

    @property
    def is_measure(self) -> bool:
        named = self.unit is not None or bool(self.words & (_NEEDS_UNIT | UNITLESS.keys()))
        return named and not self.is_setting and not {"x", "value"} <= self.words

    @property
    def is_input(self) -> bool:
        """Whether the title alone makes that certain. `batch_size` does, and `compressed_size` does not."""
        known = all(len(word) == 1 or word in _INPUT_WORDS | _SETTING_WORDS for word in self.words)
        return not self.is_measure and bool(self.words) and (known or bool(self.words & _NAME_WORDS))

    def is_deviation(self, others: Sequence["Title"] = ()) -> bool:
        """`Error` and `torch_err` are error bars beside a result such as `torch_ms`. `rel_error` is none."""
        words = {word.rstrip("0123456789") for word in self.words} - {"", "%"}
        if words & _SPREAD_WORDS or re.search(r"±|\+/?-", self.label):
            return True
        rest, is_timed = words - _ERROR_WORDS, direction(self.unit or "") != "neither"
        if rest == words or not (rest or is_timed or words & {"error", "err"}):
            return False
        results = [other.words for other in others if other.is_measure and not other.words & _ERROR_WORDS]
        return is_timed or any(
            rest <= own | _NEEDS_UNIT | {"standard", "bar", "margin", "score"} for own in results
        )

    @property
    def is_extreme(self) -> bool:
        alone = self.words <= _EXTREME_WORDS
        return (
            bool(self.words & _EXTREME_WORDS)
            and (alone or self.is_measure)
            and not self.words & _MEMORY_WORDS
        )

    def _is_about_metric(self, word: str) -> bool:
        vocabulary = _NEEDS_UNIT | _RATE_WORDS | _QUALIFIERS | UNITLESS.keys()
        return word in vocabulary or re.fullmatch(r"p\d{2,3}", word) is not None

    @property
    def subject(self) -> str:
        """What is left for an arm's name."""
        words = words_of(self.label)
        own = [word for word in words if not self._is_about_metric(word)]
        return self.label if own == words else "_".join(own)

    def metric(self, unit: str, *, with_subject: bool = True) -> str:
        words = [word for word in words_of(self.label) if with_subject or self._is_about_metric(word)]
        kind = usual_name(unit)
        generic = _PLAIN_WORDS | _MEAN_WORDS | (_TIME_WORDS if kind == "time" else set())
        generic |= _RATE_WORDS if kind in ("bandwidth", "throughput") else set()
        own = [word for word in words if word not in generic]
        own += [kind] if not own or kind in ("time", "bandwidth", "throughput") else []
        return "_".join(["mean"] * bool(_MEAN_WORDS & set(words)) + own)


def read_title(text: str) -> Title:
    text = normalize("NFKC", text).strip()
    if (found := _BRACKETS.fullmatch(text)) and len(text) < 200:
        inside = found[2] if found[2] is not None else found[3]
        unit = known_unit(inside) or read_title(inside).unit  # Triton writes `Torch (Time (ms))`
        return Title(found[1], unit, inside) if unit else Title(text, None, inside)
    if per_call := _PER_CALL.fullmatch(text):  # as Go heads its figures
        unit = known_unit(text)
        return Title(usual_name(unit) if unit else per_call[1], unit or text)
    parts = re.split(r"([ _.,-]+|(?<=[a-z]{2})(?=[A-Z]))", text)[:41]  # words, with what stands between
    for count in (5, 3, 1):
        for start in range(len(parts) - count, -1, -2):
            words = parts[start : start + count : 2]
            spelled = "_".join(words)
            if count == 3 and _COUNTED.fullmatch(words[0]) and words[1].lower() in ("s", "sec"):
                spelled = f"{words[0]}/s"
            # A lone letter is a size, as in B,S,H. And `min` is seldom minutes.
            is_letter = len(spelled) == 1 and not (spelled in "s%" and 0 < start == len(parts) - 1)
            if not is_letter and spelled != "min" and (unit := known_unit(spelled)):
                return Title("".join(parts[:start] + parts[start + count + 1 :]).strip(" _.,-"), unit)
    return Title(text, None)
