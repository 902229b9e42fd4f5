"""Spaceships that have left the rest of a pattern behind, and where they will be."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from game_of_life.analysis._objects import clusters
from game_of_life.engine import Board, fate
from game_of_life.engine.geometry import Cell, enclose
from game_of_life.engine.sketch import may_be_ship

# Cells are gathered by squares of this side, so that a ship's loose sparks stay with it.
_TILE: Final = 4
MAX_PERIOD: Final = 100  # A Cordership's is 96, and few ships have a longer one.
_MAX_CELLS: Final = 2000  # A larger group is far more likely to be ash than to be a ship.
# In microseconds or so, as all work is counted.
_WORK_OF_A_SKETCH: Final = 10  # For each generation.
_WORK_OF_GROUPING: Final = 8  # For each cell.


class Ship(NamedTuple):
    """One spaceship, or several in close formation, as seen in one generation."""

    phases: list[list[Cell]]  # Counted from `corner`.
    shift: Cell  # In one period.
    corner: Cell = (0, 0)

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def velocity(self) -> tuple[float, float]:
        return self.shift[0] / self.period, self.shift[1] / self.period


def flown(ships: list[Ship], generations: int) -> list[Cell]:
    """Return the ships' cells that much later; or earlier, had they always been flying."""
    cells = []
    for phases, (down, right), (top, left) in ships:
        laps, phase = divmod(generations, len(phases))
        cells += [
            (top + laps * down + row, left + laps * right + col) for row, col in phases[phase]
        ]
    return cells


class Spotter:
    """Tells ships from everything else, and remembers each shape that it has seen."""

    def __init__(self, board: Board, max_period: int = MAX_PERIOD) -> None:
        self._empty, self._max_period = board.cleared(), max_period
        self._known: dict[frozenset[Cell], Ship | None] = {}
        self.work = 0  # In the units of Board.cost.

    def escapers(self, board: Board) -> list[Ship]:
        """Look in from each side, and take the ships that come before anything else."""
        groups, found = list(self._groups(board)), {}
        boxes = [enclose((*cell, *cell) for cell in group) or (0, 0, 0, 0) for group in groups]
        for side in range(4):  # Top, left, bottom, right.
            for _, at in sorted(
                ((box[side], at) for at, box in enumerate(boxes)), reverse=side > 1
            ):
                if not (ship := self._as_ship(groups[at])):
                    break
                found[at] = ship
        return list(found.values())

    def fleet(self, board: Board) -> list[Ship] | None:
        """Return a board's ships, or None if it has anything else on it."""
        ships = []
        for group in self._groups(board):
            if not (ship := self._as_ship(group)):
                return None
            ships.append(ship)
        return ships

    def _groups(self, board: Board) -> Iterator[list[Cell]]:
        self.work += _WORK_OF_GROUPING * board.population
        tiles = defaultdict(list)
        for row, col in board:
            tiles[row // _TILE, col // _TILE].append((row, col))
        for cluster in clusters(tiles, 1):
            yield [cell for tile in cluster for cell in tiles[tile]]

    def _as_ship(self, cells: list[Cell]) -> Ship | None:
        if len(cells) > _MAX_CELLS:
            return None
        top, left = min(cells)
        shape = frozenset((row - top, col - left) for row, col in cells)
        if shape not in self._known:
            self._known[shape] = self._fly(shape)
        ship = self._known[shape]
        return ship and ship._replace(corner=(top, left))

    def _fly(self, shape: frozenset[Cell]) -> Ship | None:
        self.work += _WORK_OF_A_SKETCH * self._max_period
        if not may_be_ship(shape, self._empty.rule, self._max_period):
            return None
        alone = self._empty | shape
        found = fate(alone, self._max_period)
        self.work += found.searched * alone.cost().work
        if found.kind == "moves" and found.shift and found.since == alone.generation:
            return Ship(list(map(list, islice(alone.generations(), found.period))), found.shift)
        return None
