"""The end of a pattern, as data and in plain words."""

from dataclasses import InitVar, asdict, dataclass
from functools import cached_property
from math import gcd
from typing import Any, Final, Literal, Self

from game_of_life.analysis._census import Ash, Entry, Sizes, in_words
from game_of_life.analysis._growth import Growth
from game_of_life.engine import Board, Fate
from game_of_life.engine.geometry import Cell

# A census may study this many live cells, added up over every phase, which takes some seconds.
# The census in `str` is only a remark, so it may study fewer.
_MAX_CELLS, _CELLS_FOR_A_SENTENCE = 400_000, 60_000
_MAX_KINDS_SHOWN: Final = 12


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """The end of a pattern. `str` gives it in plain words.

    `population` is that at generation `since`. If the outcome is unknown, it is that after
    `searched` generations, which is as far as we looked, and `growth` tells of any steady growth.
    """

    kind: Literal["dies", "still", "oscillates", "moves", "settles", "gun", "unknown"]
    population: int
    since: int | None = None
    period: int | None = None
    shift: Cell | None = None
    searched: int = 0
    growth: Growth | None = None
    # An InitVar is no field, so these two stay out of `asdict`, `repr`, `==` and pandas' tables.
    _fate: InitVar[Fate] = Fate(kind="unknown")  # noqa: RUF009
    _ash: InitVar[Ash | None] = None

    def __post_init__(self, _fate: Fate, _ash: Ash | None) -> None:
        vars(self).update(_fate=_fate, _ash=_ash)  # A frozen class refuses plain assignment.

    @property
    def whole_repeat(self) -> Fate:
        """What `fate` would answer, which knows only exact repeats of the whole board."""
        found: Fate = vars(self)["_fate"]
        return found

    @classmethod
    def of_fate(cls, found: Fate, end: Board) -> Self:
        """`end` is the board at the fate's `since`, or else where its search stopped."""
        ash = None
        if found.period:
            ash = (
                Ash(end.cleared(), 1, [end])
                if found.kind == "moves"
                else Ash(end, found.period, [])
            )
        return cls(population=end.population, _fate=found, _ash=ash, **vars(found))

    @cached_property
    def census(self) -> list[Entry]:
        """The objects that are left; of a gun, the spaceships that it sends in one period."""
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
        """The census, or nothing if it would keep a person waiting."""
        try:
            return self._count_objects(_CELLS_FOR_A_SENTENCE)
        except ValueError:
            return {}

    def __str__(self) -> str:
        sizes = self._quick_census
        entries = list(sizes)
        objects = ", ".join(in_words(entry, sizes[entry]) for entry in entries[:_MAX_KINDS_SHOWN])
        if others := sum(entry.count for entry in entries[_MAX_KINDS_SHOWN:]):
            objects += f" and {others:,} more"
        since = f" from generation {self.since:,}" if self.since else ""
        cells = f"{self.population:,} cell{'s' * (self.population != 1)}"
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
                if sum(entry.count for entry in entries) <= 1:
                    objects = f"a {objects.removeprefix('1 ') or 'spaceship'}"
                return f"{objects}{since}: {self._course()}"
            case _:
                unknown = f"unknown: no end found within the limit of {self.searched:,} generations"
                if self.growth:
                    return f"{unknown}; {self.growth}"
                return f"{unknown}; by then it has {cells}"

    def _course(self) -> str:
        down, right = map(abs, self.shift or (0, 0))
        cells, generations = max(down, right), self.period or 1
        common = gcd(cells, generations)
        cells, generations = cells // common, generations // common
        speed = f"{cells if cells > 1 else ''}c{f'/{generations}' if generations > 1 else ''}"
        way = "diagonal" if down == right else "oblique" if down and right else "orthogonal"
        path = Fate(kind="moves", period=self.period, shift=self.shift)
        return f"{speed} {way}, {str(path).removeprefix('moves ')}"
