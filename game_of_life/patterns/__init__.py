"""Classic patterns by name, and `Figure`, which turns any pattern into a `Life`.

>>> named("acorn").board.population
7
>>> print(Figure("glider", 0, 0, turns=1))
X..
X.X
XX.
"""

from game_of_life.patterns._figure import Figure
from game_of_life.patterns.lookup import named, names

__all__ = ["Figure", "named", "names"]
