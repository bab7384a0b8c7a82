"""Every history of a book, each worked out again only when one of its records has changed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from ...book.git import ancestry
from ...book.storage.cache import Cache, digest
from ...book.tables import cached_readout
from ...view import events
from ...view.events import Event
from ...view.points import Points
from ...view.series import History
from ...view.summary import Summary
from . import pivots, regressions
from .history import data_path, history_files, joined_page
from .page import REGRESSIONS, REGRESSIONS_FEED, Asset, Links, Page, PageHeading, Site, history_path


class Histories:
    """`summaries` are oldest first, and `points` gives a record's by its id."""

    def __init__(self, cache: Cache, summaries: Sequence[Summary], points: Callable[[str], Points]) -> None:
        self._cache, self._points = cache, points
        self._beside = regressions.Beside(cache.book.settings, summaries)
        commits = (summary.revision.commit for summary in summaries if summary.revision)
        self._ranks = ancestry.ranks(cache.book.root, commits)
        self._last: History | None = None
        self.members: dict[str, list[Summary]] = {}
        for summary in sorted(summaries, key=lambda summary: summary.history):
            self.members.setdefault(summary.history, []).append(summary)

    def _history(self, name: str, ids: list[str]) -> History:
        """The last one is kept: after a note, one history is wanted for its events and then for its page."""
        if not (self._last and self._last.name == name):
            self._last = None
            self._last = History(name, map(self._points, ids), self._ranks)
        self._cache.depend_on(ids)
        return self._last

    def _kept(self, name: str, product: str, make: Callable[[History], Any], *key: object) -> Any:
        ids = [summary.id for summary in self.members[name]]
        ranks = [self._ranks.get(s.revision.commit) for s in self.members[name] if s.revision]
        return self._cache.get(
            digest("history", name),
            product,
            lambda: {product: make(self._history(name, ids))},
            digest(ids, ranks, *key),
        )

    @cached_property
    def events(self) -> list[Event]:
        each = (self._kept(name, "events", events.of_history) for name in self.members)
        return events.open_first([event for found in each for event in found])

    def _files(self, name: str, index: str) -> list[Page | Asset]:
        def make(history: History) -> list[Page | Asset]:
            members, links = self.members[name], Links(history_path(name), index)
            current = pivots.of_gate(name, members, partial(cached_readout, self._cache), links)
            return history_files(history, {s.id: s for s in members}, self._beside, index, current)

        return self._kept(name, "files", make, self._beside.settings, self._beside.searches, index)

    def _file(self, name: str, index: str, path: str) -> list[Page | Asset]:
        return [each for each in self._files(name, index) if each.path == path]

    def overview(self, links: Links) -> list[PageHeading | str]:
        return regressions.overview(self.events, self._beside, links)

    def makers(self, site: Site, updated: str) -> dict[str, Callable[[], Iterable[Page | Asset]]]:
        def joined(gate: str, name: str) -> list[Page]:
            return [joined_page(gate, name, site.index, updated)]

        gates = {summary.gate: name for name, members in self.members.items() for summary in members}
        return {
            REGRESSIONS: lambda: [regressions.page(site, self.events, self._beside, updated)],
            REGRESSIONS_FEED: lambda: [regressions.feed(site, self.events, self._beside, updated)],
            **{history_path(gate): partial(joined, gate, name) for gate, name in gates.items()},
            **{
                path: partial(self._file, name, site.index, path)
                for name in self.members
                for path in (history_path(name), data_path(name))
            },
        }
