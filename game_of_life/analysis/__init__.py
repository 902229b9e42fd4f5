"""Study a whole run: how it ends, which objects are left, and how often cells were born.

A census is a count of the objects on a board. The ash is what is left when a pattern has settled.
The phases of an object are its shapes in each generation of its period.

>>> from game_of_life.analysis import census, outcome
>>> from game_of_life.patterns import named
>>> print(outcome(named("b-heptomino").board))
settles at generation 148 with 28 cells: 3 blocks, 2 gliders, 1 ship
>>> census(named("t-tetromino").board.step(9))
[Entry(name='blinker', apgcode='xp2_7', count=4)]
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Entry", "Outcome", "census", "outcome"]

if TYPE_CHECKING:
    from game_of_life.analysis._census import Entry
    from game_of_life.analysis._outcome import Outcome
    from game_of_life.analysis._search import census, outcome
else:

    def __getattr__(name: str) -> object:
        """Import the search on first use, so that a plain run starts without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}._search"), name)


def __dir__() -> list[str]:
    return __all__
