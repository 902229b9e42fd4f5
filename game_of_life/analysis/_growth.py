"""Describe how quickly a pattern is growing, when we have found no end.

We are given boards whose age doubles each time. If the growth is linear, each doubling adds twice
as many cells as the one before. If it is quadratic, each doubling adds four times as many.
A chaotic pattern can grow too, but we do not report that.
"""

from itertools import pairwise
from typing import Final, Literal, NamedTuple

from game_of_life.engine import Plane

# Over two doublings, the number of added cells should be multiplied by 4 or by 16. A real pattern's
# population goes up and down as it grows, so we accept a range around each number.
_FACTORS: Final[dict[Literal["linear", "quadratic"], tuple[float, float]]] = {
    "linear": (2.8, 5.4),
    "quadratic": (7, 24),
}


class Growth(NamedTuple):
    """The growth that we measured. It does not prove that the pattern will keep growing."""

    kind: Literal["linear", "quadratic"]
    generations: tuple[int, int]
    populations: tuple[int, int]

    def __str__(self) -> str:
        (then, now), (fewer, more) = self.generations, self.populations
        how = "linearly" if self.kind == "linear" else "quadratically"
        return (
            f"still growing, about {how}: "
            f"from {fewer:,} cells at generation {then:,} to {more:,} at {now:,}"
        )


def growth_of(boards: list[Plane]) -> Growth | None:
    recent = boards[1:][-4:]  # The first leap starts from age 0, so it is not a doubling.
    gains = [later.population - earlier.population for earlier, later in pairwise(recent)]
    if len(gains) < 3 or min(gains) <= 0 or not _is_orderly(recent[-1]):
        return None
    before, last = recent[-2:]
    for kind, (least, most) in _FACTORS.items():
        if least <= gains[2] / gains[0] <= most:
            populations = before.population, last.population
            return Growth(kind, (before.generation, last.generation), populations)
    return None


def _is_orderly(board: Plane) -> bool:
    """Say whether many squares of the board are the same. In chaos, they are all different."""
    occupied, different = board.count_squares()
    return occupied > 1.25 * different
