"""What a run adds up to: which objects are left, how it ends, and how often cells were born.

>>> from game_of_life.patterns import named
>>> print(outcome(named("b-heptomino").board))
settles at generation 148 with 28 cells: 3 blocks, 2 gliders, 1 ship
>>> census(named("t-tetromino").board.step(9))
[Entry(name='blinker', apgcode='xp2_7', count=4)]
"""

from game_of_life.analysis._census import Entry
from game_of_life.analysis._outcome import Outcome
from game_of_life.analysis._search import census, outcome

__all__ = ["Entry", "Outcome", "census", "outcome"]
