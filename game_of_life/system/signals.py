"""Signals that ask the process to end, such as Ctrl-C. Windows has only a few of them."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Final

_REQUESTS_TO_END: Final = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_CTRL_CLOSE_EVENT: Final = 2  # Windows' code for a window that is closing.


@contextmanager
def exit_delayed() -> Iterator[None]:
    """Delay any request to end the process until the `with` block is finished.

    Windows cannot delay such a request, so there this does nothing.
    """
    with ExitStack() as cleanup:
        if sys.platform != "win32":
            requests = {signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
            before = signal.pthread_sigmask(signal.SIG_BLOCK, requests)
            cleanup.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def ctrl_c_delayed() -> Iterator[None]:
    """If Ctrl-C is pressed during the `with` block, raise KeyboardInterrupt after the block."""
    interrupts = []
    with ExitStack() as cleanup:
        with suppress(ValueError):  # Only the main thread may do this, and only it gets Ctrl-C.
            usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
            cleanup.callback(signal.signal, signal.SIGINT, usual)
        yield
    if interrupts:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def ctrl_c_hidden_from_children() -> Iterator[None]:
    """Child processes that start during the `with` block will never receive Ctrl-C.

    A child inherits the setting, so it is protected even before Python has started in it.
    On Windows, this process also misses a Ctrl-C that is pressed during the block.
    """
    with ExitStack() as cleanup:
        if sys.platform == "win32":  # pragma: no cover
            import ctypes

            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            cleanup.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            cleanup.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def clean_exit_on_signal(
    allow_suspend: bool = True, at_end: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """Turn a request to end the process into SystemExit, so that `finally` blocks run.

    If `allow_suspend` is false, Ctrl-Z is ignored. `at_end` is called however the block ends.
    A closing terminal can send several requests, so none is allowed to interrupt `at_end`.
    """
    is_ending = False

    def raise_exit(number: int, _: object) -> None:
        nonlocal is_ending
        if not is_ending:
            is_ending = True
            raise SystemExit(128 + number)

    handlers: dict[str, Any] = dict.fromkeys(_REQUESTS_TO_END, raise_exit)
    if not allow_suspend:
        handlers["SIGTSTP"] = signal.SIG_IGN
    with ExitStack() as cleanup:
        for name, handler in handlers.items():
            number = getattr(signal, name, None)  # No system has all of them.
            # Do not change a signal that is already handled or ignored, as under `nohup`.
            if number and signal.getsignal(number) == signal.SIG_DFL:
                with suppress(ValueError):  # Only the main thread may set a handler.
                    signal.signal(number, handler)
                    cleanup.callback(signal.signal, number, signal.SIG_DFL)
        cleanup.enter_context(_called_if_window_closes(at_end))
        cleanup.callback(at_end)
        try:
            yield
        finally:
            is_ending = True


@contextmanager
def _called_if_window_closes(action: Callable[[], None]) -> Iterator[None]:
    """Windows has no SIGHUP. When a window closes, it ends the process before Python can react.

    But first it calls our handler in a new thread, and waits a few seconds for it to return.
    """
    with ExitStack() as cleanup:
        if sys.platform == "win32":  # pragma: no cover
            import ctypes

            def on_event(event: int) -> bool:
                if event == _CTRL_CLOSE_EVENT:
                    action()
                return False  # Let Windows call the other handlers too.

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            cleanup.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, handler, False)
        yield
