"""Show how far a long run has come, on standard error, when a person is watching."""

import sys
import threading
import time
from typing import Final, Self

from game_of_life.engine import Board
from game_of_life.system.streams import is_terminal

_SECONDS_BETWEEN_REPORTS: Final = 0.5


class Progress:
    """Within `with`, keep a line up to date with `done`, and wipe it at the end."""

    def __init__(self, total: int, unit: str, wanted: bool = True) -> None:
        self.done, self._goal = 0, f"{total:,} {unit}"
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

    def step(self, board: Board, count: int) -> Board:
        """Step a board, in several strides if there is anyone to tell."""
        end = self.done + count
        while self.done < end:
            # Strides that grow, in powers of two, let HashLife keep most of its advantage.
            stride = 1 << max(self.done.bit_length() - 2, 8) if self._shown else count
            stride = min(stride, end - self.done)
            board = board.step(stride)
            self.done += stride
        return board

    def _report(self) -> None:
        start, line = time.monotonic(), ""
        while not self._finished.wait(_SECONDS_BETWEEN_REPORTS):
            seconds = time.monotonic() - start
            line = f"{self.done:,} of {self._goal}, {seconds:.0f} s"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line + '^C')}\r", end="", file=sys.stderr, flush=True)
