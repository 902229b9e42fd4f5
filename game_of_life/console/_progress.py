"""Show the progress of a long run, on standard error, when a person is watching."""

import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Final, Self, TypeVar

from game_of_life.engine import Board
from game_of_life.system.streams import is_terminal

_SECONDS_BETWEEN_REPORTS: Final = 0.5
_BAR_WIDTH: Final = 20

_Item = TypeVar("_Item")


class Progress:
    """Within `with`, keep a line up to date with `done`, and erase it at the end."""

    def __init__(self, total: int, unit: str, wanted: bool = True) -> None:
        self.done = 0
        self._total, self._unit = total, unit
        self._shown = wanted and is_terminal(sys.stderr)
        self._finished = threading.Event()
        # A thread, because one HashLife step can be long and cannot report from within.
        self._reporter = threading.Thread(target=self._report, daemon=True)

    def __enter__(self) -> Self:
        if self._shown:
            self._reporter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        if self._shown:
            self._reporter.join()

    def count_one(self) -> None:
        self.done += 1

    def counting(self, items: Iterable[_Item]) -> Iterator[_Item]:
        for item in items:
            self.count_one()
            yield item

    def step(self, board: Board, count: int) -> Board:
        """Step a board, in several parts if the progress is shown."""
        end = self.done + count
        while self.done < end:
            # HashLife stays fast if the parts are powers of two, and grow.
            part = 1 << max(self.done.bit_length() - 2, 8) if self._shown else count
            part = min(part, end - self.done)
            board = board.step(part)
            self.done += part
        return board

    def _report(self) -> None:
        start, line = time.monotonic(), ""
        while not self._finished.wait(_SECONDS_BETWEEN_REPORTS):
            seconds = time.monotonic() - start
            bar = "#" * (_BAR_WIDTH * self.done // max(self._total, 1))
            line = f"{self.done:,} of {self._total:,} {self._unit}, {seconds:.0f} s"
            line = f"[{bar:.<{_BAR_WIDTH}}] {line}"
            # A line that wrapped could not be erased. Ctrl-C adds "^C" to it.
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            line = line[: columns - len("^C ")]
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line + '^C')}\r", end="", file=sys.stderr, flush=True)
