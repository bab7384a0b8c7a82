"""A table of a gate's current figures, from the records on disk."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..record.ids import gate_in, gate_part
from ..view.layout import Layout, answering
from ..view.pivot import Pivot, ReadoutFinder, pivot
from ..view.readout import Readout, readout
from ..view.summary import Summary, summarise
from ..view.view import View
from .storage.cache import Cache, digest
from .storage.store import Book


def _ids(book: Book, gate: str) -> list[str]:
    """Those that may be the gate's. An import's gate may go on with a date or a commit."""
    start = gate_part(gate)
    return [each for each in book.ids() if gate_in(each).startswith(start)]


def _of(book: Book, layout: Layout, summaries: list[Summary], read: ReadoutFinder) -> Pivot:
    gate = layout.gate
    if not any(gate in (each.gate, each.history) for each in summaries):
        raise book.no_such_gate(gate)
    return pivot(layout, answering(layout, summaries), read)


def table(book: Book, layout: Layout, view_of: Callable[[str], View]) -> Pivot:
    """`view_of` gives a record by its id."""
    summaries = [summarise(view_of(each), trends=False) for each in _ids(book, layout.gate)]
    return _of(book, layout, summaries, lambda each, metric: readout(view_of(each), metric))


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A large record is a million objects, which the garbage collector would walk again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _products(cache: Cache, record_id: str, metric: str | None) -> dict[str, Any]:
    with _no_collecting():
        view = cache.book.load(record_id).intact_view()
        return {"brief": summarise(view, trends=False), digest(metric): readout(view, metric)}


def cached_readout(cache: Cache, record_id: str, metric: str | None) -> Readout:
    return cache.get(record_id, digest(metric), partial(_products, cache, record_id, metric))


def cached_table(book: Book, layout: Layout) -> Pivot:
    """The same table. A record is read only once, by one of several processes, until it changes."""
    cache, ids = Cache(book), _ids(book, layout.gate)
    make = partial(_products, cache, metric=layout.metric)
    cache.hold_all(ids, "brief", make, a_worker=2)
    summaries = [cache.get(each, "brief", partial(make, each)) for each in ids]
    with _no_collecting():
        return _of(book, layout, summaries, partial(cached_readout, cache))
