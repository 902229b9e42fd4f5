"""Find the spaceships that have left a pattern, and work out where they will be."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from game_of_life.analysis._objects import box_around, clusters
from game_of_life.engine import Board, fate
from game_of_life.engine.geometry import Cell
from game_of_life.engine.sketch import may_be_ship

# Cells are grouped by tiles of this width, so that a loose cell near a ship stays with the ship.
_TILE: Final = 4
MAX_PERIOD: Final = 100  # Few ships have a longer period than the Cordership, which has 96.
_MAX_CELLS: Final = 2000  # A larger group is much more likely to be ash than a ship.
# One unit of work takes about a microsecond.
_WORK_PER_QUICK_STEP: Final = 10  # For each generation in `may_be_ship`.
_WORK_PER_CELL_GROUPED: Final = 8


class Ship(NamedTuple):
    """One spaceship, or several that fly close together."""

    phases: list[list[Cell]]  # The cells of each phase, counted from `corner`.
    shift: Cell  # How far it moves in one period.
    corner: Cell = (0, 0)

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def velocity(self) -> tuple[float, float]:
        return self.shift[0] / self.period, self.shift[1] / self.period


def flown(ships: list[Ship], generations: int) -> list[Cell]:
    """Return the ships' cells after some generations. A negative number flies them backward."""
    cells = []
    for phases, (down, right), (top, left) in ships:
        periods, phase = divmod(generations, len(phases))
        top, left = top + periods * down, left + periods * right
        cells += [(top + row, left + col) for row, col in phases[phase]]
    return cells


class Spotter:
    """Decides which groups of cells are ships. It remembers each shape that it has seen."""

    def __init__(self, board: Board, max_period: int = MAX_PERIOD) -> None:
        self._empty, self._max_period = board.cleared(), max_period
        self._known: dict[frozenset[Cell], Ship | None] = {}
        self.work = 0  # In the units of Board.cost.

    def escapers(self, board: Board) -> list[Ship]:
        """Return the outermost ships. Look in from each side, until something is not a ship."""
        groups = list(self._groups(board))
        boxes = list(map(box_around, groups))
        found = {}
        for side in range(4):  # Top, left, bottom, right.
            positions = [(box[side], at) for at, box in enumerate(boxes)]
            for _, at in sorted(positions, reverse=side > 1):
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
        self.work += _WORK_PER_CELL_GROUPED * board.population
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
        """Step a shape alone. It is a ship if it comes back in another place."""
        self.work += _WORK_PER_QUICK_STEP * self._max_period
        if not may_be_ship(shape, self._empty.rule, self._max_period):
            return None
        alone = self._empty | shape
        found = fate(alone, self._max_period)
        self.work += found.searched * alone.cost().work
        if found.kind == "moves" and found.shift and found.since == alone.generation:
            return Ship(list(map(list, islice(alone.generations(), found.period))), found.shift)
        return None
