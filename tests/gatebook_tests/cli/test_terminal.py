import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from gatebook.book.storage.text import MAX_FILE_BYTES
from support.books import ROOT, gatebook, make_book, make_record


@pytest.fixture
def book(tmp_path):
    made = make_book(tmp_path)
    made.add_record(make_record())
    return made


def writing_to(output, book, *arguments, **variables):
    env = {"PYTHONPATH": str(ROOT / "tooling"), "TERM": "xterm", **variables}
    command = [sys.executable, "-m", "gatebook", *arguments]
    return subprocess.run(command, cwd=book.root, env=env, stdout=output, stderr=subprocess.PIPE, text=True)


def on_a_terminal(book, **variables):
    screen, terminal = pty.openpty()
    writing_to(terminal, book, "list", **variables)
    shown = b""
    os.set_blocking(screen, False)
    with suppress(BlockingIOError):
        while True:
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"softmax" in shown
    return shown


def test_colour_is_for_a_terminal_that_wants_it(book):
    assert b"\x1b[32mpass" in on_a_terminal(book)
    assert b"\x1b" not in on_a_terminal(book, NO_COLOR="1")


def test_piped_output_is_neither_styled_nor_folded(book):
    shown = writing_to(subprocess.PIPE, book, "show", "softmax", COLUMNS="30").stdout
    assert "\x1b" not in shown
    assert "The speedup of fused over eager is at least 1.2×" in shown


@pytest.mark.parametrize(("command", "code"), [(["list"], 0), (["list", "--json"], 0), (["verify"], 1)])
def test_a_reader_that_leaves_early_does_not_change_the_exit_code(book, command, code):
    if code:
        book.open("softmax").path.write_text("")
    reader, writer = os.pipe()
    os.close(reader)
    result = writing_to(writer, book, *command)
    os.close(writer)
    assert (result.returncode, result.stderr) == (code, "")


def test_output_that_cannot_be_written_is_one_error(book):
    with book.open("softmax").path.open("rb") as read_only:
        result = writing_to(read_only, book, "list")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "The output cannot be written" in result.stderr


def test_piped_input_has_the_limit_of_a_file(book):
    result = gatebook("note", "softmax", "--file", "-", input="a" * (MAX_FILE_BYTES + 1), cwd=book.root)
    assert result.returncode == 2
    assert "standard input: larger than the limit" in result.stderr


def completions(line, folder):
    env = {"_GATEBOOK_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    result = gatebook(env=env, cwd=folder)
    assert result.stderr == ""
    return result.stdout.split()


def test_the_shell_completes_records(book):
    outside = book.root.parent
    assert completions("gatebook show so", book.root) == ["softmax@latest", "softmax@good"]
    assert completions(f"gatebook compare --book {book.root} softmax 2026", outside) == book.ids()
    assert completions("gatebook show so", outside) == []


def test_the_list_of_commands_cuts_no_summary_short():
    shown = gatebook("--help").stdout.partition("Commands:")[2]
    assert "retract" in shown and "..." not in shown
