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
    note, and each attachment that holds them is withdrawn.

    \b
    Example:
      gatebook redact --text "An access token was in the command. It has been revoked."
    """
    from ..book.integrity import redaction
    from ..book.storage import cache

    if not text.strip():
        raise UserError("--text is empty. Say why the words are taken out.")
    done = redaction.redact(found := Book.find(book), _secrets(), text, author)
    if left := cache.clear(found):  # even if the book is clean: a deleted record may have held the words
        stderr(f"Warning: the cache in {left} may hold the words, and cannot be deleted. Delete it yourself.")
    if not done:
        raise UserError("No record, note or attachment holds these words. Check their spelling.")
    for step in done:
        for verb, names in (("masked", step.masked), ("withdrew", step.withdrawn.values())):
            for name in names:
                print(printable(f"{verb} {step.new_id}/{name}"))
    stderr("Git's history and any published site still hold the words. Revoke a secret, and build again.")


def register(app: typer.Typer) -> None:
    app.command()(redact)
