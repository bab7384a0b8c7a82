"""A record with prose to correct, and short ways to add notes and to use git."""

import subprocess

from gatebook.book.notes import authoring
from gatebook.record.schema import Finding, Section
from support.books import make_record

CAUSE = "the prefetch queue plans its reads too late"
BYTES = "case/cols-1024/value/bytes_moved"
ANALYSIS = """\
Each step opens with a stall, because the **prefetch queue** plans
its `reads` too late. It isn't worth fixing.

The rest of the step is busy.
"""


def stall_record(**fields):
    findings = [
        Finding(text="`fused` is twice as fast as `eager`.", rests_on=["rule/1"]),
        Finding(text="It moves 8 MB a call.", rests_on=[BYTES]),
        Finding(text="The stall arises as the prefetch queue plans its reads too late."),
    ]
    sections = [Section(id="stall", title="Where the time goes", text=ANALYSIS)]
    return make_record(**{"findings": findings, "sections": sections} | fields)


def write(book, record_id, text="Because.", **request):
    """Append a note as the command line does, and give it back as stored."""
    draft = authoring.prepare(
        book, book.load(record_id), authoring.NoteRequest(**{"author": "Tester"} | request)
    )
    note = authoring.append(book, draft, text)
    return book.load(record_id).notes[book.note_path(note)].model


def git(folder, *arguments):
    settings = ["user.name=Tester", "user.email=tester@example.org", "commit.gpgsign=false"]
    command = ["git", *(part for setting in settings for part in ("-c", setting)), *map(str, arguments)]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder):
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=Step")
