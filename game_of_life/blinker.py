"""The smallest oscillator."""

from game_of_life.globals import ALIVE, BLINKER_HEIGHT, BLINKER_WIDTH
from game_of_life.life import Life

__all__ = ["Blinker"]


class Blinker(Life):
    """Three cells in a column, with the top one at (r, c).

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
