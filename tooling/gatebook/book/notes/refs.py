"""Links out of the book: a note's URL or issue, and a range of commits."""

import re
from urllib.parse import quote

from ...errors import UserError
from ..storage.store import Settings

_ISSUE = re.compile(r"#([0-9]{1,12})")
_URL = re.compile(r"""https?://[^\s/<>"\\][^\s<>"\\]{0,2000}""", re.IGNORECASE)


def ref_link(ref: str, settings: Settings) -> str | None:
    """Where a ref leads. None, for an issue in a book with no `issue_url`, means: show it as text."""
    if issue := _ISSUE.fullmatch(ref):
        return settings.issue_url and settings.issue_url.replace("{number}", issue[1])
    return ref if _URL.fullmatch(ref) and ref.isprintable() else None


def range_link(before: str, after: str, settings: Settings) -> str | None:
    """Where a range of commits is shown: at `compare_url`, or beside the issues of GitHub and GitLab."""
    project = re.fullmatch(r"(.*)/issues/\{number\}", settings.issue_url or "")
    form = settings.compare_url or (project and project[1] + "/compare/{before}...{after}")
    return form.replace("{before}", quote(before, "")).replace("{after}", quote(after, "")) if form else None


def checked_ref(given: str) -> str:
    ref = given.strip()
    if not (_ISSUE.fullmatch(ref) or ref_link(ref, Settings())):
        raise UserError(f"--ref {given!r} is neither an http(s) URL nor an issue. Write an issue as '#123'.")
    return ref
