"""The earlier states of an editor, kept within a limit on memory.

Life cannot run backwards. To go back, we start from an earlier snapshot and step forward again.
So we need a snapshot after each edit. The snapshots between edits are "shortcuts": they only save
time, so we drop them first when memory is short.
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
    tick: int  # The number of steps and edits since the editor was made.
    moment: Moment
    opened: Pattern  # The pattern as it was opened, with its name and comments.
    source: str  # The file that it came from, or "" if there is none.
    is_edited: bool = False

    @cached_property
    def memory(self) -> int:
        """Estimate the size in bytes."""
        # A moment has three boards: this one, the one before it, and the cells that were born.
        boards = 3 * self.moment.board.cost().memory
        return boards + sum(digit.cost().memory for digit in self.moment.births.digits)


@dataclass(frozen=True)
class History:
    """Snapshots, oldest first. There are no edits between one snapshot and the next, only steps."""

    snapshots: tuple[Snapshot, ...] = ()

    def with_added(self, *later: Snapshot) -> "History":
        """Add snapshots. They replace any that have the same tick or a later one."""
        snapshots = [*self.up_to(later[0].tick - 1).snapshots, *later]
        total = sum(snapshot.memory for snapshot in snapshots)
        while len(snapshots) > 2 and (len(snapshots) > _MAX_SNAPSHOTS or total > _MAX_BYTES):
            dropped = snapshots.pop(_index_to_drop(snapshots))
            total -= dropped.memory
        return History(tuple(snapshots))

    @property
    def drawing(self) -> Snapshot:
        """The last snapshot that a step did not make. There is always one: we drop it last."""
        return next(each for each in reversed(self.snapshots) if each.moment.before is None)

    def up_to(self, tick: int) -> "History":
        return History(tuple(snapshot for snapshot in self.snapshots if snapshot.tick <= tick))

    def tick_of(self, generation: int) -> int:
        """Return the tick of a generation. If it was edited, return the tick of the last edit."""
        for snapshot in reversed(self.snapshots):
            earliest = snapshot.moment.board.generation
            if earliest <= generation:
                return snapshot.tick + generation - earliest
            was_just_opened = snapshot.moment.before is None and not snapshot.is_edited
            if was_just_opened:  # The snapshots before it belong to another pattern.
                break
        raise ValueError(f"the history begins at generation {earliest}")


def _index_to_drop(snapshots: list[Snapshot]) -> int:
    """Choose the oldest shortcut. If there are no shortcuts, choose the oldest snapshot."""
    for index in range(1, len(snapshots) - 1):
        if snapshots[index].moment.before is not None:  # A step made it, so we can make it again.
            return index
    return 0
