"""A gate's table across machines and its heat maps: on its page, and embedded in a report."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ...errors import UserError
from ...record.report import Use
from ...view import heat
from ...view.layout import ARM, MACHINE, Layout, answering
from ...view.pivot import ReadoutFinder, embedded, pivot, setting_of
from ...view.summary import Summary
from ...view.uses import Finder, as_seen
from ...view.view import View
from .page import Links, PageHeading, macros

MOST_ROWS = 300  # on a gate's page
MOST_MAPS = 24


def of_gate(
    gate: str, summaries: Sequence[Summary], read: ReadoutFinder, links: Links
) -> Iterator[PageHeading | str]:
    html, layout = macros("pivots.html"), Layout(gate)
    try:
        answers = answering(layout, summaries)
        table = pivot(layout if len(answers) > 1 else replace(layout, columns=ARM), answers, read)
    except UserError:  # it has no whole record, or no figures
        return
    yield PageHeading("current-figures", "Current figures")
    yield html.table(table, links.record, setting_of, MOST_ROWS)
    newest = max((answer.current for answer in answers), key=lambda run: run.when)
    if pair := heat.swept(read(newest.id, None).measured):
        maps = heat.heat_maps(pivot(Layout(gate, pair[:1], pair[1]), answers, read))
        yield PageHeading("heat-maps", "Heat maps")
        yield html.maps(maps, table.metric, links.record, MOST_MAPS)


def _drawn(use: Use, views: Sequence[View], url: Callable[[str, str], str]) -> str:
    html, table = macros("pivots.html"), embedded(use, views)
    if not (use.table or "").startswith("heatmap"):
        return str(html.table(table, url, setting_of, None))
    maps = heat.heat_maps(table) if table.layout.rows and table.layout.columns != MACHINE else []
    return (
        str(html.maps(maps, table.metric, url, None) + html.sources(table, url, setting_of)) if maps else ""
    )


def embed(use: Use, find: Finder, url: Callable[[str, str], str]) -> str:
    """Of the records that it was made from: as they read then, and as they read now."""
    pairs = [(view, origin) for origin in use.origins if (view := find(origin.record))]
    then = _drawn(use, [as_seen(view, origin.seen) for view, origin in pairs], url)
    now = _drawn(use, [view for view, _ in pairs], url) if any(view.notes for view, _ in pairs) else then
    return then if then == now else f'<div class="gb-then">{then}</div><div class="gb-now">{now}</div>'
