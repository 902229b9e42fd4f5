"""A board that can be edited, can jump ahead, and can go back and forward again."""

from dataclasses import replace
from itertools import count as serial_numbers
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment, Tally
from game_of_life.editor._history import History, Stop
from game_of_life.engine import Board
from game_of_life.engine.limits import check_coordinates, check_generation
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import rulestring

# In the units of Board.cost. Counting work, not time, makes a script repeat exactly.
_WORK_TO_TALLY: Final = 2_500_000  # A few seconds: as long as a person waits for a birth map.
_WORK_BETWEEN_SHORTCUTS: Final = 20_000  # Going back replays at most this much, unnoticed.
# A jump leaves shortcuts this many generations before its end, so that going back is quick.
_LANDINGS: Final = (4096, 256, 16, 0)


class _State(NamedTuple):
    here: Stop
    past: History
    undone: tuple[Stop, ...] = ()  # The stops that `redo` can return to.


class Editor:
    """Each change is worked out on the side and then adopted whole, so Ctrl-C cannot tear it."""

    def __init__(self, pattern: Pattern, births: Tally | None = None) -> None:
        self._state = _kept(Stop(0, Moment.of(pattern.board, births), pattern), History())
        self._serials, self._saved_edits = serial_numbers(1), {0}

    @property
    def now(self) -> Moment:
        return self._state.here.moment

    @property
    def board(self) -> Board:
        return self.now.board

    @property
    def opened(self) -> Pattern:
        return self._state.here.opened

    @property
    def has_unsaved_edits(self) -> bool:
        return self._state.here.edit not in self._saved_edits

    def mark_saved(self) -> None:
        self._saved_edits.add(self._state.here.edit)

    def status(self) -> str:
        board = self.board
        return (
            f"generation {board.generation}  population {board.population}  "
            f"+{self.now.born.population} -{self.now.deaths}  {rulestring(board)}"
        )

    def why_no_births(self) -> str:
        """Explain an empty birth map; of any other, say nothing."""
        births = self.now.births
        if births.digits:
            return ""
        if births.restarted_by:
            return f"The map is empty, because {births.restarted_by} started the count again."
        return "The map is empty, because no cell has been born yet."

    def advance(
        self, count: int = 1, patience: int = _WORK_TO_TALLY, shortcuts: bool = True
    ) -> None:
        """Step ahead. If tallying would take more work than `patience`, restart the count.

        A jump that is one of many in a row can do without `shortcuts`.
        """
        check_generation(self.board.generation + count)
        if count:
            state = _played(self._state._replace(undone=()), count, patience, shortcuts)
            # A view will want the frame, so find it while the work can still be abandoned.
            _ = state.here.moment.board.frame
            self._state = state

    def back(self, count: int) -> int:
        """Undo up to `count` steps and edits, and return how many there were to undo."""
        here, past, undone = self._state
        if count := min(count, here.tick - past.stops[0].tick):
            tick = here.tick - count
            later = [stop for stop in past.stops if tick < stop.tick < here.tick]
            # A plain step can be taken again, so only the furthest need be remembered.
            later += [here] if here.moment.before is None or not undone else []
            past = past.up_to(tick)
            start = _State(past.stops[-1], past, (*later, *undone))
            self._state = _played(start, tick - start.here.tick)
        return count

    def redo(self, count: int) -> int:
        """Take up to `count` of the steps and edits that were undone, and return how many."""
        here, past, undone = self._state
        if count := min(count, undone[-1].tick - here.tick if undone else 0):
            tick = here.tick + count
            if passed := [stop for stop in undone if stop.tick <= tick]:
                here, past = passed[-1], past.keeping(*passed)
            self._state = _played(_State(here, past, undone[len(passed) :]), tick - here.tick)
        return count

    def go_to(self, generation: int) -> None:
        here, past, _ = self._state
        if generation >= self.board.generation:
            self.advance(generation - self.board.generation)
        else:
            self.back(here.tick - past.tick_of(generation))

    def edit(self, board: Board, amend: bool = False) -> None:
        """Replace the board, as one step of the history; or with `amend`, as part of the last."""
        (here, past, _), old = self._state, self.board
        if board == old:
            return
        check_coordinates(None if board.edges else board.bounds)
        births = self.now.births  # No cell counts as born.
        if board.edges != old.edges:
            births = Tally(board.generation, restarted_by="a change of size")
        tick = here.tick if amend else here.tick + 1
        stop = Stop(tick, Moment.of(board, births), here.opened, next(self._serials))
        self._state = _kept(stop, past)
        if (board.rule, board.edges) != (old.rule, old.edges):
            old.forget()  # The history keeps the old board, but has no room for its cache.

    def open(self, pattern: Pattern) -> None:
        """Start afresh on a pattern, as one step of the history."""
        here, past, _ = self._state
        self._state = _kept(Stop(here.tick + 1, Moment.of(pattern.board), pattern), past)
        here.moment.board.forget()


def _kept(stop: Stop, past: History, undone: tuple[Stop, ...] = ()) -> _State:
    return _State(stop, past.keeping(stop), undone)


def _played(
    state: _State, count: int, patience: int = _WORK_TO_TALLY, shortcuts: bool = True
) -> _State:
    """Step and tally, but jump the rest of the way as soon as that looks too long."""
    for remaining in range(count, 0, -1):
        here, past, undone = state
        work = here.moment.board.cost().work
        if count > 1 and remaining * work > patience:
            end = here.tick + remaining
            for tick in (
                end - gap for gap in (_LANDINGS if shortcuts else (0,)) if gap < remaining
            ):
                here = replace(here, tick=tick, moment=_jumped(here.moment, tick - here.tick))
                past = past.keeping(here)
            return _State(here, past, undone)
        patience -= work
        here = replace(here, tick=here.tick + 1, moment=here.moment.next())
        is_due = (here.tick - past.stops[-1].tick) * work > _WORK_BETWEEN_SHORTCUTS
        state = _State(here, past.keeping(here) if is_due else past, undone)
    return state


def _jumped(now: Moment, count: int) -> Moment:
    if now.before == now.board:
        # A settled world has no births to miss, so its count goes on.
        return replace(now, board=now.board.step(count))
    later = Moment.of(now.board.step(count - 1)).next(tally=False)
    return replace(later, births=replace(later.births, restarted_by="a jump too long to tally"))
