"""A rectangle of cells that is to be placed on a board."""

from typing import NamedTuple

from game_of_life.engine import Board, Bounds, Plane, Rule
from game_of_life.engine.geometry import Cell


class Stamp(NamedTuple):
    """Live cells, with the numbers of dead rows or columns above, left of, below and right of them.

    Only a copied rectangle has such margins.
    """

    cells: Plane
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)

    @classmethod
    def copied_from(cls, board: Board, box: Bounds) -> "Stamp":
        cells = Plane(board.cropped(box))
        if not (live := cells.bounds):
            raise ValueError("that rectangle has no live cells")
        above, below = live.top - box.top, box.bottom - live.bottom
        left, right = live.left - box.left, box.right - live.right
        return cls(cells, (above, left, below, right))

    def turned(self, quarters: int) -> "Stamp":
        above, left, below, right = self.margins
        for _ in range(quarters % 4):  # Clockwise, what was on the left goes above.
            above, left, below, right = left, below, right, above
        return Stamp(self.cells.turned(quarters), (above, left, below, right))

    def flipped(self) -> "Stamp":
        above, left, below, right = self.margins
        return Stamp(self.cells.flipped(), (above, right, below, left))

    def stepped(self, count: int, rule: Rule) -> "Stamp":
        later = self.cells.with_rule(rule).step(count)
        if not later:
            raise ValueError(f"that pattern has no live cells left after {count:,} steps")
        return Stamp(later, self.margins)

    def placed_on(self, board: Board, corner: Cell, erase: bool = False) -> tuple[Board, int]:
        """Add the cells from a top-left corner, and count those that fall outside the grid.

        With `erase`, the whole rectangle is replaced, dead cells too, as `World.add_life` does.
        """
        if not (live := self.cells.bounds):
            return board, 0
        (row, col), (above, left, below, right) = corner, self.margins
        cells = self.cells.moved(row + above - live.top, col + left - live.left)
        kept = cells.cropped(board.edges) if board.edges else cells
        if erase:
            height, width = above + live.height + below, left + live.width + right
            board -= board.cropped((row, col, row + height - 1, col + width - 1))
        return board | kept, cells.population - kept.population


def rectangle_between(corner: Cell, opposite: Cell) -> Bounds:
    top, bottom = sorted((corner[0], opposite[0]))
    left, right = sorted((corner[1], opposite[1]))
    return Bounds(top, left, bottom, right)
