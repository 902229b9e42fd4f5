"""A world that can be edited, can jump ahead and can go back."""

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from game_of_life.console._births import as_stats
from game_of_life.console._history import History, Moment
from game_of_life.console._reshaping import blank_like, move_onto, size_of
from game_of_life.engine import Board, Bounds, Plane
from game_of_life.engine._geometry import Cell
from game_of_life.engine._limits import check_coordinates, check_generation
from game_of_life.engine._tally import Tally
from game_of_life.formats._rulestring import rulestring
from game_of_life.patterns import Figure
from game_of_life.stats import Stats
from game_of_life.world import World

if TYPE_CHECKING:
    from game_of_life.life import Life

__all__ = ["Sandbox"]

# In the units of Board._work. Counting work, not time, makes a script repeat exactly.
_WORK_TO_TALLY: Final = 2_500_000
_WORK_BETWEEN_SHORTCUTS: Final = 20_000


class Sandbox(World):
    """Each change is worked out on the side and then adopted whole, so Ctrl-C cannot tear it."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.now = Moment(board, counted_from=board.generation)
        self._history = History((self.now,))

    @property
    def board(self) -> Board:
        return self.now.board

    def status(self) -> str:
        board = self.board
        return (
            f"generation {board.generation}  population {board.population}  "
            f"+{self.now.born.population} -{self.now.deaths}  {rulestring(board)}"
        )

    def stats(self) -> Stats:
        """Return a copy of the birth counts."""
        return as_stats(self.now.births, self.board)

    def update(self) -> None:
        self.advance(1)

    def advance(self, count: int, patience: int = _WORK_TO_TALLY) -> None:
        """Step ahead. If tallying would take more work than `patience`, restart the count."""
        check_generation(self.board.generation + count)
        self._adopt(*_played(self.now, self._history, count, patience))

    def back(self, count: int, patience: int = _WORK_TO_TALLY) -> int:
        """Undo up to `count` steps and edits, and return how many there were to undo."""
        count = min(count, self.now.tick - self._history.moments[0].tick)
        if count:
            self._return_to(self.now.tick - count, patience)
        return count

    def go_to(self, generation: int) -> None:
        if generation >= self.board.generation:
            self.advance(generation - self.board.generation)
        else:
            self._return_to(self._history.tick_of(generation), _WORK_TO_TALLY)

    def add_life(self, life: "Life | None") -> bool:
        scratch = World(self.board)
        added = scratch.add_life(life)
        self.edit(scratch._board)
        return added

    def place(self, pattern: Board, corner: Cell) -> int:
        """Stamp a pattern as `add_life` does, and return how many live cells were clipped."""
        figure = Figure(pattern, *corner)
        box = pattern.bounds or Bounds(0, 0, 0, 0)
        down, right = corner[0] - box.top, corner[1] - box.left
        clipped = sum(not self.board._covers((row + down, col + right)) for row, col in pattern)
        self.add_life(figure)
        return clipped

    def toggle(self, cell: Cell) -> None:
        self.edit(self.board ^ [cell])

    def change_rule(self, text: str) -> None:
        old = self.board
        self.edit(move_onto(blank_like(old, text), old))
        if isinstance(old, Plane):
            old._life.forget()  # The history keeps the old board, but has no room for its cache.

    def edit(self, board: Board) -> None:
        """Replace the board, as one step of the history. No cell counts as born."""
        if board == self.board:
            return
        check_coordinates(board.bounds if isinstance(board, Plane) else None)
        moment = replace(self.now, board=board, before=None, tick=self.now.tick + 1)
        if size_of(board) != size_of(self.board):
            moment = replace(moment, births=Tally(), counted_from=board.generation)
        self._adopt(moment, self._history.keeping(moment))

    def _return_to(self, tick: int, patience: int) -> None:
        history = self._history.up_to(tick)
        start = history.moments[-1]
        self._adopt(*_played(start, history, tick - start.tick, patience))

    def _adopt(self, moment: Moment, history: History) -> None:
        board = moment.board
        previous = board - board if moment.before is None else moment.before
        self.now, self._history, self._board, self._previous = moment, history, board, previous


def _played(now: Moment, history: History, count: int, patience: int) -> tuple[Moment, History]:
    """Step and tally, but jump the rest of the way as soon as that looks too long."""
    for remaining in range(count, 0, -1):
        work = now.board._work()
        if count > 1 and remaining * work > patience:
            now = _jumped(now, remaining)
            return now, history.keeping(now)
        patience -= work
        board = now.board.step()
        births = now.births.add(board - now.board)
        now = Moment(board, now.counted_from, births, now.board, now.tick + 1)
        if (now.tick - history.moments[-1].tick) * work > _WORK_BETWEEN_SHORTCUTS:
            history = history.keeping(now)
    return now, history


def _jumped(now: Moment, count: int) -> Moment:
    if now.before == now.board:
        # A settled world has no births to miss, so its count goes on.
        return replace(now, board=now.board.step(count), tick=now.tick + count)
    before = now.board.step(count - 1)
    board = before.step()
    return Moment(board, board.generation, Tally(), before, now.tick + count)
