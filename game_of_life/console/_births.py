"""Hand a tally of births over to `Stats`."""

from game_of_life.engine import Board
from game_of_life.engine._tally import Tally
from game_of_life.stats import Stats
from game_of_life.world import World

__all__ = ["as_stats"]


def as_stats(births: Tally, board: Board) -> Stats:
    """Return what `World.update` would have recorded, with one call for each cell's total."""
    stats = World(board).stats()
    record = stats.record
    for row, start, counts in births.strips():
        for col, count in enumerate(counts, start):
            if count:
                record(row, col, count)
    return stats
