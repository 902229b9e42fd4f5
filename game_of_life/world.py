"""The cells, and the record of their births."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game_of_life._terminal import NEWBORN, SURVIVOR, paint
from game_of_life.engine import Board, Grid
from game_of_life.globals import ALIVE, DEAD, MAX_COLS, MAX_ROWS
from game_of_life.stats import Stats
from game_of_life.utils import clear_screen

if TYPE_CHECKING:
    from game_of_life.life import Life

__all__ = ["World"]


class World:
    """A board that changes over time. By default it is empty, 11 by 11, with dead edges."""

    def __init__(self, board: Board | None = None) -> None:
        if not isinstance(board, Board | None):
            raise TypeError(f"expected a board, such as a pattern's .board, not {type(board)}")
        self._board = Grid(MAX_ROWS, MAX_COLS) if board is None else board
        self._previous = self._board - self._board
        self._stats = self._blank_stats()

    def print(self) -> None:
        """Clear the screen, then print the rows and a ruler."""
        lines = str(self).splitlines()
        clear_screen()
        if frame := self._board._frame():
            for row, line in enumerate(lines, frame.top):
                cells = enumerate(line, frame.left)
                print(paint((symbol, self._colour(symbol, row, col)) for col, symbol in cells))
        print("=" * (frame.width if frame else 1))

    def has_world_changed(self) -> bool:
        """Compare this generation with the one before, or at first with an empty world."""
        return self._board != self._previous

    def stats(self) -> Stats:
        return self._stats

    def add_life(self, life: "Life | None") -> bool:
        """Stamp a figure's whole box, dead cells too, and clip whatever overhangs the edge."""
        if life is None:
            return False
        box: dict[str, list[tuple[int, int]]] = {ALIVE: [], DEAD: []}
        for r in range(life.get_height()):
            for c in range(life.get_width()):
                cell, state = (life.get_row() + r, life.get_col() + c), life.get_from_figure(r, c)
                if state not in box:
                    raise ValueError(f"get_from_figure must return ALIVE or DEAD, not {state!r}")
                if self._board._covers(cell):
                    box[state].append(cell)
        self._board = (self._board - box[DEAD]) | box[ALIVE]
        return True

    def update(self) -> None:
        """Advance one generation and record each birth."""
        self._previous, self._board = self._board, self._board.step()
        for row, col in self._board - self._previous:
            self.stats().record(row, col, 1)

    def __getitem__(self, cell: tuple[int, int]) -> bool:
        return cell in self._board

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Yield the live cells in reading order."""
        return iter(self._board)

    def __str__(self) -> str:
        return "\n".join(self._board._picture()).translate({ord("0"): DEAD, ord("1"): ALIVE})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._board!r})"

    def _blank_stats(self) -> Stats:
        board = self._board
        return Stats(board.rows, board.cols) if isinstance(board, Grid) else Stats(None, None)

    def _colour(self, symbol: str, row: int, col: int) -> str:
        if symbol == DEAD:
            return ""
        # Nothing is born of an empty world: its first cells were placed.
        return NEWBORN if self._previous and (row, col) not in self._previous else SURVIVOR
