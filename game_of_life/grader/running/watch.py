"""Stop a student's Python when it runs for too long, and say where it was.

Limits count processor time, so that a busy machine gives the same verdicts as an idle one.
Code that only waits uses none, so a much longer limit by the clock stands behind each.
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

from game_of_life.system.processes import interrupt_main_thread

_MAX_WAITS: Final = 8  # Where output is limited, so are sleeps, keys and events.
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
        self.has_played = False  # It waited or drew, as a game does and a step does not.
        self.made_up: set[str] = set()  # The things of ours that gave it a value.

    @property
    def is_out_of_time(self) -> bool:
        if time.process_time() > self.processor_deadline:
            return True
        return time.monotonic() > self.clock_deadline


class Stopped(BaseException):
    """It is no Exception, so that a student's `except Exception` lets it through."""

    def __init__(self, limit: Limit) -> None:
        self.is_playing = limit.has_played
        self.has_printed_too_much = limit.output > limit.max_output


class Watch:
    """Watches the code in one folder. Until it is started, it interrupts nothing."""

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

    @contextmanager
    def limit(self, seconds: float, max_output: float = inf) -> Iterator[Limit]:
        """Allow so much time and output. An outer limit is paused meanwhile."""
        outer, inner = self._limit, Limit(seconds, max_output)
        processor_start, clock_start = time.process_time(), time.monotonic()
        self._limit = inner
        try:
            yield inner
        finally:
            outer.processor_deadline += time.process_time() - processor_start
            outer.clock_deadline += time.monotonic() - clock_start
            outer.made_up |= inner.made_up
            self._limit = outer

    def note_made_up(self, source: str) -> None:
        self._limit.made_up.add(source)

    def count_output(self, amount: int, is_drawing: bool = False) -> None:
        self._limit.output += amount
        self._limit.has_played |= is_drawing
        if self._limit.output > self._limit.max_output:
            raise Stopped(self._limit)

    def count_wait(self, *_: object) -> None:
        """Stand in for a sleep, a key or an event."""
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit  # A game in a thread would go on changing the board.
        self._limit.waits += 1
        self._limit.has_played = True
        if self._limit.max_output < inf and self._limit.waits > _MAX_WAITS:
            raise Stopped(self._limit)

    def _keep_time(self, sleep: Callable[[float], None]) -> None:
        while True:
            sleep(0.02)
            if self._limit.is_out_of_time:
                interrupt_main_thread()

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        """Stop the student's code, but never our own, nor a library that is half imported."""
        while frame and self._limit.is_out_of_time:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            if frame.f_code.co_filename.startswith(self._scratch):
                raise Stopped(self._limit)
            frame = frame.f_back

    def file_of(self, code: CodeType | None) -> str:
        """Name the student's file that some code is in. If it is in none, return ""."""
        file = code.co_filename if code else ""
        if file.startswith(self.folder) and not file.startswith(_GRADER):
            return file.removeprefix(self.folder)
        return ""

    def place_of(self, error: BaseException) -> str:
        """Name the last line of the student's own that led to an exception, if any did."""
        place = ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            if file := self.file_of(frame.f_code):
                place = f"{file}, line {line}"
        return place

    def describe_error(self, error: BaseException) -> str:
        text = type(error).__name__
        cause = str(error).partition("\n")[0]
        if isinstance(error, ImportError):
            cause = cause.removesuffix(f" ({error.path})")  # That is a path of the teacher's.
        if cause := cause.replace(self.folder, "").rstrip("."):
            text = f"{text}: {cause}"[:200]
        place = self.place_of(error)
        return f"{text} ({place})" if place else text

    def describe_timeout(self, stop: Stopped, seconds: float) -> str:
        text = f"It was still running after {seconds:g} seconds"
        place = self.place_of(stop)
        return f"{text} ({place})." if place else f"{text}."


@contextmanager
def on_each(wanted: str, tell: Callable[[FrameType, object], None]) -> Iterator[None]:
    """Within `with`, tell of each Python function's "call", or of its "return" and the value."""

    def on_event(frame: FrameType, event: str, value: object) -> None:  # pragma: no cover
        if event == wanted:
            tell(frame, value)

    before = sys.getprofile()
    sys.setprofile(on_event)
    try:
        yield
    finally:
        sys.setprofile(before)
