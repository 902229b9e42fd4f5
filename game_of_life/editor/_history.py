"""The past of an editor, within a bound on memory.

Life cannot run backwards, so going back means replaying from an earlier moment. Only edits must be
kept. Other moments are shortcuts, kept now and then and the first to be dropped.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.formats import Pattern

_MAX_STOPS: Final = 1000
_MAX_BYTES: Final = 256 * 2**20


@dataclass(frozen=True)
class Stop:
    tick: int  # Steps and edits since the editor was made.
    moment: Moment
    opened: Pattern
    edit: int = 0  # The serial number of the latest edit to that pattern, if there is one.

    @cached_property
    def memory(self) -> int:
        # Three boards: this one, the one before, and the births between them.
        boards = 3 * self.moment.board.cost().memory
        return boards + sum(digit.cost().memory for digit in self.moment.births.digits)


@dataclass(frozen=True)
class History:
    """Stops, oldest first, with nothing but plain steps from each to the next."""

    stops: tuple[Stop, ...] = ()

    def keeping(self, *later: Stop) -> "History":
        """Add stops, in the place of any that are as late."""
        stops = [*self.up_to(later[0].tick - 1).stops, *later]
        total = sum(stop.memory for stop in stops)
        while len(stops) > 2 and (len(stops) > _MAX_STOPS or total > _MAX_BYTES):
            shortcuts = (i for i in range(1, len(stops) - 1) if stops[i].moment.before is not None)
            total -= stops.pop(next(shortcuts, 0)).memory
        return History(tuple(stops))

    def up_to(self, tick: int) -> "History":
        return History(tuple(stop for stop in self.stops if stop.tick <= tick))

    def tick_of(self, generation: int) -> int:
        """Return the last tick of a generation, which is after any edits made in it."""
        for stop in reversed(self.stops):
            reached = stop.moment.board.generation
            if reached <= generation:
                return stop.tick + generation - reached
            if stop.moment.before is None and not stop.edit:  # Before this is another pattern.
                break
        raise ValueError(f"the history begins at generation {reached}")
