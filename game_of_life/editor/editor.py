"""A board that can be edited, can jump ahead, and can go back and forward again."""

from dataclasses import replace
from itertools import count as serial_numbers
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment, Tally
from game_of_life.display.terminal import output_is_terminal
from game_of_life.editor._history import History, Snapshot
from game_of_life.editor.stamp import Stamp
from game_of_life.engine import Board, Bounds, Rule
from game_of_life.engine.geometry import Cell
from game_of_life.engine.limits import check_coordinates, check_generation
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import rulestring

# In the units of Board.cost. Counting work, not time, makes a script repeat exactly.
_WORK_TO_TALLY: Final = 2_500_000  # A few seconds: as long as a person waits for a birth map.
_WORK_BETWEEN_SHORTCUTS: Final = 20_000  # Going back replays at most this much.
# A jump leaves shortcuts this many generations before its end, so that going back is quick.
_SHORTCUTS_BEFORE_END: Final = (4096, 256, 16, 0)


class _State(NamedTuple):
    here: Snapshot
    past: History
    undone: tuple[Snapshot, ...] = ()  # The snapshots that `redo` can return to.


class Editor:
    """Each change builds a new state and assigns it last, so Ctrl-C cannot leave it half done."""

    def __init__(self, pattern: Pattern, played_from: Board | None = None) -> None:
        """`played_from` is an earlier generation of the pattern, at which the history begins."""
        first = pattern.board if played_from is None else played_from
        self._state = _state_at(Snapshot(0, Moment.of(first), pattern), History())
        self._serials, self._saved_edits = serial_numbers(1), {0}
        self.copied: Stamp | None = None
        for _ in range(pattern.board.generation - first.generation):
            self.advance()  # One at a time, because a long jump would not count its births.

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
        # A person gets words. A script gets the rule as files and options spell it.
        rule = _in_words(board) if output_is_terminal() else rulestring(board)
        return (
            f"generation {board.generation}  population {board.population}  "
            f"+{self.now.born.population} -{self.now.deaths}  {rule}"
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
        self, count: int = 1, max_work: int = _WORK_TO_TALLY, shortcuts: bool = True
    ) -> None:
        """Step ahead. If tallying would take more work than `max_work`, restart the count.

        A jump that is one of many in a row can do without `shortcuts`.
        """
        check_generation(self.board.generation + count)
        if count:
            state = _played(self._state._replace(undone=()), count, max_work, shortcuts)
            # A view will want the frame, so find it while the work can still be abandoned.
            _ = state.here.moment.board.frame
            self._state = state

    def back(self, count: int) -> int:
        """Undo up to `count` steps and edits, and return how many there were to undo."""
        here, past, undone = self._state
        if count := min(count, here.tick - past.snapshots[0].tick):
            tick = here.tick - count
            later = [snapshot for snapshot in past.snapshots if tick < snapshot.tick < here.tick]
            # A plain step can be taken again, so only the furthest need be remembered.
            if here.moment.before is None or not undone:
                later.append(here)
            past = past.up_to(tick)
            start = _State(past.snapshots[-1], past, (*later, *undone))
            self._state = _played(start, tick - start.here.tick)
        return count

    def redo(self, count: int) -> int:
        """Take up to `count` of the steps and edits that were undone, and return how many."""
        here, past, undone = self._state
        if count := min(count, undone[-1].tick - here.tick if undone else 0):
            tick = here.tick + count
            if passed := [snapshot for snapshot in undone if snapshot.tick <= tick]:
                here, past = passed[-1], past.with_added(*passed)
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
        snapshot = Snapshot(tick, Moment.of(board, births), here.opened, next(self._serials))
        self._state = _state_at(snapshot, past)
        if (board.rule, board.edges) != (old.rule, old.edges):
            old.forget()  # The history keeps the old board, but has no room for its cache.

    def copy(self, box: Bounds) -> Stamp:
        self.copied = Stamp.copied_from(self.board, box)
        return self.copied

    def erase(self, box: Bounds) -> str:
        cells = self.board.cropped(box)
        self.edit(self.board - cells)
        return "" if cells else "That rectangle has no live cells."

    def place(
        self, stamp: Stamp, corner: Cell, erase: bool = False, onto: Board | None = None
    ) -> str:
        """Place a stamp as one edit. To move cells, give the board without them as `onto`."""
        board, outside = stamp.placed_on(self.board if onto is None else onto, corner, erase)
        self.edit(board)
        return f"{outside} of its cells fell outside the grid." if outside else ""

    def open(self, pattern: Pattern) -> None:
        """Start again with a pattern, as one step of the history."""
        here, past, _ = self._state
        self._state = _state_at(Snapshot(here.tick + 1, Moment.of(pattern.board), pattern), past)
        here.moment.board.forget()


def _in_words(board: Board) -> str:
    rule = "Conway's rule" if board.rule == Rule() else f"rule {board.rule}"
    if not board.edges:
        return f"{rule}  no edges"
    edges = "edges wrap" if board.wrap else "dead edges"
    return f"{rule}  {board.edges.width}x{board.edges.height}, {edges}"


def _state_at(snapshot: Snapshot, past: History, undone: tuple[Snapshot, ...] = ()) -> _State:
    return _State(snapshot, past.with_added(snapshot), undone)


def _played(
    state: _State, count: int, max_work: int = _WORK_TO_TALLY, shortcuts: bool = True
) -> _State:
    """Step and tally, but jump the rest of the way as soon as that looks too long."""
    for remaining in range(count, 0, -1):
        here, past, undone = state
        work = here.moment.board.cost().work
        if count > 1 and remaining * work > max_work:
            return _after_jump(state, remaining, shortcuts)
        max_work -= work
        here = replace(here, tick=here.tick + 1, moment=here.moment.next())
        is_due = (here.tick - past.snapshots[-1].tick) * work > _WORK_BETWEEN_SHORTCUTS
        state = _State(here, past.with_added(here) if is_due else past, undone)
    return state


def _after_jump(state: _State, count: int, shortcuts: bool) -> _State:
    here, past, undone = state
    end = here.tick + count
    for gap in _SHORTCUTS_BEFORE_END if shortcuts else (0,):
        if gap < count:
            here = replace(here, tick=end - gap, moment=_jumped(here.moment, end - gap - here.tick))
            past = past.with_added(here)
    return _State(here, past, undone)


def _jumped(now: Moment, count: int) -> Moment:
    if now.before == now.board:
        # A settled world has no births to miss, so its count goes on.
        return replace(now, board=now.board.step(count))
    later = Moment.of(now.board.step(count - 1)).next(tally=False)
    return replace(later, births=replace(later.births, restarted_by="a jump too long to tally"))
