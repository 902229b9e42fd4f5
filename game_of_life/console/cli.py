"""The `game-of-life` command: start the right job, and end cleanly whatever happens."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout

from game_of_life.console import _front_door
from game_of_life.display.messages import Notice, describe, drop_unwritable_output, say

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    _prepare_streams()
    status = 0
    with _whole_writes():
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("always", UserWarning)
                warnings.showwarning = _show_warning
                status = _dispatch(list(sys.argv[1:] if argv is None else argv))
            sys.stdout.flush()
        except KeyboardInterrupt:
            print(file=sys.stderr)
            return 130
        except (ValueError, OSError, ImportError, MemoryError) as error:
            drop_unwritable_output()
            # A reader that has seen enough, such as `head`, is no fault. One that we save to is.
            if not isinstance(error, BrokenPipeError) or error.filename:
                say(describe(error))
                return 1
    return status


def _show_warning(
    message: Warning | str, category: type[Warning], *_: object, **__: object
) -> None:
    say(f"{message}" if category is Notice else f"warning: {message}")


def _dispatch(words: list[str]) -> int:
    # HashLife makes millions of small objects and no cycles, so frequent collection is wasted.
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        if not words:
            _front_door.play()
            return 0
        from game_of_life.console.commands import dispatch  # The game starts sooner without it.

        return dispatch(words)
    finally:
        gc.set_threshold(*thresholds)


def _prepare_streams() -> None:
    """Let no closed stream or unencodable character end in a traceback."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


@contextmanager
def _whole_writes() -> Iterator[None]:
    """Unbuffered, Python ignores a write that a full disk cuts short. A buffer reports it."""
    out = sys.stdout
    if not isinstance(getattr(out, "buffer", None), io.FileIO):
        yield
        return
    with (
        open(out.fileno(), "w", 1, out.encoding, "replace", closefd=False) as by_the_line,
        redirect_stdout(by_the_line),
    ):
        yield
