"""What a note refers to outside the book: a URL, or an issue as #123."""

import re

from ..errors import UserError
from .store import Settings

_ISSUE = re.compile(r"#([0-9]{1,12})")
_URL = re.compile(r"""https?://[^\s/<>"\\][^\s<>"\\]{0,2000}""", re.IGNORECASE)


def ref_link(ref: str, settings: Settings) -> str | None:
    """Where a ref leads. None, for an issue in a book with no `issue_url`, means: show it as text."""
    if issue := _ISSUE.fullmatch(ref):
        return settings.issue_url and settings.issue_url.replace("{number}", issue[1])
    return ref if _URL.fullmatch(ref) and ref.isprintable() else None


def checked_ref(given: str) -> str:
    ref = given.strip()
    if not (_ISSUE.fullmatch(ref) or ref_link(ref, Settings())):
        raise UserError(f"--ref {given!r} is neither an http(s) URL nor an issue. Write an issue as '#123'.")
    return ref
