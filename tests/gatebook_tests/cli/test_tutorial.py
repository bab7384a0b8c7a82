"""The tutorial's own commands, run as a reader would run them."""

import html
import os
import re
import shlex
import subprocess
import sys

import pytest

from gatebook.book.storage.store import Book
from gatebook.text.markdown import parser
from support.books import ROOT, gatebook

CLAIM = "the prefetch queue plans one step at a time"


def commands(block):
    return block.replace("\\\n", "").splitlines()


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The book after the tutorial, and what each command printed."""
    folder, printed = tmp_path_factory.mktemp("tutorial"), {}
    prelude = f'gatebook() {{ {shlex.quote(sys.executable)} -m gatebook "$@"; }}; '
    people = {f"GIT_{who}_{what}": "tester" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    env = os.environ | people | {"PYTHONPATH": str(ROOT / "tooling"), "GIT_CONFIG_GLOBAL": os.devnull}
    for token in parser().parse((ROOT / "docs" / "tutorial.md").read_text()):
        if token.info == "python":
            (folder / "gates" / "stream.py").write_text(token.content)
        if token.info == "markdown":
            (folder / "reports").mkdir(exist_ok=True)
            (folder / "reports" / "streaming.md").write_text(token.content)
        for line in commands(token.content) if token.info == "sh" else ():
            result = subprocess.run(
                ["sh", "-c", prelude + line], cwd=folder, env=env, capture_output=True, text=True
            )
            # A verdict depends on the machine.
            expected = (0, 1, 3) if line.startswith("gatebook run") else (int("# exits with 1" in line),)
            assert result.returncode in expected, f"{line}\n{result.stdout}{result.stderr}"
            printed[line] = result.stdout
    return Book(folder), printed


def test_one_note_marks_both_sentences_and_the_record_is_as_committed(followed):
    book, _ = followed
    entry = book.open("stream@latest")
    view = entry.view()
    finding, correction, _ = view.notes
    assert (finding.kind, view.status) == ("finding", "corrected")
    marked = {target.address: view.quoted(target) for target in correction.targets}
    assert marked == {"finding/1": CLAIM, "section/where-the-time-goes": CLAIM}
    assert "immaterial" in view.findings[1].text
    assert subprocess.run(["git", "diff", "--exit-code", entry.path], cwd=book.root).returncode == 0
    assert gatebook("show", "stream@latest", cwd=book.root).stdout.count(f"on “{CLAIM}”") == 2


def test_only_the_citation_of_the_wrong_finding_fails(followed):
    [output] = (output for line, output in followed[1].items() if "# exits with 1" in line)
    assert output.startswith("README.md:1: finding/1 of ")
    assert output.endswith("2 citations: 1 violation.\n")


def test_the_page_keeps_both_sentences_with_the_note_beside_each(followed):
    book, _ = followed
    entry = book.open("stream@latest")
    page = (book.root / "site" / "records" / entry.folder.name / "index.html").read_text()
    marked = "".join(re.sub("<[^>]+>", "", words) for words in re.findall("(?s)<mark.*?</mark>", page))
    assert " ".join(marked.split()).count(CLAIM) == 2
    words = " ".join(html.unescape(re.sub("<[^>]+>", "", page)).split())
    for sentence in (f"is there because {CLAIM}.", f"opens with a stall, because {CLAIM}."):
        after = words[words.index(sentence) :][:700]
        for expected in (entry.view().notes[1].date, "share one slot", "the stall is immaterial", "#12"):
            assert expected in after
    for link in ("https://example.org/stream/issues/12", "https://example.org/stream/pull/13"):
        assert page.count(f'href="{link}"') >= 2


def test_the_corrected_figure_reaches_the_report(followed):
    book, printed = followed
    report = book.open("streaming-report@latest").folder.name
    [corrected] = (output for line, output in printed.items() if "--value" in line)
    assert report in corrected
    assert "144 MB → 18.0 MB" in printed["gatebook show streaming-report@latest"]
    page = (book.root / "site" / "records" / report / "index.html").read_text()
    assert (
        re.search("144 MB</del></a> <ins[^>]*>18.0 MB</ins>", page) and "Bits were counted as bytes." in page
    )
