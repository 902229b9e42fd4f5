"""The cells, the rule that changes them, and the record of their births."""

from collections.abc import Iterator
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self

from game_of_life.display.terminal import NEWBORN, SURVIVOR, paint
from game_of_life.engine import Board, Grid
from game_of_life.globals import ALIVE, DEAD, MAX_COLS, MAX_ROWS
from game_of_life.stats import Stats
from game_of_life.utils import clear_screen

if TYPE_CHECKING:  # Life is only named here, never made, so only the type checker imports it.
    from game_of_life.life import Life

__all__ = ["World"]


class World:
    """A board that changes over time. By default it is empty, 11 by 11, with dead edges.

    A board is like a set of live cells, each a (row, col): `a | b` has the cells of both, and
    `a - b` has those of `a` that are not in `b`.
    """

    def __init__(self, board: Board | None = None, *, stats: Stats | None = None) -> None:
        if board is None:
            board = Grid(MAX_ROWS, MAX_COLS)
        _check_is_board(board)
        if stats is None:
            stats = _stats_for(board)
        _check_room(stats, board)

        self._board = board
        self._stats = stats
        # Cells from before the last step, and those put in by hand. All others are newborn.
        self._old_cells = board
        # The generation before this one. After a load or an edit, there is none.
        self._previous: Board | None = board.cleared()

    @property
    def board(self) -> Board:
        """The cells as they are now. A board never changes, so it is safe to keep."""
        return self._board

    @board.setter
    def board(self, board: Board) -> None:
        """Step to the next generation of the current board, or else load another board."""
        _check_is_board(board)
        if board.follows(self._board):
            self._previous = self._board
            self._old_cells = self._board
        else:
            _check_room(self.stats(), board)
            self._previous = None
            self._old_cells = board
        self._board = board

    def stats(self) -> Stats:
        return self._stats

    def update(self) -> None:
        """Advance one generation by the rule of Life, and record each birth."""
        board = self.board
        rule = board.rule
        born = board.dead_cells_with_neighbours(rule.birth)  # In Conway's rule: exactly 3.
        survivors = board.live_cells_with_neighbours(rule.survival)  # In Conway's rule: 2 or 3.

        self.board = board.followed_by(born | survivors)  # Every other cell is now dead.
        stats = self.stats()
        for row, col in born:
            stats.record(row, col, 1)

    def has_world_changed(self) -> bool:
        """Compare this generation with the one before, or at first with an empty world.

        After a load or an edit, the answer is True until the next step.
        """
        return self._board != self._previous

    def add_life(self, life: "Life | None") -> bool:
        """Stamp a figure's whole box, dead cells too, and clip whatever overhangs the edge."""
        if life is None:
            return False
        if not hasattr(life, "get_from_figure"):
            raise TypeError(f"expected a Life, such as Figure(pattern, r, c), not {type(life)}")

        live_cells = []
        dead_cells = []
        for r in range(life.get_height()):
            for c in range(life.get_width()):
                state = life.get_from_figure(r, c)
                if state not in (ALIVE, DEAD):
                    raise ValueError(f"get_from_figure must return ALIVE or DEAD, not {state!r}")
                cell = (life.get_row() + r, life.get_col() + c)
                if not self._board.covers(cell):
                    continue
                if state == ALIVE:
                    live_cells.append(cell)
                else:
                    dead_cells.append(cell)
        self._board = (self._board - dead_cells) | live_cells
        self._old_cells |= live_cells
        return True

    def print(self) -> None:
        """Clear the screen, then print the rows and a ruler. The newborn have their own colour."""
        clear_screen()
        # All of a grid; on the plane, the box around the live cells.
        frame = self._board.edges or self._board.bounds
        if frame is None:
            print("=")
            return

        newborn = set(self._board - self._old_cells)
        for row, line in enumerate(str(self._board).splitlines(), start=frame.top):
            pieces = []
            for col, symbol in enumerate(line, start=frame.left):
                if symbol == DEAD:
                    pieces.append((symbol, ""))
                elif (row, col) in newborn:
                    pieces.append((symbol, NEWBORN))
                else:
                    pieces.append((symbol, SURVIVOR))
            print(paint(pieces))
        print("=" * frame.width)

    # The rest lets Python's own syntax, NumPy and notebooks work with a World.

    def __getitem__(self, cell: tuple[int, int]) -> bool:
        return self._board[cell]

    def __setitem__(self, cell: tuple[int, int], alive: bool | str) -> None:
        """Set one cell, as in `world[r, c] = True`. This is not a birth, and not a step."""
        if alive not in (True, False, ALIVE, DEAD):
            raise ValueError(f"a cell is True or False, or ALIVE or DEAD, not {alive!r}")
        if not self._board.covers(cell):
            raise IndexError(f"{cell} is outside the grid")

        should_live = alive in (True, ALIVE)
        if self._board[cell] != should_live:
            self._board = self._board ^ [cell]  # ^ turns a dead cell alive, and a live one dead.
            self._old_cells |= [cell]
            self._previous = None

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

    def _repr_html_(self) -> str:
        return self._board._repr_html_()


def _stats_for(board: Board) -> Stats:
    if board.edges is None:
        return Stats(None, None)
    return Stats(board.edges.height, board.edges.width)


def _check_is_board(board: object) -> None:
    if not isinstance(board, Board):
        raise TypeError(f"expected a board, such as a pattern's .board, not {type(board)}")


def _check_room(stats: Stats, board: Board) -> None:
    """Refuse a Stats that is too small, since it would miss births and not say so."""
    if isinstance(stats, type) or not hasattr(stats, "record"):
        raise TypeError(f"expected an object such as Stats(), not {stats!r}")
    # A class that was written for the assignment tells no size, and is 11 by 11.
    rows, cols = stats._size if isinstance(stats, Stats) else (MAX_ROWS, MAX_COLS)
    if board.edges is None:
        if rows is not None or cols is not None:
            raise ValueError("the Stats is too small: the plane needs Stats(None, None)")
        return
    height, width = board.edges.height, board.edges.width
    if (rows is not None and rows < height) or (cols is not None and cols < width):
        raise ValueError(f"the Stats is too small: this board needs Stats({height}, {width})")
