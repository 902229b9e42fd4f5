"""A glider is a pattern that moves. Every four steps, it goes one cell down and one cell right."""

from typing import Final

from game_of_life.globals import ALIVE, DEAD, GLIDER_SIZE
from game_of_life.life import Life

__all__ = ["Glider"]

_FIGURE: Final = (
    (DEAD, ALIVE, DEAD),
    (DEAD, DEAD, ALIVE),
    (ALIVE, ALIVE, ALIVE),
)


class Glider(Life):
    """Five live cells in a 3 by 3 square. Its top-left corner is at row `r` and column `c`.

    >>> print(Glider(0, 0))
    .X.
    ..X
    XXX
    """

    def __init__(self, r: int, c: int) -> None:
        super().__init__(r, c, GLIDER_SIZE, GLIDER_SIZE)

    def get_from_figure(self, r: int, c: int) -> str:
        self._check_inside(r, c)
        return _FIGURE[r][c]
