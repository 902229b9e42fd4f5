"""Random cells."""

from collections.abc import Iterator
from random import Random
from typing import Final

from game_of_life.engine import Bounds
from game_of_life.engine._geometry import Strip

__all__ = ["soup"]

_PRECISION: Final = 24


def soup(box: Bounds, density: float = 1 / 3, seed: int | None = None) -> Iterator[Strip]:
    """Fill a rectangle, each cell alive with the chance `density`."""
    random = Random(seed)
    chance = round(density * 2**_PRECISION)
    for row in range(box.top, box.bottom + 1):
        # With coin flips, | takes a chance p to (1 + p) / 2 and & takes it to p / 2. So each
        # round puts one more binary digit in front of the chance, for a whole row at once.
        bits = 0
        for digit in range(_PRECISION):
            coins = random.getrandbits(box.width)
            bits = bits | coins if chance >> digit & 1 else bits & coins
        yield row, box.left, (1 << box.width) - 1 if chance >> _PRECISION else bits
