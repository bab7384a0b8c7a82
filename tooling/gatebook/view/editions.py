"""What changed between two editions of a report: its words, figures, embeds, links and files."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, TypeVar

from ..analysis.lineage import history_name
from ..analysis.stats import Figure
from ..record import address
from ..record.report import Use
from ..record.schema import Record
from ..text.markdown import Definitions
from ..text.reading import read
from .sheet import Sheet, word
from .sweeps import sweeps
from .uses import Finder, as_seen, standing
from .view import Flag, View
from .words import GONE, describe

MAX_COMPARED_WORDS = 2000  # the comparison is quadratic
CONTEXT_WORDS = 12
LONGEST_WORD = 200  # a picture may be written into the text

T = TypeVar("T")
Run = tuple[Literal["kept", "removed", "added"], str]
_BLOCK = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*+] |\||[0-9]+[.)] ))")  # paragraphs, items and table rows
_SPACING = re.compile(r"(?<=\S) +|\n(?=\S)")  # which, unlike indentation, changes nothing


@dataclass(frozen=True)
class Edit:
    heading: str
    runs: list[Run]
    flag: Flag = ""  # what has since become of the embed that it is of


def earlier(view: View, find: Finder) -> View | None:
    """The edition that this report replaces."""
    replaced = [note.replaces for note in view.active if note.replaces]
    return find(replaced[-1]) if replaced and view.published.report else None


def _blocks(record: Record) -> list[tuple[str, str]]:
    """Each block's Markdown, after the heading that it stands under. Markup can change what words mean."""
    return [
        (s.title, _SPACING.sub(" ", text).rstrip())
        for s in record.sections
        for text in [f"{'#' * s.level} {s.markup or s.title}", *_BLOCK.split(s.text)]
        if text.strip(" |-:\n")
    ]


def _runs(old: list[str], new: list[str]) -> Iterator[Run]:
    steps = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= MAX_COMPARED_WORDS:
        matcher = SequenceMatcher(None, old, new, autojunk=False)
        steps = [*matcher.get_opcodes()] if matcher.ratio() > 0.4 else steps
    for step, a, b, c, d in steps:
        if step == "equal":
            long = b - a > 2 * CONTEXT_WORDS
            yield (
                "kept",
                " ".join(
                    [*old[a : a + CONTEXT_WORDS], "…", *old[b - CONTEXT_WORDS : b]] if long else old[a:b]
                ),
            )
        else:
            yield "removed", " ".join(old[a:b])
            yield "added", " ".join(new[c:d])


def _clipped(text: str) -> str:
    return re.sub(rf"(\S{{{LONGEST_WORD}}})\S+", r"\1…", text)


def _words(old: Record, new: Record) -> list[Edit]:
    before, after = _blocks(old), _blocks(new)
    matcher = SequenceMatcher(None, [text for _, text in before], [text for _, text in after], autojunk=False)
    found = []
    for step, a, b, c, d in matcher.get_opcodes():
        if step != "equal":
            paired = b - a == d - c
            pairs = [([x], [y]) for x, y in zip(before[a:b], after[c:d], strict=True)] if paired else None
            for gone, come in pairs or [(before[a:b], after[c:d])]:
                words = ([w for _, text in each for w in ("\n", *text.split())][1:] for each in (gone, come))
                runs: list[Run] = [(what, _clipped(text)) for what, text in _runs(*words) if text]
                if all(what == "kept" for what, _ in runs):
                    runs.append(("added", "(spaced differently)"))
                found.append(Edit((come or gone)[0][0], runs))
    return found


def _figures(use: Use, find: Finder) -> Iterator[tuple[str, str]]:
    """Each figure that an embed showed when it was used, by its name."""
    for origin in use.origins:
        if (source := find(origin.record)) is None:
            continue
        view, at = as_seen(source, origin.seen), address.parse(origin.address)
        sheet, place = Sheet(view), f"{view.corrected.device}: " if use.others else ""
        if at.kind == "rule":
            line = sheet.rules[at.index]
            yield f"{place}{line.label}", f"{_shown(line.ruling.figure, line.flag)}, {line.outcome}"
            yield f"{place}its threshold", line.ruling.threshold
            for shown in line.rows:
                name = ", ".join(filter(None, [shown.row.case.label, shown.row.arm]))
                yield place + name, _shown(shown.row.figure, shown.flag)
        elif origin.address == "timeline":
            yield from ((pin.name, pin.digest[:15]) for pin in view.attachments if pin.name.endswith(".json"))
        elif at.kind == "chart" or origin.address == "charts":
            for each in sorted(at for sweep in sweeps(view, origin.address) for at in sweep.shown):
                yield place + describe(view, each), _shown(view.figure(each), word(view, each))
        else:
            for case in [sheet.case(one)] if (one := view.published.case(at.case)) else sheet.cases:
                cells = [cell for arm in case.arms for cell in (*arm.cells.values(), *arm.others.values())]
                for cell in (*cells, *case.values.values()):
                    yield place + describe(view, cell.at), _shown(cell.figure, cell.word)


