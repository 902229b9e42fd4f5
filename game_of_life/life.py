"""A figure that can be placed in a world."""

from abc import ABC, abstractmethod
from operator import index

from game_of_life.globals import ALIVE

__all__ = ["Life"]


class Life(ABC):
    """A box of cells with its top-left corner at (r, c). A subclass says which are alive."""

    def __init__(self, r: int, c: int, height: int, width: int) -> None:
        self._row = index(r)  # index() refuses all but whole numbers.
        self._col = index(c)
        self._height = index(height)
        self._width = index(width)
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
        """Return ALIVE or DEAD for a cell, counted from the figure's own top-left corner."""

    def _check_inside(self, r: int, c: int) -> None:
        if not (0 <= r < self.get_height() and 0 <= c < self.get_width()):
            raise IndexError(f"({r}, {c}) is outside the figure")

    # The rest lets print() and notebooks show a figure.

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

    def _repr_svg_(self) -> str:
        from game_of_life.display import svg  # Only a notebook asks for a picture.

        return svg.of_picture(str(self), ALIVE, type(self).__name__)

    def _repr_html_(self) -> str:
        from game_of_life.display import svg

        return svg.as_img(self._repr_svg_().encode(), repr(self))
