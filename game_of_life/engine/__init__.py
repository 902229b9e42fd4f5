"""Boards, and the rules that step them. The engine does not use the screen or any file.

>>> from game_of_life.engine import Plane
>>> glider = Plane([(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)])
>>> glider.step(4_000_000).bounds
Bounds(top=1000000, left=1000000, bottom=1000002, right=1000002)
>>> print(fate(glider))
moves 1 down and 1 right every 4 generations
>>> print(Grid(3, 5, [(1, 1), (1, 2), (1, 3)]).step())
..X..
..X..
..X..
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game_of_life.engine._board import Board
from game_of_life.engine._grid import Grid
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.repeats import Fate, fate

__all__ = ["Board", "Bounds", "Fate", "Grid", "Plane", "Rule", "fate"]

if TYPE_CHECKING:
    from game_of_life.engine.plane import Plane
else:

    def __getattr__(name: str) -> type:
        """Import `Plane` on first use, so that a game on a grid starts more quickly."""
        if name != "Plane":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.plane").Plane


def __dir__() -> list[str]:
    return __all__
