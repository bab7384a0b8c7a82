"""The gate runs in a child process, so that its finished cases outlive a segmentation fault."""

import ctypes
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from multiprocessing import Pipe
from pathlib import Path
from types import FrameType
from typing import Any, Literal

from ..errors import UserError
from . import discovery
from .draft import Draft
from .runner import Request, Run

_PACKAGE = Path(__file__).parent
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Ending:
    how: Literal["finished", "withdrew", "refused", "raised", "interrupted"]
    message: str = ""


def _interrupt_once(number: int, frame: FrameType | None) -> None:
    """Ctrl-C arrives twice, from the terminal and from the parent; the gate's clean-up must not be cut."""
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt


def _print_traceback(error: BaseException) -> None:
    """The gate's own frames, without ours above them."""
    frames = error.__traceback__
    while frames and frames.tb_next and Path(frames.tb_frame.f_code.co_filename).parent == _PACKAGE:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def _attempt(request: Request, send: Callable[[Any], None], say: Callable[[str], None]) -> Ending:
    try:
        Run(discovery.find(request.gate, request.book), request, send, say).go()
    except UserError as error:
        return Ending("refused", str(error))
    except KeyboardInterrupt:
        return Ending("interrupted", "The run was interrupted.")
    except SystemExit as error:
        return Ending("raised" if error.code else "withdrew", f"The gate called exit({error.code!r}).")
    except Exception as error:
        _print_traceback(error)
        return Ending(
            "raised", f"The gate raised {type(error).__name__}: {str(error).partition(chr(10))[0][:300]}"
        )
    return Ending("finished")


def _child(request: Request, send: Callable[[Any], None], say: Callable[[str], None]) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
    os.dup2(2, 1)  # what a gate prints must not end up in the JSON
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _interrupt_once)
    send(_attempt(request, send, say))


def _death(status: int) -> Ending:
    code = os.waitstatus_to_exitcode(status)
    cause = f"was killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"
    return Ending("raised", f"The gate's process {cause}.")


def supervise(request: Request, say: Callable[[str], None]) -> tuple[Draft, Ending]:
    """What the run produced, and how it ended."""
    draft = Draft()
    if not hasattr(os, "fork"):
        with redirect_stdout(sys.stderr):
            return draft, _attempt(request, draft.add, say)
    reader, writer = Pipe(duplex=False)
    if (child := os.fork()) == 0:
        reader.close()
        _child(request, writer.send, say)
        sys.exit()
    writer.close()
    ending: Ending | None = None
    status: int | None = None
    interruptions = 0

    def pass_on(number: int, frame: FrameType | None) -> None:
        nonlocal interruptions
        interruptions += 1  # a second Ctrl-C ends a gate that is stuck in native code
        if status is None:
            with suppress(ProcessLookupError):
                os.kill(child, signal.SIGINT if interruptions == 1 else signal.SIGKILL)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, pass_on)
    with suppress(EOFError, OSError):
        # The pipe stays open while any process that the gate forked lives, so the child is watched too.
        while ending is None and (status is None or reader.poll()):
            if reader.poll(0.5):
                if isinstance(message := reader.recv(), Ending):
                    ending = message
                else:
                    draft.add(message)
            elif (found := os.waitpid(child, os.WNOHANG))[0]:
                status = found[1]
    status = os.waitpid(child, 0)[1] if status is None else status
    return draft, ending or (
        Ending("interrupted", "The run was interrupted.") if interruptions else _death(status)
    )
