"""The World holds the cells, applies the rule of Life to them, and records each birth."""

from collections.abc import Iterator
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Self

from game_of_life.display.terminal import NEWBORN, SURVIVOR, paint
from game_of_life.engine import Board, Grid
from game_of_life.globals import ALIVE, DEAD, MAX_COLS, MAX_ROWS
from game_of_life.stats import Stats
from game_of_life.utils import clear_screen

# This file uses Life only in a type hint, so Python can skip the import.
if TYPE_CHECKING:
    from game_of_life.life import Life

__all__ = ["World"]


class World:
    """A World keeps its cells in a board. The default board is an empty 11 by 11 Grid.

    A board works like a set of live cells. Each cell is a pair, (row, col).
    `a | b` is a new board with the cells that are in `a` or in `b`.
    `a - b` is a new board with the cells that are in `a` but not in `b`.
    """

    def __init__(self, board: Board | None = None, *, stats: Stats | None = None) -> None:
        if board is None:
            board = Grid(MAX_ROWS, MAX_COLS)
        _check_is_board(board)
        if stats is None:
            stats = _make_stats_for(board)
        _check_stats_size(stats, board)

        self._board = board
        self._stats = stats
        # has_world_changed() compares the current board with the previous board.
        # Before the first step, it compares with an empty board.
        self._previous_board: Board | None = board.cleared()
        # World.print() uses two colours: one for old cells, and one for newborn cells.
        # At the start, every live cell is old.
        self._old_cells = board

    def update(self) -> None:
        """Move to the next generation by the rule of Life, and record each birth."""
        board = self.board
        rule = board.rule
        born = board.dead_cells_with_neighbours(rule.birth)  # In Conway's rule: exactly 3.
        survivors = board.live_cells_with_neighbours(rule.survival)  # In Conway's rule: 2 or 3.

        live_cells = born | survivors
        # followed_by() makes a board with these live cells, and adds 1 to the generation number.
        next_board = board.followed_by(live_cells)
        self.board = next_board  # This also saves the old board. See @board.setter below.

        stats = self.stats()
        for row, col in born:
            stats.record(row, col, 1)

    def has_world_changed(self) -> bool:
        """Return True if this generation is different from the previous one.

        After you set a cell or replace the board yourself, the answer is True until the next step.
        """
        if self._previous_board is None:
            return True
        return self._board != self._previous_board

    def stats(self) -> Stats:
        return self._stats

    def add_life(self, life: "Life | None") -> bool:
        """Copy all the cells of a figure into the world, including its dead cells.

        Cells outside the world are ignored. Return False if `life` is None.
        """
        if life is None:
            return False
        is_a_class = isinstance(life, type)  # A common mistake is to write add_life(Glider).
        if is_a_class or not hasattr(life, "get_from_figure"):
            raise TypeError(
                f"expected a Life object, such as Glider(r, c) or Figure(board, r, c), not {life!r}"
            )

        live_cells = []
        dead_cells = []
        for r in range(life.get_height()):
            for c in range(life.get_width()):
                state = life.get_from_figure(r, c)
                if state not in (ALIVE, DEAD):
                    raise ValueError(f"get_from_figure must return ALIVE or DEAD, not {state!r}")
                cell = (life.get_row() + r, life.get_col() + c)
                if not self._board.covers(cell):  # The cell is outside the board.
                    continue
                if state == ALIVE:
                    live_cells.append(cell)
                else:
                    dead_cells.append(cell)
        self._board = (self._board - dead_cells) | live_cells
        self._old_cells = self._old_cells | live_cells  # These cells were placed, not born.
        return True

    def print(self) -> None:
        """Clear the screen, print the rows, and then print a line of = signs.

        Cells that were just born have a different colour.
        """
        clear_screen()
        # Choose the area to print. For a Grid, print everything inside its edges.
        area = self._board.edges
        if area is None:
            # A Plane has no edges, so print only the area that has live cells.
            area = self._board.bounds
        if area is None:  # The board is a Plane with no live cells.
            print("=")
            return

        newborn_cells = set(self._board - self._old_cells)
        lines = str(self._board).splitlines()
        for row, line in enumerate(lines, start=area.top):
            symbols_and_colours = []
            for col, symbol in enumerate(line, start=area.left):
                if symbol == DEAD:
                    colour = ""
                elif (row, col) in newborn_cells:
                    colour = NEWBORN
                else:
                    colour = SURVIVOR
                symbols_and_colours.append((symbol, colour))
            print(paint(symbols_and_colours))
        print("=" * area.width)

    @property
    def board(self) -> Board:
        """The cells as they are now. A step makes a new board, and never changes an old one."""
        return self._board

    @board.setter
    def board(self, board: Board) -> None:
        """Python calls this method when you write `world.board = board`."""
        _check_is_board(board)
        if board.follows(self._board):
            # The new board is the next generation, so the world is taking a normal step.
            self._previous_board = self._board
            self._old_cells = self._board
        else:
            # This is not a step. For example, the new board may come from a file.
            _check_stats_size(self.stats(), board)
            self._previous_board = None
            self._old_cells = board
        self._board = board

    # Python calls the methods below for `world[r, c]`, `for cell in world` and `print(world)`.

    def __getitem__(self, cell: tuple[int, int]) -> bool:
        return self._board[cell]

    def __setitem__(self, cell: tuple[int, int], alive: bool | str) -> None:
        """Set one cell, as in `world[r, c] = True`. Stats does not count this as a birth."""
        if alive not in (True, False, ALIVE, DEAD):
            raise ValueError(f"a cell must be True or False, or ALIVE or DEAD, not {alive!r}")
        if not self._board.covers(cell):
            raise IndexError(f"{cell} is outside the grid")

        should_live = alive in (True, ALIVE)
        if self._board[cell] == should_live:
            return
        if should_live:
            self._board = self._board | [cell]
            self._old_cells = self._old_cells | [cell]  # This cell was placed, not born.
        else:
            self._board = self._board - [cell]
        self._previous_board = None

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Give the live cells row by row, from left to right."""
        return iter(self._board)

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._board!r})"

    # The copy module, NumPy and Jupyter notebooks call the methods below. You can skip them.

    def __copy__(self) -> Self:
        return deepcopy(self)  # The copy needs its own Stats.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._board.__array__(dtype, copy)

    def _repr_svg_(self) -> str:
        return self._board._repr_svg_()

    def _repr_html_(self) -> str:
        return self._board._repr_html_()


def _make_stats_for(board: Board) -> Stats:
    """Return a new Stats that has the same size as the board."""
    if board.edges is None:
        return Stats(None, None)
    return Stats(board.edges.height, board.edges.width)


def _check_is_board(board: object) -> None:
    if not isinstance(board, Board):
        raise TypeError(
            "expected a board, such as Grid(20, 30), Grid.from_rows(rows) or "
            f'named("glider").board, not {type(board).__name__}'
        )


def _check_stats_size(stats: Stats, board: Board) -> None:
    """Raise an error if the Stats is too small to record every birth on this board."""
    is_a_class = isinstance(stats, type)  # A common mistake is to write stats=Stats.
    if is_a_class or not hasattr(stats, "record"):
        raise TypeError(f"expected an object such as Stats(), not {stats!r}")

    if isinstance(stats, Stats):
        # We read a private name here, because Stats has no public method that gives its size.
        rows, cols = stats._size
    else:
        # The user wrote their own class for stats. We assume that it has the default size.
        rows, cols = MAX_ROWS, MAX_COLS

    if board.edges is None:
        if rows is not None or cols is not None:
            raise ValueError("the Stats is too small: a Plane needs Stats(None, None)")
        return
    height, width = board.edges.height, board.edges.width
    too_few_rows = rows is not None and rows < height
    too_few_cols = cols is not None and cols < width
    if too_few_rows or too_few_cols:
        raise ValueError(f"the Stats is too small: this board needs Stats({height}, {width})")
