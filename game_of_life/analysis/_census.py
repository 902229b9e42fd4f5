"""Count and name the objects on a board that is known to repeat."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import islice
from operator import or_
from typing import Final, NamedTuple

from game_of_life.analysis._objects import box_around, clusters, split
from game_of_life.analysis.ships import MAX_PERIOD
from game_of_life.engine import Board, Plane, Rule, fate
from game_of_life.engine.geometry import Cell
from game_of_life.patterns import apgcodes

_LONGEST_CODE_SHOWN: Final = 24  # A longer apgcode appears only in the JSON.
_MAX_CELLS_CACHED: Final = 20  # Nearly every object that a soup leaves is this small.
_PLURALS: Final = {
    "loaf": "loaves",
    "half-bakery": "half-bakeries",
    "big S": "big S's",
    "tub with tail": "tubs with tail",
    "trans-boat with tail": "trans-boats with tail",
    "block on cap": "blocks on cap",
    "table on table": "tables on table",
}

# The fewest and the most cells that an object has, over all its phases.
Sizes = tuple[int, int]
# The apgcode and the sizes of each object in a group of cells.
_Objects = list[tuple[str, Sizes]]


@dataclass(frozen=True)
class Entry:
    """One kind of object, and how many there are. `name` is None unless the object is common."""

    name: str | None
    apgcode: str
    count: int

    def __str__(self) -> str:
        if not self.apgcode.startswith("xs"):  # Only a still life's code shows its size.
            return in_words(self, None)
        size = len(list(apgcodes.decode(self.apgcode)))
        return in_words(self, (size, size))


def in_words(entry: Entry, sizes: Sizes | None) -> str:
    """Give an entry's count and name. For an object with no name, give its kind and size."""
    name = entry.name or _kind_of(entry.apgcode)
    if entry.count != 1:
        name = _PLURALS.get(name, name + "s")
    words = f"{entry.count:,} {name}"
    if entry.name:
        return words
    if sizes:
        fewest, most = sizes
        if fewest == most:
            words += f" of {most:,} {'cell' if most == 1 else 'cells'}"
        else:
            verb = "varies" if entry.count == 1 else "vary"
            words += f" that {verb} between {fewest:,} and {most:,} cells"
        if entry.count > 1:
            words += " each"
    if len(entry.apgcode) <= _LONGEST_CODE_SHOWN:
        words += f" ({entry.apgcode})"
    return words


def _kind_of(code: str) -> str:
    letter, period = code[1], apgcodes.period_of(code)
    if letter == "s":
        return "still life"
    return f"period-{period} {'oscillator' if letter == 'p' else 'spaceship'}"


def _name_of(code: str, rule: Rule) -> str | None:
    """Return an object's name. Under another rule, it must have the same phases as in Conway's."""
    name = apgcodes.NAMES.get(code)
    if name and rule != Rule():
        conways = Plane(apgcodes.decode(code))
        pairs = zip(conways.generations(), conways.with_rule(rule).generations(), strict=True)
        if any(theirs ^ ours for theirs, ours in islice(pairs, apgcodes.period_of(code) + 1)):
            return None
    return name


class Ash(NamedTuple):
    """Everything that a census counts: a board that repeats, and the ships that have left it."""

    board: Board
    period: int
    ships: list[Board | list[Cell]]

    def entries(self, max_cells: int) -> dict[Entry, Sizes]:
        counter = _ObjectCounter(self.board.rule, max_cells)
        counter.add_ships(self.ships)
        if self.board:
            counter.add_board(self.board, self.period)
        return counter.entries()