def _shown(figure: Figure | None, flag: str) -> str:
    return flag if flag in GONE else figure.short if figure else "no figure"


def _differences(before: dict[str, str], after: dict[str, str]) -> Iterator[list[Run]]:
    for name in after | before:
        if before.get(name) != after.get(name):
            runs: list[Run] = [
                ("kept", f"{name}:"),
                ("removed", before.get(name, "")),
                ("added", after.get(name, "")),
            ]
            yield [run for run in runs if run[1]]


def _numbered(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    """A name that comes again gets a number."""
    counts, found = Counter[str](), {}
    for name, value in named:
        counts[name] += 1
        found[name + f" ({counts[name]})" * (counts[name] > 1)] = value
    return found


def _uses(record: Record, find: Finder) -> dict[str, Use]:
    """By what each is of, whichever run of the gate it is taken from."""

    def name(use: Use) -> str:
        if use.table:
            return use.table
        source = find(use.record)
        return (
            f"{describe(source, use.address)} of {history_name(source.published)}" if source else use.address
        )

    return _numbered((name(use), use) for use in (record.report.uses if record.report else ()))


def _sources(old: Record, new: Record, find: Finder) -> Iterator[Edit]:
    """A figure in a sentence is among the words. Here are the embeds' figures, and where each is from."""
    before, after = _uses(old, find), _uses(new, find)
    gone = {name: use for name, use in before.items() if name not in after}
    pairs = []
    for name, use in after.items():
        # The same part of another gate's record has taken its place.
        alike = (gone.pop(key) for key, was in gone.items() if was.address == use.address and not was.table)
        pairs.append((name, before.get(name) or next(alike, None), use))
    moved: list[Edit] = []
    for name, was, now in [*pairs, *((name, use, None) for name, use in gone.items())]:
        if was and now and was.origins == now.origins:
            continue
        name = name[0].upper() + name[1:]
        ids = ({name: ", ".join(o.record for o in use.origins)} if use else {} for use in (was, now))
        moved += [Edit("Where figures come from", runs) for runs in _differences(*ids)]
        if was and now and was.embed and now.embed:
            figures = (_numbered(_figures(use, find)) for use in (was, now))
            flag = standing(now, find).flag
            yield from (Edit(name, runs, flag) for runs in _differences(*figures))
    yield from moved


def _links(record: Record) -> dict[str, str]:
    """Where each link leads, by its words."""
    shared, leads = Definitions(s.text for s in record.sections), record.report.links if record.report else {}
    texts = (text for section in record.sections for text in (section.markup or "", section.text))
    links = (link for text in texts if re.search(r"\]|<", text) for link in read(text, shared=shared).links)
    return _numbered(
        (
            link.text or "a picture",
            link.url + (f" ({to.record})" if (to := leads.get(link.url)) and to.record else ""),
        )
        for link in links
    )


def changes(old: Record, new: Record, find: Finder) -> list[Edit]:
    titles = ({} if each.title_section else {"title": each.title} for each in (old, new))
    found = [Edit("Title", runs) for runs in _differences(*titles)] + _words(old, new)
    found += _sources(old, new, find)
    found += [Edit("Links", runs) for runs in _differences(_links(old), _links(new))]
    return found + _files(old, new)


def _files(old: Record, new: Record) -> list[Edit]:
    """The first attachment is the report's own source."""
    before, after = ({pin.name: pin.digest for pin in each.attachments[1:]} for each in (old, new))
    runs: list[Run] = [("removed", name) for name in before if name not in after]
    runs += [("added", name) for name in after if name not in before]
    runs += [("added", f"{name} (changed)") for name in after if before.get(name, after[name]) != after[name]]
    return [Edit("Attached files", runs)] if runs else []
