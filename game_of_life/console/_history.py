"""The past of a sandbox, within a bound on memory.

Life cannot run backwards, so going back means replaying from an earlier moment. Only edits must be
kept. Other moments are shortcuts, kept now and then and the first to be dropped.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine._tally import Tally

__all__ = ["History", "Moment"]

_MAX_MOMENTS: Final = 1000
_MAX_BYTES: Final = 256 * 2**20


@dataclass(frozen=True)
class Moment:
    """A board, and all that the sandbox knows about it."""

    board: Board
    counted_from: int  # The generation from which `births` counts.
    births: Tally = field(default_factory=Tally)
    before: Board | None = None  # The generation before; None at the start and after an edit.
    tick: int = 0  # Steps and edits since the start.

    @cached_property
    def born(self) -> Board:
        return self.board - (self.board if self.before is None else self.before)

    @property
    def deaths(self) -> int:
        if self.before is None:
            return 0
        return self.before.population + self.born.population - self.board.population

    @cached_property
    def weight(self) -> int:
        # Three boards: this one, the one before, and the births between them.
        return 3 * self.board._weight() + sum(plane._weight() for plane in self.births.planes)


@dataclass(frozen=True)
class History:
    """Moments, oldest first, with nothing but plain steps from each to the next."""

    moments: tuple[Moment, ...]

    def keeping(self, moment: Moment) -> "History":
        moments = [*self.moments, moment]
        weight = sum(each.weight for each in moments)
        while len(moments) > 2 and (len(moments) > _MAX_MOMENTS or weight > _MAX_BYTES):
            shortcuts = (i for i in range(1, len(moments) - 1) if moments[i].before is not None)
            weight -= moments.pop(next(shortcuts, 0)).weight
        return History(tuple(moments))

    def up_to(self, tick: int) -> "History":
        return History(tuple(moment for moment in self.moments if moment.tick <= tick))

    def tick_of(self, generation: int) -> int:
        """Return the last tick of a generation, which is after any edits made in it."""
        earlier = [moment for moment in self.moments if moment.board.generation <= generation]
        if not earlier:
            raise ValueError(f"the history begins at generation {self.moments[0].board.generation}")
        return earlier[-1].tick + generation - earlier[-1].board.generation
