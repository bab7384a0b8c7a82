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

import re
import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import pairwise

from ...book.storage.cache import digest
from ..pages.page import SEARCH, Asset, data_file
from .entries import Searchable

SHARD_BYTES = 16_000
PAIRS = 2**16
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
    words: str
    pairs: array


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
    pairs = {zlib.crc32(f"{a} {b}".encode()) % PAIRS for a, b in pairwise(words)}
    return Indexed(data_file("", asdict(document)).data, " ".join(sorted(keys)), array("H", sorted(pairs)))


def _gaps(numbers: array) -> str:
    """The records between each and the one before, as text. A gap of none is left empty."""
    return ",".join([str(b - a - 1) if b - a > 1 else "" for a, b in pairwise([-1, *numbers])])


def key_files(records: Iterable[Indexed]) -> list[Asset]:
    """`records` are oldest first."""
    words: dict[str, array] = defaultdict(lambda: array("I"))
    pairs: dict[int, array] = defaultdict(lambda: array("I"))
    count, version = 0, 0
    for count, record in enumerate(records, 1):
        version = zlib.crc32(record.text, version)
        for word in record.words.split():
            words[word].append(count - 1)
        for pair in record.pairs:
            pairs[pair].append(count - 1)
    words.update((f"~{pair}", numbers) for pair, numbers in pairs.items())
    shards: list[list[tuple[str, str]]] = []
    size = SHARD_BYTES
    for key in sorted(words, key=lambda key: key.encode("utf-16-be")):  # as JavaScript compares
        if size >= SHARD_BYTES:
            shards.append([])
            size = 0
        shards[-1].append((key, gaps := _gaps(words.pop(key))))
        size += len(key) + len(gaps) + 8
    index = {"records": count, "starts": [shard[0][0] for shard in shards], "version": digest(version)[:8]}
    files = [data_file(f"{SEARCH}keys/{number}.js", shard) for number, shard in enumerate(shards)]
    return [data_file(f"{SEARCH}index.js", index), *files]


def text_files(records: Iterable[Indexed]) -> Iterator[Asset]:
    return (Asset(f"{SEARCH}text/{number}.js", record.text) for number, record in enumerate(records))
