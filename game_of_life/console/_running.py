"""Start the game or a command. If it fails, print a short message instead of a traceback."""

import gc
import sys
import warnings

from game_of_life.console import _assignment
from game_of_life.display.messages import Notice, describe, say
from game_of_life.system import streams


def run(words: list[str]) -> int:
    """Return the exit status."""
    status = 0
    with streams.guarded(), warnings.catch_warnings():
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = _show_warning
        try:
            try:
                status = _dispatch(words)
            except SystemExit:  # --help ends this way, and its text may still be in the buffer.
                sys.stdout.flush()
                raise
            sys.stdout.flush()
        except KeyboardInterrupt:
            print(file=sys.stderr)
            return 130
        except (ValueError, OSError, ImportError, MemoryError) as error:
            if not streams.is_closed_output(error):
                say(describe(error))
                return 1
    return status


def _show_warning(
    message: Warning | str, category: type[Warning], *_: object, **__: object
) -> None:
    say(f"{message}" if category is Notice else f"warning: {message}")


def _dispatch(words: list[str]) -> int:
    # HashLife makes millions of small objects, but no reference cycles. The garbage collector
    # would waste time on them, so we run it less often.
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        if not words:
            _assignment.play()
            return 0
        # Imported only when needed, for a quick start.
        from game_of_life.console.commands import dispatch

        return dispatch(words)
    finally:
        gc.set_threshold(*thresholds)
