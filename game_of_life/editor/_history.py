"""The past of an editor, within a limit on memory.

Life cannot run backwards, so going back means replaying from an earlier moment. Only edits must be
kept. Other moments are shortcuts, kept now and then and the first to be dropped.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.formats import Pattern

_MAX_SNAPSHOTS: Final = 1000
_MAX_BYTES: Final = 256 * 2**20


@dataclass(frozen=True)
class Snapshot:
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
    """Snapshots, oldest first, with nothing but plain steps from each to the next."""

    snapshots: tuple[Snapshot, ...] = ()

    def with_added(self, *later: Snapshot) -> "History":
        """Add snapshots, in place of any from the same tick or later."""
        snapshots = [*self.up_to(later[0].tick - 1).snapshots, *later]
        total = sum(snapshot.memory for snapshot in snapshots)
        while len(snapshots) > 2 and (len(snapshots) > _MAX_SNAPSHOTS or total > _MAX_BYTES):
            total -= snapshots.pop(_first_to_drop(snapshots)).memory
        return History(tuple(snapshots))

    def up_to(self, tick: int) -> "History":
        return History(tuple(snapshot for snapshot in self.snapshots if snapshot.tick <= tick))

    def tick_of(self, generation: int) -> int:
        """Return the last tick of a generation, which is after any edits made in it."""
        for snapshot in reversed(self.snapshots):
            reached = snapshot.moment.board.generation
            if reached <= generation:
                return snapshot.tick + generation - reached
            if snapshot.moment.before is None and not snapshot.edit:  # A pattern was opened here.
                break
        raise ValueError(f"the history begins at generation {reached}")


def _first_to_drop(snapshots: list[Snapshot]) -> int:
    """Choose the oldest shortcut; or if there is none, the oldest snapshot."""
    for index in range(1, len(snapshots) - 1):
        if snapshots[index].moment.before is not None:  # A step led to it, so it can be replayed.
            return index
    return 0
