"""The rule of Life, on a set of live cells. The tests compare our faster code with this.

>>> blinker = {(0, 0), (0, 1), (0, 2)}
>>> sorted(step(blinker))
[(-1, 1), (0, 1), (1, 1)]
"""

from collections import Counter

__all__ = ["step"]

Cell = tuple[int, int]


def step(alive: set[Cell]) -> set[Cell]:
    """Return the set of cells that are alive in the next generation."""
    counts = Counter[Cell]()  # The number of live neighbours that each cell has.
    for cell in alive:
        for neighbour in _neighbours(cell):
            counts[neighbour] += 1

    born = {cell for cell in counts if cell not in alive and counts[cell] == 3}
    survivors = {cell for cell in alive if counts[cell] in (2, 3)}
    return born | survivors


def _neighbours(cell: Cell) -> list[Cell]:
    row, col = cell
    square = [(r, c) for r in (row - 1, row, row + 1) for c in (col - 1, col, col + 1)]
    return [other for other in square if other != cell]
