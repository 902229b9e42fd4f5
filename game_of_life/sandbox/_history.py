"""The past of a sandbox, within a bound on memory.

Life cannot run backwards, so going back means replaying from an earlier moment. Only edits must be
kept. Other moments are shortcuts, kept now and then and the first to be dropped.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment

_MAX_STOPS: Final = 1000
_MAX_BYTES: Final = 256 * 2**20


class Stop(NamedTuple):
    tick: int  # Steps and edits since the start.
    moment: Moment
    memory: int


@dataclass(frozen=True)
class History:
    """Stops, oldest first, with nothing but plain steps from each to the next."""

    stops: tuple[Stop, ...] = ()

    def keeping(self, tick: int, moment: Moment) -> "History":
        # Three boards: this one, the one before, and the births between them.
        memory = 3 * moment.board.cost().memory
        memory += sum(digit.cost().memory for digit in moment.births.digits)
        stops = [*self.stops, Stop(tick, moment, memory)]
        total = sum(stop.memory for stop in stops)
        while len(stops) > 2 and (len(stops) > _MAX_STOPS or total > _MAX_BYTES):
            shortcuts = (i for i in range(1, len(stops) - 1) if stops[i].moment.before is not None)
            total -= stops.pop(next(shortcuts, 0)).memory
        return History(tuple(stops))

    def up_to(self, tick: int) -> "History":
        return History(tuple(stop for stop in self.stops if stop.tick <= tick))

    def tick_of(self, generation: int) -> int:
        """Return the last tick of a generation, which is after any edits made in it."""
        for tick, moment, _ in reversed(self.stops):
            if moment.board.generation <= generation:
                return tick + generation - moment.board.generation
        raise ValueError(f"the history begins at generation {moment.board.generation}")
