"""Show a progress bar during a long run, if standard error is a terminal."""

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
    """Inside a `with` block, a bar shows how far `done` has got. It is erased at the end."""

    def __init__(self, total: int, unit: str, wanted: bool = True) -> None:
        self.done = 0
        self._total, self._unit = total, unit
        self._shown = wanted and is_terminal(sys.stderr)
        self._finished = threading.Event()
        # We use a thread, so that the seconds still count up during one long HashLife step.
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
        """Step a board. If the bar is shown, take several smaller jumps, so that the bar moves."""
        end = self.done + count
        while self.done < end:
            jump = end - self.done
            if self._shown:  # HashLife stays fast if the jumps are powers of two that grow.
                exponent = max(self.done.bit_length() - 2, 8)
                jump = min(jump, 2**exponent)
            board = board.step(jump)
            self.done += jump
        return board

    def _report(self) -> None:
        start, line = time.monotonic(), ""
        while not self._finished.wait(_SECONDS_BETWEEN_REPORTS):
            seconds = time.monotonic() - start
            bar = "#" * (_BAR_WIDTH * self.done // max(self._total, 1))
            counts = f"{self.done:,} of {self._total:,} {self._unit}, {seconds:.0f} s"
            line = f"[{bar.ljust(_BAR_WIDTH, '.')}] {counts}"
            # We cannot erase a line that wraps. Leave room for the "^C" that Ctrl-C prints too.
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            line = line[: columns - len("^C ")]
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            spaces = " " * len(line + "^C")
            print(f"\r{spaces}\r", end="", file=sys.stderr, flush=True)
