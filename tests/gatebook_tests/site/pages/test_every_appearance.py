"""In random books, what a note takes back is marked wherever the site shows it, and nothing else is.

Each sentence has a word of its own, and each time a number of its own, by which it is sought.
"""

import json
import random
import re
from contextlib import suppress
from html.parser import HTMLParser
from itertools import count
from xml.etree import ElementTree

import pytest

from gatebook.book.reports import sealing
from gatebook.book.reports.uses import Library
from gatebook.book.storage.cache import Cache
from gatebook.errors import UserError
from gatebook.record.schema import Arm, Case, Finding, Metric, Section
from gatebook.site.pages import embeds
from gatebook.site.pages import page as pages
from gatebook.site.pages.render import Renderer
from support.books import make_record
from support.notes import write
from support.sites import new_book

TOKEN = re.compile(r"\bw\d+x\b|(?<![\d.])\d{3} ms")
SAID = re.compile(r"(?:corrected|retracted|withdrawn|in doubt|concern)\b")
FLAG = re.compile(rf"(?:source |\()?{SAID.pattern}\)?")
MARKS = {"mark", "del", "gb-noted-value"}
QUOTING = {"q", "gb-then"}  # a note's own quote, and the page as published
EMPTY = ("br", "input", "img", "hr")


class Appearances(HTMLParser):
    """`found` has each token with the tags and classes around it, and `said` if a flag follows it."""

    def __init__(self, html):
        super().__init__()
        self.open, self.texts = [], []
        self.feed(html)

    @property
    def found(self):
        for number, (text, around) in enumerate(self.texts):
            flagged = any(FLAG.fullmatch(later.strip()) for later, _ in self.texts[number + 1 : number + 2])
            for token in TOKEN.findall(text):
                yield token, around | ({"said"} if flagged or SAID.search(text) else set())

    def handle_starttag(self, tag, attributes):
        if title := dict(attributes).get("title"):
            self.texts.append((title, set().union(*self.open)))
        if tag not in EMPTY:
            self.open.append({tag, *dict(attributes).get("class", "").split()})

    def handle_endtag(self, tag):
        self.open = self.open[: len(self.open) - (tag not in EMPTY)]

    def handle_data(self, text):
        if text.strip():
            self.texts.append((text, set().union(*self.open)))


def pieces(output):
    """Each page, feed entry, row of the list and search hit, as HTML."""
    if isinstance(output, pages.Page):
        entry = pages.macros("parts.html").entry
        contents = [entry(part).striptags() for part in output.body if isinstance(part, pages.PageHeading)]
        yield from (pages.html(output), output.title, *contents)
    elif output.path.endswith(".xml"):
        yield from (each.text or "" for each in ElementTree.fromstring(output.data).iter())
    elif re.search(r"/rows/\d|/search/text/", output.path):
        data = json.loads(output.data.partition(b"=")[2])
        if isinstance(data, list):
            yield from data
            return
        yield data["title"]
        for part in data["parts"]:
            yield part["heading"]
            for sentence in part["sentences"]:
                caption = "Test CPU" in sentence["text"]  # it is flagged for what its embed shows, too
                form = "{}" if not sentence["flag"] else "{} (corrected)" if caption else "<mark>{}</mark>"
                yield form.format(sentence["text"])
                yield sentence["why"]


class RandomBook:
    def __init__(self, folder, seed):
        self.book, self.rng = new_book(folder), random.Random(seed)
        self.words, self.numbers = count(), count(101)
        self.home, self.times = {}, {}  # each word's record; each time's record and address
        self.taken_back, self.given = set(), set()  # the second: values that corrections gave

    def word(self):
        return f"w{next(self.words)}x"

    def own(self, name, text):
        self.home |= {token: name for token in re.findall(r"w\d+x", text) if token not in self.home}

    def record(self, day):
        def arm(name):
            time = Metric(unit="s", better="lower", value=next(self.numbers) / 1000)
            return Arm(id=name, name=name, metrics={"time": time})

        sizes = [("a", 1), ("a", 2), ("a", 4), ("b", 1)]
        record = make_record(
            created=f"2026-01-0{day}T00:00:00Z",
            title=self.word(),
            question=self.word(),
            findings=[Finding(text=f"It is {self.word()}. And **{self.word()}**.")],
            sections=[Section(id="s", title=self.word(), text=f"- {self.word()}\n- {self.word()}")],
            cases=[Case(id=f"{k}{n}", params={"k": k, "n": n}, arms=[arm("x"), arm("y")]) for k, n in sizes],
            rules=[],
            ceilings={},
        )
        self.book.add_record(record)
        self.own(record.id, repr(record))
        for case in record.cases:
            for each in case.arms:
                shown = f"{each.metrics['time'].value * 1000:.0f} ms"
                self.times[shown] = record.id, f"case/{case.id}/arm/{each.id}/time"
        return record.id

    def report(self, source):
        whole = [f"{name}/{at}" for t, (name, at) in self.times.items() if t not in self.taken_back]
        first, second = self.rng.sample(whole, 2)
        parts = "\n\n".join(f"![[{source}/{at}]]" for at in ("cases", "case/a1/chart", "case/b1/chart"))
        text = f"# {self.word()}\n\n## At *[[{first}]]*\n\nSee [[{second}]].\n\n{self.word()}.\n\n{parts}\n"
        (path := self.book.root / "r.md").write_text(text)
        library = Library(self.book)
        self.own(sealing.publish(library, path, embeds.checker(library), None, print)[0].folder.name, text)

    def note(self):
        text, kind = self.word(), self.rng.choice(["correction", "correction", "retraction", "concern"])
        token = self.rng.choice(list(self.rng.choice([self.home, self.times])))
        if token in self.home:
            name, request = self.home[token], {"quotes": [token], "every": True, "stands": self.word()}
        else:
            name, at = self.times[token]
            request = {"at": [at]}
            if kind == "correction" and self.rng.random() < 0.6:
                request = {"values": [f"{at}={(new := f'{next(self.numbers)} ms')}"]}
        with suppress(UserError):  # such as a value for what is retracted
            write(self.book, name, text, kind=kind, **request)
            self.taken_back |= {t for t, place in self.times.items() if place == self.times.get(token)} | {
                token
            }
            self.own(name, f"{text} {request.get('stands')}")
            if "values" in request:
                self.times[new] = name, at
                self.given.add(new)


@pytest.mark.parametrize(
    "seed", [s if s in (0, 1, 2, 3, 22) else pytest.param(s, marks=pytest.mark.slow) for s in range(100)]
)
def test_what_is_taken_back_is_marked_everywhere_and_nothing_else_is(tmp_path, seed):
    made = RandomBook(tmp_path, seed)
    first, _ = made.record(1), made.record(2)
    made.note()
    made.report(first)
    for _ in range(14):
        made.note()
    seen, unmarked, overmarked = set(), [], []
    for output in Renderer(Cache(made.book)).outputs(pages.Site("Test")):
        for token, around in (each for html in pieces(output) for each in Appearances(html).found):
            seen.add(token)
            if token in made.taken_back and not around & (MARKS | QUOTING | {"said"}):
                unmarked.append((token, output.path, sorted(around)))
            elif token not in made.taken_back | made.given and around & MARKS:
                overmarked.append((token, output.path, sorted(around)))
    assert seen == made.home.keys() | made.times.keys()
    assert not unmarked, unmarked
    assert not overmarked, overmarked
