"""How a pattern ends, as data and as a sentence."""

from dataclasses import InitVar, asdict, dataclass
from functools import cached_property
from math import gcd
from typing import Any, Final, Literal, Self

from game_of_life.analysis._census import Ash, Entry, Sizes, in_words
from game_of_life.analysis._growth import Growth
from game_of_life.engine import Board, Fate
from game_of_life.engine.geometry import Cell

# A census may study this many live cells, counted in every phase. That takes some seconds.
_MAX_CELLS: Final = 400_000
_MAX_CELLS_IN_STR: Final = 60_000  # `str` should be quick, so its census studies fewer.
_MAX_KINDS_SHOWN: Final = 12


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How a pattern ends. `str` describes it in a sentence.

    `population` is the number of live cells at generation `since`. If the outcome is unknown, we
    stopped after `searched` generations. Then `population` is the number at that time, and `growth`
    describes any steady growth.
    """

    kind: Literal["dies", "still", "oscillates", "moves", "settles", "gun", "unknown"]
    population: int
    since: int | None = None
    period: int | None = None
    shift: Cell | None = None
    searched: int = 0
    growth: Growth | None = None
    # An InitVar is not a field, so this stays out of `asdict`, `repr`, `==` and pandas' tables.
    _ash: InitVar[Ash | None] = None

    def __post_init__(self, _ash: Ash | None) -> None:
        vars(self).update(_ash=_ash)  # Plain assignment fails in a frozen class.

    @classmethod
    def of_fate(cls, found: Fate, end: Board) -> Self:
        """Convert a Fate. `end` is the board at generation `since`, or where the search stopped."""
        ash = None
        if found.kind == "moves":
            ash = Ash(end.cleared(), period=1, ships=[end])
        elif found.period:
            ash = Ash(end, found.period, ships=[])
        return cls(population=end.population, _ash=ash, **vars(found))

    @cached_property
    def census(self) -> list[Entry]:
        """The objects that are left. For a gun, the spaceships that it sends in one period."""
        return list(self._count_objects(_MAX_CELLS))

    def as_dict(self) -> dict[str, Any]:
        """Return the fields and the census as plain data, just as `info --json` gives them."""
        try:
            census = [asdict(entry) for entry in self.census]
        except ValueError:  # There are too many cells to count.
            census = None
        growth = None
        if self.growth:
            growth = {
                "kind": self.growth.kind,
                "generations": list(self.growth.generations),
                "populations": list(self.growth.populations),
            }
        return {
            "kind": self.kind,
            "since": self.since,
            "period": self.period,
            "shift": list(self.shift) if self.shift else None,
            "population": self.population,
            "searched": self.searched,
            "census": census,
            "growth": growth,
        }

    def _count_objects(self, max_cells: int) -> dict[Entry, Sizes]:
        ash: Ash | None = vars(self)["_ash"]
        return ash.entries(max_cells) if ash else {}

    @cached_property
    def _quick_census(self) -> dict[Entry, Sizes]:
        """The census. It is empty if counting would take too long."""
        try:
            return self._count_objects(_MAX_CELLS_IN_STR)
        except ValueError:
            return {}

    def _objects_in_words(self) -> str:
        """Return text such as "3 blocks, 2 gliders", or "" if there is no quick census."""
        sizes = self._quick_census
        entries = list(sizes)
        objects = ", ".join(in_words(entry, sizes[entry]) for entry in entries[:_MAX_KINDS_SHOWN])
        if others := sum(entry.count for entry in entries[_MAX_KINDS_SHOWN:]):
            objects += f" and {others:,} more"
        return objects

    def __str__(self) -> str:
        objects = self._objects_in_words()
        since = f" from generation {self.since:,}" if self.since else ""
        cells = "1 cell" if self.population == 1 else f"{self.population:,} cells"
        remains = f"{cells}: {objects}" if objects else cells
        match self.kind:
            case "dies":
                return f"dies at generation {self.since:,}"
            case "still":
                return f"still life{since}, with {remains}"
            case "oscillates":
                return f"period {self.period:,}{since}, with {remains}"
            case "settles":
                return f"settles at generation {self.since:,} with {remains}"
            case "gun":
                ships = objects or "spaceships"
                return f"a gun of period {self.period:,}{since}, sending out {ships} each time"
            case "moves":
                if sum(entry.count for entry in self._quick_census) <= 1:
                    objects = f"a {objects.removeprefix('1 ') or 'spaceship'}"
                return f"{objects}{since}: {self._speed_and_direction()}"
            case _:
                unknown = f"unknown: no end found within the limit of {self.searched:,} generations"
                if self.growth:
                    return f"{unknown}; {self.growth}"
                return f"{unknown}; by then it has {cells}"

    def _speed_and_direction(self) -> str:
        """Describe a spaceship. Its speed is a fraction of c, which is one cell per generation."""
        down, right = map(abs, self.shift or (0, 0))
        cells, generations = max(down, right), self.period or 1
        common = gcd(cells, generations)
        cells, generations = cells // common, generations // common
        speed = f"{cells}c" if cells > 1 else "c"
        if generations > 1:
            speed += f"/{generations}"

        if down == right:
            way = "diagonal"
        elif down and right:
            way = "oblique"
        else:
            way = "orthogonal"
        path = Fate(kind="moves", period=self.period, shift=self.shift)
        return f"{speed} {way}, {str(path).removeprefix('moves ')}"
