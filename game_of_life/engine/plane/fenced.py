"""Store a nearly empty grid as a plane, so that no time is spent on stepping the empty space."""

from collections.abc import Hashable
from itertools import product
from typing import Self

from game_of_life.engine._grid import Grid
from game_of_life.engine.geometry import Bounds, Cell
from game_of_life.engine.limits import MAX_NUMBER
from game_of_life.engine.plane._plane import Plane
from game_of_life.engine.plane._quadtree import Node


class Fenced(Plane):
    """The cells of a grid, with its edges. Use it only for stepping and comparing."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, rule=grid.rule, generation=grid.generation)
        self._edges, self._wrap = grid.edges, grid.wrap

    @property
    def edges(self) -> Bounds:
        return self._edges

    @property
    def wrap(self) -> bool:
        return self._wrap

    @property
    def is_at_an_edge(self) -> bool:
        return not self._distance_to_edge()

    def _advance(self, count: int) -> Self:
        board = self
        while count:
            if leap := min(board._distance_to_edge(), count):
                board = board._leap(leap)
            else:
                board, leap = board._step_at_an_edge(), 1
            count -= leap
        return board

    def _distance_to_edge(self) -> int:
        """Return the distance. For that many generations, no cell can be born outside the grid."""
        if not (box := self.bounds):
            return MAX_NUMBER
        return min(
            box.top, box.left, self._edges.bottom - box.bottom, self._edges.right - box.right
        )

    def _leap(self, count: int) -> Self:
        """Step as if there were no edges."""
        return super()._advance(count)

    def _step_at_an_edge(self) -> Self:
        cells, edges = self, self._edges
        if self._wrap:
            # Copy each side's cells to just beyond the opposite side.
            for heights, widths in product((-1, 0, 1), repeat=2):
                down, right = heights * edges.height, widths * edges.width
                side = edges.widened(1).moved(-down, -right).overlap(self.bounds or edges)
                if side and (down or right):
                    cells |= self._cropped(side)._shifted(down, right)
        return cells._leap(1)._cropped(edges)

    def _fingerprint(self) -> Hashable:
        return self.bounds, super()._fingerprint()

    def _shift_from(self, earlier: Self) -> Cell | None:
        return (0, 0) if self == earlier else None  # As on a grid, only an exact repeat counts.

    def _with_root(self, root: Node, later_by: int = 0) -> Self:
        board = super()._with_root(root, later_by)
        board._edges, board._wrap = self._edges, self._wrap
        return board