class _ObjectCounter:
    """Counts objects, and studies each different shape only once."""

    def __init__(self, rule: Rule, max_cells: int) -> None:
        self._plane = Plane(rule=rule)
        self._counts = Counter[str]()
        self._sizes: dict[str, Sizes] = {}
        self._known: dict[frozenset[Cell], _Objects] = {}
        self._cells_studied = 0
        self._max_cells = max_cells

    def entries(self) -> dict[Entry, Sizes]:
        rule = self._plane.rule
        entries = [Entry(_name_of(code, rule), code, count) for code, count in self._counts.items()]
        # The commonest come first. Among equals, those with a name come first, in order of name.
        entries.sort(key=lambda entry: (-entry.count, not entry.name, entry.name or entry.apgcode))
        return {entry: self._sizes[entry.apgcode] for entry in entries}

    def add_ships(self, ships: Iterable[Board | Collection[Cell]]) -> None:
        for ship in ships:
            self._count_work(len(ship))
            self._add(self._objects_on_the_plane(set(ship)))

    def add_board(self, board: Board, period: int) -> None:
        """Count a board that is exactly the same again after `period` generations."""
        if board.wrap and period > 1:
            board, period = self._without_ships(board, period)
        self._count_work_of_period(board, period)
        # If two things ever come within two cells of each other, one may depend on the other.
        ever_alive = reduce(or_, islice(board.generations(), period))
        alive = set(board)
        for region in clusters(ever_alive, 2, board):
            top, left, bottom, right = box_around(region).widened(2)
            if board.covers((top, left)) and board.covers((bottom, right)):  # No edge is near.
                self._add(self._objects_on_the_plane(region & alive))
            else:
                self._add(self._objects(board.cleared(), region & alive))

    def _without_ships(self, torus: Board, period: int) -> tuple[Board, int]:
        """Count the ships that fly around a torus. Return the rest of the board, and its period.

        In time, a ship's path passes near many objects, so they would all seem to be one object.
        """

        @cache
        def is_ship(shape: frozenset[Cell]) -> bool:
            found = fate(self._plane | shape, MAX_PERIOD)
            return found.kind == "moves" and not found.since

        ships, rest = [], torus
        for cells in clusters(torus, 2, torus):
            flat = _unwrapped(cells, cells, torus)
            if is_ship(frozenset(_moved_to_origin(flat)[0])):
                ships.append(flat)
                rest -= cells
        if not rest:  # There is nothing for the ships to hit.
            self.add_ships(ships)
            return rest, 1
        self._count_work_of_period(torus, period)
        rest_period = fate(rest, period).period or 1
        # If the ships never touch the rest, then the two parts always add up to the whole.
        runs = torus.generations(), rest.generations(), (torus - rest).generations()
        generations = islice(zip(*runs, strict=True), period + 1)
        never_touch = all(whole == one ^ other for whole, one, other in generations)
        if never_touch and rest.step(rest_period) == rest:
            self.add_ships(ships)
            return rest, rest_period
        return torus, period

    def _add(self, objects: Iterable[tuple[str, Sizes]]) -> None:
        for code, sizes in objects:
            self._counts[code] += 1
            seen = sizes + self._sizes.get(code, sizes)
            self._sizes[code] = min(seen), max(seen)

    def _objects_on_the_plane(self, cells: set[Cell]) -> _Objects:
        shape = frozenset(_moved_to_origin(cells)[0])
        if shape in self._known:
            return self._known[shape]
        if len(shape) > _MAX_CELLS_CACHED:
            objects = list(self._objects(self._plane, shape))
        else:
            objects, cells_studied = _study_small_shape(shape, self._plane.rule, self._max_cells)
            self._count_work(cells_studied)  # Even if it was cached, so that every run is the same.
        self._known[shape] = objects
        return objects

    def study_alone(self, shape: frozenset[Cell]) -> tuple[_Objects, int]:
        """Return a shape's objects, and the number of cells that we have studied so far."""
        return list(self._objects(self._plane, shape)), self._cells_studied

    def _objects(self, empty: Board, cells: Iterable[Cell]) -> Iterator[tuple[str, Sizes]]:
        phases, shift = self._phases(empty | cells)
        objects = split(phases, shift, empty)
        for part in objects:
            if len(objects) > 1:
                phases, shift = self._phases(empty | part)
            ever_alive = set[Cell]().union(*phases)
            flat = [_unwrapped(cells, ever_alive, empty) for cells in phases]
            sizes = [len(cells) for cells in phases]
            yield apgcodes.encode(flat, any(shift)), (min(sizes), max(sizes))

    def _phases(self, board: Board) -> tuple[list[set[Cell]], Cell]:
        """Return the phases of a repeating board, and how far it moves in one period."""
        phases = [set(board)]
        shape, (top, left) = _moved_to_origin(phases[0])
        while True:
            self._count_work(len(phases[-1]) + 5)
            board = board.step()
            cells = set(board)
            new_shape, (row, col) = _moved_to_origin(cells)
            if cells == phases[0] or (new_shape == shape and not board.edges):
                return phases, (row - top, col - left)
            phases.append(cells)

    def _count_work_of_period(self, board: Board, period: int) -> None:
        """Count the work of stepping through a period. Studying one cell takes about 40 units."""
        self._count_work(board.population // 4 + period * board.cost().work // 40)

    def _count_work(self, cells: int) -> None:
        self._cells_studied += cells
        if self._cells_studied > self._max_cells:
            raise ValueError(
                f"this census is past the limit of {self._max_cells:,} cells, counting every phase"
            )


@lru_cache(maxsize=500)
def _study_small_shape(shape: frozenset[Cell], rule: Rule, max_cells: int) -> tuple[_Objects, int]:
    """Every soup leaves blocks and blinkers, so we remember small shapes for the next census."""
    return _ObjectCounter(rule, max_cells).study_alone(shape)


def _moved_to_origin(cells: set[Cell]) -> tuple[set[Cell], Cell]:
    """Return cells moved to (0, 0), and the corner that they were moved from."""
    top, left = box_around(cells or [(0, 0)])[:2]
    return {(row - top, col - left) for row, col in cells}, (top, left)


def _unwrapped(cells: set[Cell], ever_alive: set[Cell], board: Board) -> set[Cell]:
    """Move an object on a torus so that it crosses no edge. Put the edges in its widest gaps."""
    if not (board.wrap and board.edges):
        return cells
    sizes, starts = (board.edges.height, board.edges.width), []
    for axis, size in enumerate(sizes):
        used = sorted({cell[axis] for cell in ever_alive})
        gaps = [(at - before) % size for before, at in zip(used[-1:] + used, used, strict=False)]
        starts.append(used[gaps.index(max(gaps))])
    return {((row - starts[0]) % sizes[0], (col - starts[1]) % sizes[1]) for row, col in cells}
