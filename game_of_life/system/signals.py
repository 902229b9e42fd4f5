"""Requests to end the process. Windows has few of them, and cannot make one wait."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def held() -> Iterator[None]:
    """Make a request to end the process wait until this is over."""
    with ExitStack() as cleanup:
        if sys.platform != "win32":
            endings = {signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
            before = signal.pthread_sigmask(signal.SIG_BLOCK, endings)
            cleanup.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def ending_tidily(may_pause: bool = True) -> Iterator[None]:
    """Let a request to end the process unwind it, as Ctrl-C does, so that it cleans up.

    Without `may_pause`, Ctrl-Z is ignored.
    """

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    names = ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"] + ([] if may_pause else ["SIGTSTP"])
    with ExitStack() as cleanup:
        for name in names:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:  # Under nohup it is ignored.
                with suppress(ValueError):  # Only the main thread may.
                    signal.signal(number, signal.SIG_IGN if name == "SIGTSTP" else leave)
                    cleanup.callback(signal.signal, number, signal.SIG_DFL)
        yield
