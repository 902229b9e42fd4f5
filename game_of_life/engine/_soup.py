"""Random cells, a whole row at a time.

Toss a coin for every cell of a row. Combining the row with the coins by & halves each cell's
chance of being alive, from p to p / 2, and by | takes it to (1 + p) / 2. In binary, the first puts
a 0 just after the point and the second a 1. So to reach a chance of 0.011, or three eighths, start
from nothing and work through its digits from the last: | gives 0.1, | gives 0.11, & gives 0.011.

A seed must always give the same cells, so the order of the tosses is fixed for good.
"""

from collections.abc import Iterator
from random import Random
from typing import Final

from game_of_life.engine.geometry import Strip

_DIGITS: Final = 24


def soup(rows: int, cols: int, density: float, seed: int | None) -> Iterator[Strip]:
    random, chance = Random(seed), round(density * 2**_DIGITS)
    for row in range(rows):
        bits = 0
        for digit in range(_DIGITS):
            coins = random.getrandbits(cols)
            bits = (bits | coins) if (chance >> digit) & 1 else (bits & coins)
        is_certain = chance == 2**_DIGITS  # No digits after the point spell 1.
        yield row, 0, (2**cols - 1) if is_certain else bits
