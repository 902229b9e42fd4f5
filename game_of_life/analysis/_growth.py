"""Say how a pattern with no end is growing, from generations that are each twice the last.

If the population grows in step with time, each doubling adds twice as many cells as the one before;
if with its square, four times as many. An explosion of chaos grows too, and is not spoken of.
"""

from itertools import pairwise
from typing import Final, Literal, NamedTuple

from game_of_life.engine import Plane

# How many times the last doubling's gain is that of the last but two: ideally 4, or 16. A puffer's
# population swings about its trend, so each has some room. Between them, we cannot tell.
_FACTORS: Final[dict[Literal["linear", "quadratic"], tuple[float, float]]] = {
    "linear": (2.8, 5.4),
    "quadratic": (7, 24),
}


class Growth(NamedTuple):
    """What was measured, which is no proof of what comes after."""

    kind: Literal["linear", "quadratic"]
    generations: tuple[int, int]
    populations: tuple[int, int]

    def __str__(self) -> str:
        (then, now), (fewer, more) = self.generations, self.populations
        return (
            f"still growing, about {'linearly' if self.kind == 'linear' else 'quadratically'}: "
            f"from {fewer:,} cells at generation {then:,} to {more:,} at {now:,}"
        )


def growth_of(boards: list[Plane]) -> Growth | None:
    recent = boards[1:][-4:]  # The first leap is no doubling.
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
    """A machine fills space with copies of what it has made. In chaos, no two squares are alike."""
    occupied, different = board.count_squares()
    return occupied > 1.25 * different
