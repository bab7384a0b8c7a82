"""A small made-up book with every kind of note, and ways to read what is built from it."""

import json
import subprocess
import sys
from html.parser import HTMLParser
from types import SimpleNamespace
from urllib.parse import unquote, urljoin, urlsplit

from gatebook.book.storage.cache import Cache
from gatebook.record.schema import Finding
from gatebook.site.mkdocs import starter
from gatebook.site.pages import page as pages
from gatebook.site.pages.page import Site
from gatebook.site.pages.render import Renderer
from support.books import make_book, make_case, make_record
from support.notes import BYTES, CAUSE, stall_record, write

H100 = {"device": "Test H100", "device_type": "cuda"}
CORRECTION = "`embed_tokens` and `lm_head` share one slot."


def trace(*bars):
    """A Chrome trace of (lane, name, start, length) in microseconds; a stall adds its cause and holder."""
    lanes = list(dict.fromkeys(bar[0] for bar in bars))
    events = [
        {"ph": "M", "name": "thread_name", "tid": n, "args": {"name": lane}} for n, lane in enumerate(lanes)
    ]
    for lane, name, start, length, *cause in bars:
        stall = (
            {"cat": "stall", "args": dict(zip(("cause", "held_by"), cause, strict=False))} if cause else {}
        )
        stall |= {"cat": "slot"} if lane.startswith("slot") else {}
        events.append(
            {"ph": "X", "tid": lanes.index(lane), "name": name, "ts": start, "dur": length, **stall}
        )
    return json.dumps({"traceEvents": events}).encode()


STEP = trace(
    ("disk", "layers.0", 0, 1000),
    ("copy", "embed_tokens", 1000, 1000),
    ("compute", "embed_tokens", 0, 2000, "waiting for a slot"),
    ("compute", "layers.0", 2000, 6000),
    ("slot 0", "layers.0", 1000, 7000),
)


def new_book(folder):
    """An empty book with the site's configuration, as `gatebook init` writes it."""
    book = make_book(folder)
    for path, text in starter.files("Test book").items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return book


def add(book, day, gate="softmax", **fields):
    return book.add_record(make_record(gate, f"2026-01-{day:02}T12:00:00Z", **fields)).folder.name


def sample_book(folder):
    book = new_book(folder)
    sweep = [make_case(cols) for cols in (1024, 4096, 8192)]
    (folder / "gatebook.yaml").write_text("issue_url: https://example.org/issues/{number}\n")
    corrected = book.add_record(
        stall_record(gate="stream", environment=H100, cases=sweep), {"trace.json": STEP}
    ).folder.name
    note = write(
        book,
        corrected,
        CORRECTION,
        kind="correction",
        quotes=[CAUSE],
        every=True,
        refs=["#975"],
        stands="The timings.",
    )
    write(book, corrected, "Bytes were counted twice.", values=[f"{BYTES}=4 MB"])
    write(book, corrected, "Fusing gains [[rule/1]].", kind="finding")
    write(book, corrected, "Seen elsewhere too.", at=["finding/1"])
    named = [Finding(text="`_plan_queue` is idle with `w8a8_mxfp8`."), Finding(text="The lm is at the head.")]
    doubted = add(book, 1, findings=named)
    retracted = add(book, 2, findings=[Finding(text="It is a miracle.")], cases=[make_case(fused=9e-4)])
    superseded, latest = add(book, 3), add(book, 4, cases=[make_case(fused=2e-3), make_case(8192)])
    write(book, doubted, "The clock drifted.", kind="concern", at=["rule/1", "arm/eager"])
    write(book, retracted, "The kernel did nothing.", kind="retraction")
    mistake = write(book, superseded, "Wrong inputs.", kind="retraction", at=["case/cols-8192"])
    write(book, superseded, "They were right.", kind="reinstatement", at=[mistake.address])
    write(book, superseded, "Run again.", by=latest)
    ids = {
        "corrected": corrected,
        "doubted": doubted,
        "retracted": retracted,
        "superseded": superseded,
        "latest": latest,
    }
    return SimpleNamespace(book=book, note=note, ids=ids, **ids)


def rendered(book, **site):
    """Each page's HTML and each file's bytes, by path."""
    outputs = Renderer(Cache(book)).outputs(Site("Test book", **site))
    return {o.path: o.data if isinstance(o, pages.Asset) else pages.html(o) for o in outputs}


def files_of(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def mkdocs_build(folder):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return folder / "site"


def assert_links_resolve(site):
    """Each link stays below the site's root, and leads to a file and to an id that is there just once."""
    files = files_of(site)
    pages = {path: Html(data.decode()) for path, data in files.items() if path.endswith(".html")}
    del pages["404.html"]  # it is served from any depth, so its links cannot be relative
    for path, page in pages.items():
        for link in page.values("href") + page.values("xlink:href") + page.values("src"):
            url = urlsplit(urljoin(f"/sub/{path}", link))
            if not url.scheme:
                target = unquote(url.path).removeprefix("/sub/") + (
                    "index.html" if url.path[-1] == "/" else ""
                )
                assert target in files, (path, link)
                assert not url.fragment or pages[target].values("id").count(unquote(url.fragment)) == 1, (
                    path,
                    link,
                )


class Html(HTMLParser):
    """`tags` are (name, attributes); `text` has its white space evened out."""

    def __init__(self, html):
        super().__init__()
        self.tags, self._text = [], []
        self.feed(html)
        self.text = " ".join("".join(self._text).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._text.append(data)

    def values(self, attribute, tag=None):
        return [found[attribute] for name, found in self.tags if attribute in found and tag in (None, name)]
