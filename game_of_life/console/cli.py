"""The `game-of-life` command: start the right job, and end cleanly whatever happens."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence

from game_of_life import Game
from game_of_life.console import OPENING_SCENE
from game_of_life.display.messages import Notice, describe, say

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    _prepare_streams()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UserWarning)
            warnings.showwarning = lambda message, kind, *_: say(
                f"{message}" if kind is Notice else f"warning: {message}"
            )
            status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:
        _drop_unwritable_output()
        return 0
    except (ValueError, OSError, ImportError, MemoryError) as error:
        _drop_unwritable_output()
        say(describe(error))
        return 1
    return status


def _dispatch(words: list[str]) -> int:
    if not words:
        Game(OPENING_SCENE).play()
        if sys.stdout.isatty():
            print("There is more to explore: game-of-life --help")
        return 0

    from game_of_life.console.commands import dispatch  # The game starts sooner without it.

    # HashLife makes millions of small objects and no cycles, so frequent collection is wasted.
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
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


def _drop_unwritable_output() -> None:
    """Python flushes once more on its way out, and would complain aloud."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
