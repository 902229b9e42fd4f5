"""Requests to end the process. Windows has few of them, and cannot delay one."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def exit_delayed() -> Iterator[None]:
    """Delay any request to end the process until the `with` block is finished."""
    with ExitStack() as cleanup:
        if sys.platform != "win32":
            requests = {signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
            before = signal.pthread_sigmask(signal.SIG_BLOCK, requests)
            cleanup.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def clean_exit_on_signal(allow_suspend: bool = True) -> Iterator[None]:
    """Turn a request to end the process into SystemExit, so that `finally` blocks run.

    Without `allow_suspend`, Ctrl-Z is ignored.
    """

    def raise_exit(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    names = ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"] + ([] if allow_suspend else ["SIGTSTP"])
    with ExitStack() as cleanup:
        for name in names:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:  # Under nohup it is ignored.
                with suppress(ValueError):  # Only the main thread may set a handler.
                    signal.signal(number, signal.SIG_IGN if name == "SIGTSTP" else raise_exit)
                    cleanup.callback(signal.signal, number, signal.SIG_DFL)
        yield
