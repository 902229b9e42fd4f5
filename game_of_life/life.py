"""A figure that can be placed in a world."""

from abc import ABC, abstractmethod
from operator import index

from game_of_life.display import svg
from game_of_life.globals import ALIVE

__all__ = ["Life"]


class Life(ABC):
    """A box of cells with its top-left corner at (r, c). A subclass says which are alive."""

    def __init__(self, r: int, c: int, height: int, width: int) -> None:
        self._row, self._col = index(r), index(c)  # Only whole numbers will do.
        self._height, self._width = index(height), index(width)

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
        """Return ALIVE or DEAD for a cell, counted from the figure's own top-left corner."""

    def __str__(self) -> str:
        rows, cols = range(self.get_height()), range(self.get_width())
        return "\n".join("".join(self.get_from_figure(r, c) for c in cols) for r in rows)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at row {self.get_row()}, column {self.get_col()}>"

    def _repr_svg_(self) -> str:
        return svg.of_picture(str(self), ALIVE, type(self).__name__)  # What a notebook shows.

    def _check_inside(self, r: int, c: int) -> None:
        if not (0 <= r < self.get_height() and 0 <= c < self.get_width()):
            raise IndexError(f"({r}, {c}) is outside the figure")
