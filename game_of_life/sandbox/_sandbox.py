"""A board that can be edited, can jump ahead and can go back."""

from dataclasses import replace
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment
from game_of_life.engine import Board, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.engine.limits import check_coordinates, check_generation
from game_of_life.formats.rulestring import rulestring
from game_of_life.sandbox._history import History

# In the units of Board.cost. Counting work, not time, makes a script repeat exactly.
_WORK_TO_TALLY: Final = 2_500_000
_WORK_BETWEEN_SHORTCUTS: Final = 20_000


class _State(NamedTuple):
    tick: int
    now: Moment
    history: History


class Sandbox:
    """Each change is worked out on the side and then adopted whole, so Ctrl-C cannot tear it."""

    def __init__(self, board: Board) -> None:
        self._state = _kept(0, Moment.of(board), History())

    @property
    def now(self) -> Moment:
        return self._state.now

    @property
    def board(self) -> Board:
        return self.now.board

    def status(self) -> str:
        board = self.board
        return (
            f"generation {board.generation}  population {board.population}  "
            f"+{self.now.born.population} -{self.now.deaths}  {rulestring(board)}"
        )

    def advance(self, count: int = 1, patience: int = _WORK_TO_TALLY) -> None:
        """Step ahead. If tallying would take more work than `patience`, restart the count."""
        check_generation(self.board.generation + count)
        self._state = _played(self._state, count, patience)

    def back(self, count: int, patience: int = _WORK_TO_TALLY) -> int:
        """Undo up to `count` steps and edits, and return how many there were to undo."""
        tick, _, history = self._state
        if count := min(count, tick - history.stops[0].tick):
            self._return_to(tick - count, patience)
        return count

    def go_to(self, generation: int) -> None:
        if generation >= self.board.generation:
            self.advance(generation - self.board.generation)
        else:
            self._return_to(self._state.history.tick_of(generation), _WORK_TO_TALLY)

    def edit(self, board: Board) -> None:
        """Replace the board, as one step of the history. No cell counts as born."""
        old = self.board
        if board == old:
            return
        check_coordinates(None if board.edges else board.bounds)
        births = self.now.births if board.edges == old.edges else None
        self._state = _kept(self._state.tick + 1, Moment.of(board, births), self._state.history)
        if (board.rule, board.edges) != (old.rule, old.edges):
            old.forget()  # The history keeps the old board, but has no room for its cache.

    def with_placed(self, pattern: Board, corner: Cell) -> tuple[Board, int]:
        """Return the board with a pattern's box stamped on it, and how many cells were clipped."""
        board, box = self.board, pattern.bounds
        if not box:
            return board, 0
        shift = corner[0] - box.top, corner[1] - box.left
        placed = Plane(pattern).moved(*shift)
        kept = placed.cropped(board.edges) if board.edges else placed
        cleared = board - board.cropped(box.moved(*shift))
        return cleared | kept, placed.population - kept.population

    def _return_to(self, tick: int, patience: int) -> None:
        history = self._state.history.up_to(tick)
        start, moment, _ = history.stops[-1]
        self._state = _played(_State(start, moment, history), tick - start, patience)


def _kept(tick: int, now: Moment, history: History) -> _State:
    return _State(tick, now, history.keeping(tick, now))


def _played(state: _State, count: int, patience: int) -> _State:
    """Step and tally, but jump the rest of the way as soon as that looks too long."""
    for remaining in range(count, 0, -1):
        tick, now, history = state
        work = now.board.cost().work
        if count > 1 and remaining * work > patience:
            return _kept(tick + remaining, _jumped(now, remaining), history)
        patience -= work
        is_due = (tick + 1 - history.stops[-1].tick) * work > _WORK_BETWEEN_SHORTCUTS
        state = (_kept if is_due else _State)(tick + 1, now.next(), history)
    return state


def _jumped(now: Moment, count: int) -> Moment:
    if now.before == now.board:
        # A settled world has no births to miss, so its count goes on.
        return replace(now, board=now.board.step(count))
    return Moment.of(now.board.step(count - 1)).next(tally=False)
