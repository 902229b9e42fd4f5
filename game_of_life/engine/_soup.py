"""Make random cells, a whole row at a time.

Suppose that each cell of a row is alive with the chance p. Toss a coin for every cell, and combine
the row with the coins:

    row & coins    the chance becomes p / 2          in binary, a 0 is inserted after the point
    row | coins    the chance becomes (1 + p) / 2    in binary, a 1 is inserted after the point

So we can reach any chance by going through its binary digits, from the last to the first. Take 3/8,
which is 0.011 in binary. We start from 0. Then | gives 0.1, | gives 0.11, and & gives 0.011.

A seed must always give the same cells, so never change the order of the tosses.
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
        is_certain = chance == 2**_DIGITS  # Digits after the point cannot make a chance of 1.
        yield row, 0, (2**cols - 1) if is_certain else bits
