"""Every history of a book, each worked out again only when the points of one of its records have changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from ...analysis.lineage import Ancestry
from ...book.git import ancestry
from ...book.storage.cache import Cache, digest
from ...book.tables import cached_readout
from ...view import events
from ...view.events import Event
from ...view.points import Points
from ...view.series import History
from ...view.summary import Summary
from . import pivots, regressions
from .history import data_path, history_page, joined_page, worked_out
from .page import REGRESSIONS, REGRESSIONS_FEED, Asset, Links, Maker, Page, PageHeading, Site, history_path


class Histories:
    """`summaries` are oldest first. By id, `points` gives a record's, and `versions` their version."""

    def __init__(
        self,
        cache: Cache,
        summaries: Sequence[Summary],
        points: Callable[[str], Points],
        versions: Mapping[str, str],
        index: str,
    ) -> None:
        self._cache, self._points, self._versions, self._index = cache, points, versions, index
        self._beside = regressions.Beside(cache.book.settings, summaries)
        self.members: dict[str, list[Summary]] = {}
        for summary in sorted(summaries, key=lambda summary: summary.history):
            self.members.setdefault(summary.history, []).append(summary)
        self._by_path = {path(name): name for name in self.members for path in (history_path, data_path)}

    @cached_property
    def _ranks(self) -> Ancestry:
        commits = (each.revision.commit for each in self._beside.summaries if each.revision)
        return ancestry.ranks(self._cache.book.root, commits)

    def _version(self, name: str) -> str:
        ranks = [self._ranks.get(each.revision.commit) for each in self.members[name] if each.revision]
        return digest([self._versions[each.id] for each in self.members[name]], ranks, self._index)

    def _kept(self, name: str, product: str) -> Any:
        def make() -> dict[str, Any]:
            points = (self._points(each.id) for each in self.members[name])
            return worked_out(History(name, points, self._ranks), self._index)

        return self._cache.keyed(digest("history", name), product, make, self._version(name))

    def stamp(self, path: str, read_from: Callable[[str], object]) -> str | None:
        """Changes whenever a history's page or data does. `read_from` changes with a record's summary."""
        if (name := self._by_path.get(path)) is None:
            return None
        shown = [*self.members[name], *self.members.get(f"{name}-bisect", ())] * path.endswith(".md")
        return digest(self._version(name), self._beside.settings, [read_from(each.id) for each in shown])

    @cached_property
    def events(self) -> list[Event]:
        every = (event for name in self.members for event in self._kept(name, "events"))
        return events.open_first(events.searched(every, self._beside.searches))

    def _file(self, path: str) -> list[Page | Asset]:
        name, links = self._by_path[path], Links(path, self._index)
        if not path.endswith(".md"):
            return [self._kept(name, "charts")]
        members = {each.id: each for each in self.members[name]}
        current = pivots.of_gate(name, self.members[name], partial(cached_readout, self._cache), links)
        return [history_page(name, self._kept(name, "lines"), members, self._beside, links, current)]

    def overview(self, links: Links) -> list[PageHeading | str]:
        return regressions.overview(self.events, self._beside, links)

    def makers(self, site: Site, updated: str) -> dict[str, Maker]:
        def joined(gate: str, name: str) -> list[Page]:
            return [joined_page(gate, name, site.index, updated)]

        gates = {summary.gate: name for name, members in self.members.items() for summary in members}
        return {
            REGRESSIONS: lambda: [regressions.page(site, self.events, self._beside, updated)],
            REGRESSIONS_FEED: lambda: [regressions.feed(site, self.events, self._beside, updated)],
            **{history_path(gate): partial(joined, gate, name) for gate, name in gates.items()},
            **{path: partial(self._file, path) for path in self._by_path},
        }
