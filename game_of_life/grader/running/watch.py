"""Stop a student's code that runs on and on, and say where it was."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from types import FrameType
from typing import Final

from game_of_life.system.processes import interrupt_main_thread

_MAX_WAITS: Final = 8
_GRADER: Final = os.path.dirname(os.path.dirname(__file__))


class Stopped(BaseException):
    """It is no Exception, so that a student's `except Exception` lets it through."""

    def __init__(self, is_playing: bool) -> None:
        self.is_playing = is_playing  # It waited or drew, as a game does and a step does not.


class _Watch:
    """A process has only one. Until it is started, it stops nothing."""

    def __init__(self) -> None:
        self.folder = ""  # Where the student's files are.
        self.guesses = 0  # How often a value that we made up has decided something.
        self._deadline = self._output_left = self._waits_left = inf
        self._has_played = False

    def start(self, folder: str) -> None:
        self.folder = folder + os.sep
        signal.signal(signal.SIGINT, self._on_interrupt)
        threading.Thread(target=self._patrol, args=[time.sleep], daemon=True).start()

    @property
    def has_company(self) -> bool:
        """Say whether a thread of the student's is running, and could be changing the board."""
        return bool(self.folder) and threading.active_count() > 2

    @contextmanager
    def limit(self, seconds: float, output: float = inf) -> Iterator[None]:
        """Allow so much time and output. An outer limit is paused meanwhile."""
        start, outer = time.monotonic(), (self._deadline, self._output_left, self._waits_left)
        self._deadline, self._output_left = start + seconds, output
        self._waits_left = inf if output == inf else _MAX_WAITS
        self._has_played = False
        try:
            yield
        finally:
            self._deadline = outer[0] + time.monotonic() - start
            self._output_left, self._waits_left = outer[1:]

    def count_output(self, amount: int, is_drawing: bool = False) -> None:
        self._output_left -= amount
        self._has_played |= is_drawing
        if self._output_left < 0:
            raise Stopped(self._has_played)

    def count_wait(self, *_: object) -> None:
        """Stand in for a sleep, a key or an event."""
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit  # A game in a thread would go on behind our back.
        self._waits_left -= 1
        self._has_played = True
        if self._waits_left < 0:
            raise Stopped(is_playing=True)

    def _patrol(self, sleep: Callable[[float], None]) -> None:
        while True:
            sleep(0.02)
            if time.monotonic() > self._deadline:
                interrupt_main_thread()

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        """Stop the student's code, but never our own, nor a library that is half imported."""
        while frame and time.monotonic() > self._deadline:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            if frame.f_code.co_filename.startswith(self.folder):
                raise Stopped(self._has_played)
            frame = frame.f_back


WATCH: Final = _Watch()


@contextmanager
def each_call(tell: Callable[[FrameType], None]) -> Iterator[None]:
    """Within `with`, tell of each Python function as it starts."""

    def on_event(frame: FrameType, event: str, _: object) -> None:  # pragma: no cover
        if event == "call":
            tell(frame)

    before = sys.getprofile()
    sys.setprofile(on_event)
    try:
        yield
    finally:
        sys.setprofile(before)


def place_of(error: BaseException) -> tuple[str, int] | None:
    """Return the last file and line of the student's own that led to an exception."""
    lines = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in lines]
    theirs = [place for place in places if not place[0].startswith(_GRADER)]
    if not theirs:
        return None
    folder = WATCH.folder or os.path.dirname(theirs[0][0])
    for file, line in reversed(theirs):
        if file.startswith(folder):
            return file.removeprefix(WATCH.folder), line
    return None


def describe_error(error: BaseException) -> str:
    cause = str(error).partition("\n")[0].replace(WATCH.folder, "").rstrip(".")
    text = f"{type(error).__name__}: {cause}" if cause else type(error).__name__
    place = place_of(error)
    return text[:200] + (f" ({place[0]}, line {place[1]})" if place else "")


def describe_hang(stop: Stopped, seconds: float) -> str:
    place = place_of(stop)
    where = f", at line {place[1]} of {place[0]}" if place else ""
    return f"It was still running after {seconds:g} seconds{where}."
