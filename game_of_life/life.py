"""A Life object is a small pattern that you can add to a World. We call it a figure."""

import operator
from abc import ABC, abstractmethod

from game_of_life._support import LifeSupport

__all__ = ["Life"]


class Life(LifeSupport, ABC):  # LifeSupport lets a notebook draw a figure.
    """A rectangle of cells. Its top-left corner is at row `r` and column `c` of the world.

    This class is abstract, so you cannot use it directly. Write a subclass, such as Glider, that
    says which cells are alive.
    """

    def __init__(self, r: int, c: int, height: int, width: int) -> None:
        # operator.index(x) raises TypeError if x is not an integer. Otherwise it returns x.
        self._row = operator.index(r)
        self._col = operator.index(c)
        self._height = operator.index(height)
        self._width = operator.index(width)
        if height < 0 or width < 0:
            raise ValueError(f"a figure cannot be {height} high and {width} wide")

    def get_row(self) -> int:
        return self._row

    def get_col(self) -> int:
        return self._col

    def get_height(self) -> int:
        return self._height

    def get_width(self) -> int:
        return self._width

    @abstractmethod
    def get_from_figure(self, r: int, c: int) -> str:
        """Return ALIVE or DEAD for one cell. Here (0, 0) is the top-left cell of the figure."""

    def _check_inside(self, r: int, c: int) -> None:
        if not (0 <= r < self.get_height() and 0 <= c < self.get_width()):
            raise IndexError(f"({r}, {c}) is outside the figure")

    # Python calls the methods below to show a figure, as in `print(figure)`.

    def __str__(self) -> str:
        lines = []
        for r in range(self.get_height()):
            line = ""
            for c in range(self.get_width()):
                line += self.get_from_figure(r, c)
            lines.append(line)
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at row {self.get_row()}, column {self.get_col()}>"
