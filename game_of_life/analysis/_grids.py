"""Find what becomes of a grid. Nothing can leave it, so in the end it repeats as a whole.

That makes the search a plain one, a generation at a time. What is chosen here is how to hold the
cells meanwhile, and when to give up.
"""

from collections.abc import Callable
from typing import Final

from game_of_life.analysis._outcome import Outcome
from game_of_life.engine import Board, Grid, Rule
from game_of_life.engine.plane.fenced import Fenced
from game_of_life.engine.repeats import DEFAULT_GENERATIONS, DEFAULT_WORK, find_repeat

# Under these rules each pattern is a sum of copies of itself. It looks like chaos, and yet repeats.
_REPLICATING: Final = (Rule.parse("B1357/S1357"), Rule.parse("B1357/S02468"))
# With fewer different rows or columns than this, even chaos may soon run out of boards to visit.
_LEAST_VARIETY: Final = 16


def outcome_on_a_grid(grid: Grid, limit: int | None, work: int) -> Outcome:
    """Search for `limit` generations; or without one, for as many as the work allows."""
    work_of_a_step = grid.cost().work
    generations = max(work // work_of_a_step, 1) if limit is None else limit

    def is_too_costly(now: Board) -> bool:
        nonlocal work
        cost = now.cost().work
        # Most of a sparse step is remembered. At an edge, there is cropping and copying besides.
        work -= 4 * cost if isinstance(now, Fenced) and now.is_at_an_edge else cost // 2
        return cost > work_of_a_step or (limit is None and work < 0)

    if (sparse := _cheapest(grid)) is not grid:
        found = _search(sparse, limit, is_too_costly)
        if found.since is not None or found.searched >= generations:
            return found

    def is_hopeless(now: Board) -> bool:
        """Where `fate` would give up, look whether there is any point in going on."""
        checkpoint = min(DEFAULT_GENERATIONS, DEFAULT_WORK // work_of_a_step)
        return limit is None and now.generation - grid.generation == checkpoint and _boils(now)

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
    """Return a grid's cells as a plane, if that is much the cheaper to step."""
    if isinstance(board, Grid) and board.population < board.cost().work:
        fenced = Fenced(board)
        if 3 * fenced.cost().work < board.cost().work:
            return fenced
    return board


def _boils(board: Board) -> bool:
    """Say whether a fifth of all cells keep changing, in no simple order. That never ends."""
    area = board.edges.height * board.edges.width if board.edges else 0
    for side in (board, board.turned()):
        if len({bits for _, _, bits in side.strips()}) < _LEAST_VARIETY:
            return False
    # Twelve generations bring the common oscillators round again.
    changed = min((board ^ board.step(count)).population for count in (1, 12))
    return changed > area / 5 and board.rule not in _REPLICATING
