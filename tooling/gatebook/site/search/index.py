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
import re
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from ...book.storage.cache import Cache, digest
from ..pages.page import SEARCH, Asset, data_file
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


def _numbers(gaps: str | None) -> set[int]:
    steps = () if gaps is None else (int(gap or 0) + 1 for gap in gaps.split(","))
    return {total - 1 for total in accumulate(steps)}


def _in_order(holders: Mapping[str, str]) -> dict[str, str]:
    return {
        key: holders[key] for key in sorted(holders, key=lambda key: key.encode("utf-16-be"))
    }  # as JavaScript


def _anew(cache: Cache, names: Sequence[str], load: Callable[[str], Indexed]) -> dict[str, str]:
    found: dict[str, array] = defaultdict(lambda: array("I"))
    for number, name in enumerate(names):
        cache.remember(f"{name}-keys", ((record := load(name)).version, record.keys))
        for key in record.keys.split():
            found[key].append(number)
    return _in_order({key: _gaps(found.pop(key)) for key in list(found)})


def _holders(cache: Cache, versions: Mapping[str, str], load: Callable[[str], Indexed]) -> dict[str, str]:
    """For each key, the records that have it. After a note or a new record, only its keys are touched."""
    before, holders = cache.recall("search") or (dict[str, str](), dict[str, str]())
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
            if numbers := _numbers(holders.pop(key, None)) ^ {number}:
                holders[key] = _gaps(sorted(numbers))
    return _in_order(holders) if changed else holders


def key_files(cache: Cache, versions: Mapping[str, str], load: Callable[[str], Indexed]) -> list[Asset]:
    """`versions` are by id, oldest first, and `load` gives a record's share by its id."""
    cache.remember("search", (versions, holders := _holders(cache, versions, load)))
    shards: list[list[tuple[str, str]]] = []
    size = SHARD_BYTES
    for key, gaps in holders.items():
        if size >= SHARD_BYTES:
            shards.append([])
            size = 0
        shards[-1].append((key, gaps))
        size += len(key) + len(gaps) + 8
    starts = [shard[0][0] for shard in shards]
    index = {"records": len(versions), "starts": starts, "version": digest(*versions.values())[:8]}
    files = [data_file(f"{SEARCH}keys/{number}.js", shard) for number, shard in enumerate(shards)]
    return [data_file(f"{SEARCH}index.js", index), *files]


def text_files(records: Iterable[Indexed]) -> Iterator[Asset]:
    return (Asset(f"{SEARCH}text/{number}.js", record.text) for number, record in enumerate(records))
