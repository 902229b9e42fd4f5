"""Stop a student's Python when it runs for too long, and say where it was.

A limit counts processor time, so that a busy computer gives the same verdicts as an idle one.
Code that only waits uses no processor time, so there is also a much longer limit by the clock.
"""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from types import CodeType, FrameType
from typing import Final

from game_of_life.grader.blame import Cause, Doubt
from game_of_life.system.processes import interrupt_main_thread

_MAX_WAITS: Final = 8  # If we limit the output, we also limit the sleeps, keys and events.
_MAX_ERROR_LENGTH: Final = 300
_GRADER: Final = os.path.dirname(os.path.dirname(__file__))


def by_the_clock(processor_seconds: float) -> float:
    return 10 * processor_seconds + 5


class Limit:
    """What some code may use, and what it has used so far."""

    def __init__(self, seconds: float, max_output: float = inf) -> None:
        self.processor_deadline = time.process_time() + seconds
        self.clock_deadline = time.monotonic() + by_the_clock(seconds)
        self.max_output = max_output
        self.output = 0  # Characters printed, and things drawn.
        self.waits = 0
        self.has_waited_or_drawn = False  # A game does those things, but a step does not.
        self.doubts: set[Doubt] = set()  # What we did that could make the code fail.

    @property
    def is_out_of_time(self) -> bool:
        if time.process_time() > self.processor_deadline:
            return True
        return time.monotonic() > self.clock_deadline


class Stopped(BaseException):
    """We raise this to stop code. It is not an Exception, so `except Exception` cannot catch it."""

    def __init__(self, limit: Limit) -> None:
        self.has_waited_or_drawn = limit.has_waited_or_drawn
        self.has_printed_too_much = limit.output > limit.max_output


class Watch:
    """Watches the code in one folder. It interrupts nothing until you call `start`."""

    def __init__(self, folder: str) -> None:
        self.folder = os.path.join(folder, "")
        self._scratch = ""
        self._limit = Limit(inf)

    def start(self, scratch: str) -> None:
        """Start to interrupt any code under `scratch`, which holds the adapter too."""
        self._scratch = scratch
        signal.signal(signal.SIGINT, self._on_interrupt)
        threading.Thread(target=self._keep_time, args=[time.sleep], daemon=True).start()

    @property
    def is_started(self) -> bool:
        return bool(self._scratch)

    @property
    def has_other_threads(self) -> bool:
        return self.is_started and threading.active_count() > 2

    @property
    def has_forked(self) -> bool:
        """`multiprocessing` imports this module when it first makes a copy of our process."""
        return self.is_started and "multiprocessing.popen_fork" in sys.modules

    @contextmanager
    def limit(self, seconds: float, max_output: float = inf) -> Iterator[Limit]:
        """Limit the time and output inside `with`. The clock of any outer limit is paused."""
        outer, inner = self._limit, Limit(seconds, max_output)
        processor_start, clock_start = time.process_time(), time.monotonic()
        self._limit = inner
        try:
            yield inner
        finally:
            outer.processor_deadline += time.process_time() - processor_start
            outer.clock_deadline += time.monotonic() - clock_start
            outer.doubts |= inner.doubts
            self._limit = outer

    def note(self, doubt: Doubt) -> None:
        """Record something that we did to the code that is running now."""
        self._limit.doubts.add(doubt)

    def count_output(self, amount: int, is_drawing: bool = False) -> None:
        self._limit.output += amount
        self._limit.has_waited_or_drawn |= is_drawing
        if self._limit.output > self._limit.max_output:
            raise Stopped(self._limit)

    def count_wait(self, *_: object) -> None:
        """The student's code calls this in place of waiting for a time, a key or an event."""
        if threading.current_thread() is not threading.main_thread():
            # End this thread, because a game in a thread would keep changing the board.
            self.note(Doubt(Cause.SECOND_THREAD))
            raise SystemExit
        self._limit.waits += 1
        self._limit.has_waited_or_drawn = True
        if self._limit.max_output < inf and self._limit.waits > _MAX_WAITS:
            raise Stopped(self._limit)

    def _keep_time(self, sleep: Callable[[float], None]) -> None:
        while True:
            sleep(0.02)
            if self._limit.is_out_of_time:
                interrupt_main_thread()

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        """Stop the student's code. Do not stop our own code, or an import that is not finished."""
        while frame and self._limit.is_out_of_time:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            if frame.f_code.co_filename.startswith(self._scratch):
                raise Stopped(self._limit)
            frame = frame.f_back

    def file_of(self, code: CodeType | None) -> str:
        """Return the name of the student's file that has this code, or "" if it is not theirs."""
        file = code.co_filename if code else ""
        if file.startswith(self.folder) and not file.startswith(_GRADER):
            return file.removeprefix(self.folder)
        return ""

    def place_of(self, error: BaseException) -> str:
        """Return the student's last file and line in an exception's traceback, or ""."""
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            if file := self.file_of(frame.f_code):
                place = f"{file}, line {line}"
        return place

    def describe_error(self, error: BaseException) -> str:
        text = type(error).__name__
        if cause := str(error).partition("\n")[0].rstrip("."):
            text = f"{text}: {cause}"[:_MAX_ERROR_LENGTH]
        return self._with_place(text, error)

    def describe_timeout(self, stop: Stopped, seconds: float) -> str:
        return self._with_place(f"It was still running after {seconds:g} seconds", stop) + "."

    def _with_place(self, text: str, error: BaseException) -> str:
        place = self.place_of(error)
        return f"{text} ({place})" if place else text
