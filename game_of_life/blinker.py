"""A blinker is a line of three cells. At each step it turns between vertical and horizontal."""

from game_of_life.globals import ALIVE, BLINKER_HEIGHT, BLINKER_WIDTH
from game_of_life.life import Life

__all__ = ["Blinker"]


class Blinker(Life):
    """Three live cells in a column. The top cell is at row `r` and column `c`.

    >>> print(Blinker(4, 5))
    X
    X
    X
    """

    def __init__(self, r: int, c: int) -> None:
        super().__init__(r, c, BLINKER_HEIGHT, BLINKER_WIDTH)

    def get_from_figure(self, r: int, c: int) -> str:
        self._check_inside(r, c)
        return ALIVE
