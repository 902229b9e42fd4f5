"""Any pattern as a `Life`."""

from typing import Final

from game_of_life.engine import Board, Bounds, Plane
from game_of_life.formats import Pattern
from game_of_life.globals import ALIVE, DEAD
from game_of_life.life import Life
from game_of_life.patterns.lookup import named

# World.add_life asks for each cell of the box in turn.
_MAX_CELLS: Final = 2048 * 2048


class Figure(Life):
    """The box around a pattern's live cells, with its top-left corner at (r, c).

    The pattern is first mirrored left to right if `flip` is set, and then given `turns` quarter
    turns clockwise. It takes on the rule of the world that it joins.
    """

    def __init__(
        self, pattern: Pattern | Board | str, r: int, c: int, *, turns: int = 0, flip: bool = False
    ) -> None:
        if isinstance(pattern, str):
            pattern = named(pattern)
        board = (pattern if isinstance(pattern, Pattern) else Pattern(pattern)).board
        box = board.bounds or Bounds(0, 0, -1, -1)
        if box.height * box.width > _MAX_CELLS:
            raise ValueError(
                f"a figure of {box.width:,} by {box.height:,} cells is past the limit of "
                f"{_MAX_CELLS:,}"
            )
        shape = Plane(board).flipped() if flip else Plane(board)
        self._rows = shape.turned(turns).to_rows()
        super().__init__(r, c, len(self._rows), len(self._rows[0]) if self._rows else 0)

    def get_from_figure(self, r: int, c: int) -> str:
        self._check_inside(r, c)
        return ALIVE if self._rows[r][c] else DEAD
