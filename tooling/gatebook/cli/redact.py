"""`redact`."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from ..book.storage.store import Book
from ..book.storage.text import decode
from ..errors import UserError
from ..text.control import printable
from .shared import BookOption, stderr


def _secrets() -> list[str]:
    """They are never an argument, which a shell would keep in its history."""
    if sys.stdin.isatty():
        text = getpass("The words to take out (not shown): ")
    else:
        text = decode(sys.stdin.buffer.read(), "standard input")
    secrets = [line.strip() for line in text.split("\n") if line.strip()]
    if not secrets or min(map(len, secrets)) < 3:
        raise UserError("Give the words to take out on standard input: one a line, of 3 characters or more.")
    return secrets


def redact(
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="Why. It is published in each note.")],
    author: Annotated[str | None, typer.Option(metavar="NAME", help="Default: git's user.name.")] = None,
    book: BookOption = None,
) -> None:
    """Take a leaked secret or name out of the book, and leave a note that says so.

    The words are asked for, or read from standard input, one a line. They are masked in every record and
    note, and each attachment that holds them is withdrawn. If it is stopped, run it again.

    \b
    Example:
      gatebook redact --text "An access token was in the command. It has been revoked."
    """
    from ..book.integrity import redaction
    from ..book.storage import cache, journal

    if not text.strip():
        raise UserError("--text is empty. Say why the words are taken out.")
    found, secrets = Book.locate(book), _secrets()
    for message in journal.recover(found):  # a killed run may hold the words too
        stderr(message)
    try:
        done = redaction.redact(found, secrets, text, author)
    finally:
        if left := cache.clear(found):  # even if the book is clean: a deleted record may have held the words
            stderr(f"Warning: the cache in {left} may hold the words, and cannot be deleted. Delete it.")
    for step in done.steps:
        for verb, names in (("masked", step.masked), ("withdrew", step.withdrawn.values())):
            for name in names:
                print(printable(f"{verb} {step.new_id}/{name}"))
    for path in done.unsearched:
        stderr(f"Warning: {path} could not be searched as text. Look at it, and withdraw it if need be.")
    if done.remaining:
        listed = "".join(f"\n  {path}" for path in done.remaining)
        raise UserError(
            f"The words are still in these files:{listed}\nRun this again if they are new. A number is never "
            "masked, and a file that no record lists is yours to delete."
        )
    if not (done.steps or done.resumed):
        raise UserError("Nothing that was searched holds these words, or not any more. Check their spelling.")
    stderr(
        "Git's history and any site that was built still hold the words. Revoke a secret, and build again."
    )


def register(app: typer.Typer) -> None:
    app.command()(redact)
