"""Find out how a pattern ends on a grid. Nothing can leave a grid, so in the end it repeats.

The search simply steps one generation at a time. This module chooses the quickest kind of board for
that, and decides when to stop.
"""

from collections.abc import Callable
from typing import Final

from game_of_life.analysis._outcome import Outcome
from game_of_life.engine import Board, Grid, Rule
from game_of_life.engine.plane.fenced import Fenced
from game_of_life.engine.repeats import DEFAULT_GENERATIONS, DEFAULT_WORK, find_repeat

# Under these rules, every pattern makes copies of itself. That looks like chaos, but it repeats.
_REPLICATING: Final = (Rule.parse("B1357/S1357"), Rule.parse("B1357/S02468"))
# A board with fewer different rows or columns has few possible states, so it may soon repeat.
_MIN_DIFFERENT_ROWS: Final = 16


def outcome_on_a_grid(grid: Grid, limit: int | None, work: int) -> Outcome:
    """Search for `limit` generations. If `limit` is None, search until the work is used up."""
    work_per_step = grid.cost().work
    generations = max(work // work_per_step, 1) if limit is None else limit

    def is_too_costly(now: Board) -> bool:
        nonlocal work
        cost = now.cost().work
        # Most of a step comes from the cache. But at an edge, cells are also copied and cropped.
        work -= 4 * cost if isinstance(now, Fenced) and now.is_at_an_edge else cost // 2
        return cost > work_per_step or (limit is None and work < 0)

    # If the grid is nearly empty, first try to step its cells on a plane.
    if (sparse := _cheapest(grid)) is not grid:
        found = _search(sparse, limit, is_too_costly)
        if found.since is not None or found.searched >= generations:
            return found

    def is_hopeless(now: Board) -> bool:
        """At the generation where `fate` would stop, we stop too if the board is chaotic."""
        checkpoint = min(DEFAULT_GENERATIONS, DEFAULT_WORK // work_per_step)
        return limit is None and now.generation - grid.generation == checkpoint and _is_chaotic(now)

    return _search(grid, generations, is_hopeless)


def _search(start: Board, limit: int | None, should_stop: Callable[[Board], bool]) -> Outcome:
    latest = start

    def look_at(now: Board) -> bool:
        nonlocal latest
        latest = now
        return should_stop(now)

    found = find_repeat(start, limit, look_at)
    generation = start.generation + found.searched if found.since is None else found.since
    nearest = latest if latest.generation <= generation else start
    end = nearest.step(generation - nearest.generation)
    return Outcome.of_fate(found, _cheapest(end) if found.period else end)


def _cheapest(board: Board) -> Board:
    """Return a grid's cells as a plane if that is much quicker to step. If not, return the grid."""
    if isinstance(board, Grid) and board.population < board.cost().work:
        fenced = Fenced(board)
        if 3 * fenced.cost().work < board.cost().work:
            return fenced
    return board


def _is_chaotic(board: Board) -> bool:
    """Say whether a fifth of all cells keep changing, with no order. We would never see an end."""
    area = board.edges.height * board.edges.width if board.edges else 0
    for side in (board, board.turned()):
        if len({bits for _, _, bits in side.strips()}) < _MIN_DIFFERENT_ROWS:
            return False
    # After twelve generations, the common oscillators look the same again.
    changed = min((board ^ board.step(count)).population for count in (1, 12))
    return changed > area / 5 and board.rule not in _REPLICATING
