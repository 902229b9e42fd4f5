"""The cells, and the record of their births."""

from collections.abc import Iterator
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self

from game_of_life.display.terminal import print_cells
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
        if board is None:
            board = Grid(MAX_ROWS, MAX_COLS)
        if not isinstance(board, Board):
            raise TypeError(f"expected a board, such as a pattern's .board, not {type(board)}")
        self._board = board
        self._previous = board - board  # The same board, with nothing on it.
        edges = board.edges
        self._stats = Stats(edges.height, edges.width) if edges else Stats(None, None)

    @property
    def board(self) -> Board:
        """The cells as they are now. A board never changes, so it is safe to keep."""
        return self._board

    def stats(self) -> Stats:
        return self._stats

    def add_life(self, life: "Life | None") -> bool:
        """Stamp a figure's whole box, dead cells too, and clip whatever overhangs the edge."""
        if life is None:
            return False
        if not hasattr(life, "get_from_figure"):
            raise TypeError(f"expected a Life, such as Figure(pattern, r, c), not {type(life)}")
        box: dict[str, list[tuple[int, int]]] = {ALIVE: [], DEAD: []}
        for r in range(life.get_height()):
            for c in range(life.get_width()):
                cell, state = (life.get_row() + r, life.get_col() + c), life.get_from_figure(r, c)
                if state not in box:
                    raise ValueError(f"get_from_figure must return ALIVE or DEAD, not {state!r}")
                if self._board.covers(cell):
                    box[state].append(cell)
        self._board = (self._board - box[DEAD]) | box[ALIVE]
        return True

    def update(self) -> None:
        """Advance one generation and record each birth.

        `step()` applies the rule of Life. To read that rule in ten lines, see lessons/rule.py.
        """
        self._previous, self._board = self._board, self._board.step()
        for row, col in self._board - self._previous:
            self.stats().record(row, col, 1)

    def has_world_changed(self) -> bool:
        """Compare this generation with the one before, or at first with an empty world."""
        return self._board != self._previous

    def print(self) -> None:
        """Clear the screen, then print the rows and a ruler."""
        # Nothing is born of an empty world: its first cells were placed.
        newborn = (bool(self._previous) and cell not in self._previous for cell in self._board)
        clear_screen()
        print_cells(str(self._board), ALIVE, newborn)

    # The rest lets Python's own syntax, NumPy and notebooks work with a World.

    def __getitem__(self, cell: tuple[int, int]) -> bool:
        return self._board[cell]

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Yield the live cells in reading order."""
        return iter(self._board)

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._board!r})"

    def __copy__(self) -> Self:
        return deepcopy(self)  # So that the copy counts its own births.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._board.__array__(dtype, copy)

    def _repr_svg_(self) -> str:
        return self._board._repr_svg_()
