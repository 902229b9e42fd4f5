"""Turn any pattern into a `Life`, so that it can be added to a `World`."""

from typing import Final

from game_of_life.engine import Board, Bounds, Plane
from game_of_life.formats import Pattern
from game_of_life.globals import ALIVE, DEAD
from game_of_life.life import Life
from game_of_life.patterns.lookup import named

# World.add_life asks for every cell of a figure, live or dead. A larger figure would be too slow.
_MAX_CELLS: Final = 2048 * 2048


class Figure(Life):
    """The rectangle around a pattern's live cells, with its top-left corner at (r, c).

    If `flip` is true, the pattern is first mirrored from left to right. Then it is turned clockwise
    by `turns` quarter turns. In a world, it follows the world's rule and not its own.
    """

    def __init__(
        self, pattern: Pattern | Board | str, r: int, c: int, *, turns: int = 0, flip: bool = False
    ) -> None:
        if isinstance(pattern, str):
            pattern = named(pattern)
        if not isinstance(pattern, Pattern):
            pattern = Pattern(pattern)  # This raises TypeError unless it is given a board.
        board = pattern.board
        box = board.bounds or Bounds(0, 0, -1, -1)
        if box.height * box.width > _MAX_CELLS:
            raise ValueError(
                f"a figure of {box.width:,} by {box.height:,} cells is past the limit of "
                f"{_MAX_CELLS:,}"
            )
        shape = Plane(board).flipped() if flip else Plane(board)
        self._rows = shape.turned(turns).to_rows()
        width = len(self._rows[0]) if self._rows else 0
        super().__init__(r, c, len(self._rows), width)

    def get_from_figure(self, r: int, c: int) -> str:
        self._check_inside(r, c)
        return ALIVE if self._rows[r][c] else DEAD
