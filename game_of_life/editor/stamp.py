"""A rectangle of cells that is ready to be placed on a board."""

from typing import NamedTuple

from game_of_life.engine import Board, Bounds, Plane, Rule
from game_of_life.engine.geometry import Cell


class Stamp(NamedTuple):
    """Some live cells, and the margins of dead cells around them.

    The margins are the numbers of dead rows or columns above, on the left, below and on the right.
    They are all 0 unless the stamp was copied from a board.
    """

    cells: Plane
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)

    @classmethod
    def copied_from(cls, board: Board, box: Bounds) -> "Stamp":
        cells = Plane(board.cropped(box))
        live = cells.bounds
        if live is None:
            raise ValueError("that rectangle has no live cells")
        above, below = live.top - box.top, box.bottom - live.bottom
        left, right = live.left - box.left, box.right - live.right
        return cls(cells, (above, left, below, right))

    def turned(self, quarters: int) -> "Stamp":
        above, left, below, right = self.margins
        for _ in range(quarters % 4):  # In a clockwise turn, the left margin goes to the top.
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
        """Add the live cells to a board, with the stamp's top-left corner at `corner`.

        With `erase`, copy the dead cells too, as `World.add_life` does.
        Return the new board, and the number of live cells that did not fit on it.
        """
        if not board.wrap:
            return self._placed_without_wrapping(board, corner, erase)
        # Slide the torus until the corner is at (0, 0), place the stamp there, and slide it back.
        row, col = corner
        placed, lost = self._placed_without_wrapping(board.moved(-row, -col), (0, 0), erase)
        return placed.moved(row, col), lost

    def _placed_without_wrapping(
        self, board: Board, corner: Cell, erase: bool
    ) -> tuple[Board, int]:
        live = self.cells.bounds
        if live is None:
            return board, 0
        row, col = corner
        above, left, below, right = self.margins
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
