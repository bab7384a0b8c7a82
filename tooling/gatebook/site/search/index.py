"""The files that assets/search.js reads. A query fetches a few of them, however large the book is.

    records/search/index.js     the number of records, and the first key of each shard
    records/search/keys/N.js    a shard: sorted keys, and for each the records that have it
    records/search/text/N.js    a record's `Document`. Records are numbered from the oldest

The keys only say which records to read first. What is a hit is decided on their text.

    word     a word, or a part of a name
    !word    a word of a sentence that a note has taken back or doubts
    #975     an issue
    =id      the record's own id, and the end of it
    ~123     the hash of two words in a row, which tells a sentence from its words

Pagefind does a similar job, but it took 874 MB to index 3,000 records, it indexes all of them again for one
new note, and a site that is opened from disk cannot use it.
"""

import hashlib
import json
import re
import zlib
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from ...book.storage.cache import Cache, digest
from ..pages.page import SEARCH, Asset, data_file, json_file
from .entries import Searchable

SHARD_BYTES = 16_000
PAIRS = 2**16
MOST_UPDATED = 10  # records; with more, it is quicker to make the whole index again
LONGEST_NAME = 32  # of which every part is a key; a longer one is a hash, and is found by its start

# assets/search.js splits a query in the same way. A Chinese, Japanese or Korean character is a word.
_PLAIN = str.maketrans("×’‘–−μ", "x''--µ")
_WORD = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]|[^\W_\u3040-\u9fff\uac00-\ud7af]+")
_ISSUE = re.compile(r"#[0-9]+(?![^\W_])")
_NAME = re.compile(r"\b[^\W\d]\w*?(?:[_\d]|[a-z][A-Z])\w*")


@dataclass(frozen=True)
class Indexed:
    """One record's share of the index."""

    text: bytes
    keys: str  # with spaces between them

    @property
    def version(self) -> str:
        return hashlib.sha256(self.text).hexdigest()[:16]


def _folded(text: str) -> str:
    return text.lower().translate(_PLAIN)


def _words(text: str) -> list[str]:
    return _WORD.findall(_folded(text))


@lru_cache(maxsize=4096)
def _endings(word: str) -> list[str]:
    """A query matches the start of a key, so a name's endings make any part of it a match."""
    return [word[n:] for n in range(1, len(word) - 1)] if len(word) <= LONGEST_NAME else []


def indexed(document: Searchable) -> Indexed:
    sentences = [sentence for part in document.parts for sentence in part.sentences]
    texts = [document.title, document.names, *(part.heading for part in document.parts)]
    text = " ".join(texts + [sentence.text for sentence in sentences])
    words = _words(text)
    names = set(_words(" ".join([document.names, *_NAME.findall(text)])))
    keys = {*words, *(ending for name in names if not name.isdecimal() for ending in _endings(name))}
    keys.update(_ISSUE.findall(text), (f"={name}" for name in (_folded(document.id), document.id[-6:])))
    if document.flag not in ("retracted", "superseded"):  # or all of its words would be
        keys.update(f"!{word}" for sentence in sentences if sentence.flag for word in _words(sentence.text))
    keys.update(f"~{zlib.crc32(f'{a} {b}'.encode()) % PAIRS}" for a, b in pairwise(words))
    return Indexed(data_file("", asdict(document)).data, " ".join(sorted(keys)))


def _gaps(numbers: Iterable[int]) -> str:
    """The records between each and the one before, as text. A gap of none is left empty."""
    return ",".join([str(b - a - 1) if b - a > 1 else "" for a, b in pairwise([-1, *numbers])])


def _numbers(gaps: str) -> set[int]:
    return {total - 1 for total in accumulate(int(gap or 0) + 1 for gap in gaps.split(","))}


def _order(key: str) -> bytes:
    return key.encode("utf-16-be")  # as JavaScript


def _entry(key: str, numbers: Iterable[int]) -> str:
    """A key and the records that have it, as JSON."""
    return f'[{json.dumps(key)},"{_gaps(numbers)}"]'


def _toggle(entries: list[str], key: str, number: int) -> None:
    """Give the record this key, or take it away."""
    at = bisect_left(entries, _order(key), key=lambda entry: _order(json.loads(entry)[0]))
    found, gaps = json.loads(entries[at]) if at < len(entries) else (None, "")
    numbers = (_numbers(gaps) if found == key else set()) ^ {number}
    entries[at : at + (found == key)] = [_entry(key, sorted(numbers))] if numbers else []


def _anew(cache: Cache, names: Sequence[str], load: Callable[[str], Indexed]) -> list[str]:
    found: dict[str, array] = defaultdict(lambda: array("I"))
    for number, name in enumerate(names):
        cache.remember(f"{name}-keys", ((record := load(name)).version, record.keys))
        for key in record.keys.split():
            found[key].append(number)
    return [_entry(key, found.pop(key)) for key in sorted(found, key=_order)]


def _entries(cache: Cache, versions: Mapping[str, str], load: Callable[[str], Indexed]) -> list[str]:
    """In order. After a note or a new record, only its keys are touched."""
    before, entries = cache.recall("search") or (dict[str, str](), list[str]())
    names = list(versions)
    changed = {number: name for number, name in enumerate(names) if before.get(name) != versions[name]}
    if names[: len(before)] != list(before) or len(changed) > MOST_UPDATED or not before:
        return _anew(cache, names, load)
    for number, name in changed.items():
        version, old = (cache.recall(f"{name}-keys") or (None, "")) if name in before else (None, "")
        if version != before.get(name):
            return _anew(cache, names, load)
        cache.remember(f"{name}-keys", ((record := load(name)).version, record.keys))
        for key in set(old.split()) ^ set(record.keys.split()):
            _toggle(entries, key, number)
    return entries


def key_files(cache: Cache, versions: Mapping[str, str], load: Callable[[str], Indexed]) -> Iterator[Asset]:
    """`versions` are by id, oldest first, and `load` gives a record's share by its id."""
    entries = _entries(cache, versions, load)
    cache.remember("search", (versions, entries))
    before, start, starts = [0, *accumulate(map(len, entries))], 0, list[str]()
    while start < len(entries):
        end = bisect_left(before, before[start] + SHARD_BYTES)
        yield json_file(f"{SEARCH}keys/{len(starts)}.js", f"[{','.join(entries[start:end])}]")
        starts.append(json.loads(entries[start])[0])
        start = end
    index = {"records": len(versions), "starts": starts, "version": digest(*versions.values())[:8]}
    yield data_file(f"{SEARCH}index.js", index)
