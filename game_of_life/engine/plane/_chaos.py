"""Step chaos on a grid, and leave the rest to HashLife.

HashLife gains nothing on a fresh soup, and a grid is then over ten times as fast. But a grid must
cover the whole pattern, which its gliders stretch for ever, and it never learns. They take turns.

A sparse pattern is likely to be a machine, and is left to HashLife. On a dense one HashLife goes
first, in strides that double. It must learn a pattern before it can leap, so it may do three times
a grid's work, and has some credit besides. When that runs out, a grid with a dead margin takes
over, until the cells come near its edge. The grid's work earns HashLife more credit, and so it is
tried again and again. Work is counted and never timed, so nothing is left to chance.
"""

from typing import Final

from game_of_life.engine._bands import Layout
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.limits import MAX_GRID_SIDE, OutOfWorkError
from game_of_life.engine.plane._hashlife import HashLife
from game_of_life.engine.plane._quadtree import LEAF_SIDE, Node, rows_of
from game_of_life.engine.plane._survey import bounds_of

# Over fewer generations than this, moving the cells to a grid and back costs more than it saves.
_SHORTEST_STRIDE: Final = 32
_LONGEST_TURN: Final = 1024  # A grid then lets HashLife try again, in case the chaos is over.
_LONG_RUN: Final = 2**16  # Any chaos is a small part of this, so HashLife first tries it whole.
# A grid looks at its edges this often, in generations, and needs this many dead cells there.
_RIM: Final = 16
_DENSE: Final = 0.03  # The share of its cells that are alive in a soup's ash.
# HashLife's allowance. Work is counted in microseconds or so.
_HANDICAP: Final = 3  # Times a grid's work on the same stride, since learning pays only later.
_CREDIT: Final = 0.03  # Of a grid's work on the whole run: what failed tries may waste.
_LEAST_CREDIT: Final = 3000  # Too short to notice, and enough to learn a small oscillator.


def advance(futures: HashLife, rule: Rule, root: Node, count: int) -> Node:
    """Return a whole pattern, some generations later, around the same centre."""
    stride = count if count >= _LONG_RUN else _SHORTEST_STRIDE
    lost = grid_work = 0.0
    grid_due = 0  # Generations. Until they are over, HashLife would only recall its failed try.
    while count >= _SHORTEST_STRIDE and root.population:
        half = 1 << (root.level - 1)
        cells = Bounds(*bounds_of(root, -half, -half))
        box, is_sparse = _padded(cells), root.population < _DENSE * cells.height * cells.width
        if (is_sparse and not futures.was_outrun) or max(box.height, box.width) > MAX_GRID_SIDE:
            break
        pace, stride = _pace(box, rule), min(stride, count)
        credit = max(_LEAST_CREDIT + _CREDIT * (grid_work + pace * count) - lost, 0)
        if grid_due <= 0 and (credit > pace * _SHORTEST_STRIDE / 2 or not grid_work):
            before, par = futures.work, _HANDICAP * pace * stride
            later = _within(futures, root, stride, credit + par)
            work = futures.work - before
            lost += max(work - par, 0) if later else work
            if later:
                root, count = futures.forest.trim(later), count - stride
                # One leap is cheaper than many, so once HashLife is ahead it takes the rest.
                futures.was_outrun &= work > pace * stride
                stride = 2 * stride if work > pace * stride else count
                continue
            futures.was_outrun, grid_due = True, min(stride, _LONGEST_TURN)
        root, done = _on_a_grid(futures, rule, root, box, min(count, _LONGEST_TURN))
        count, grid_due, stride = count - done, grid_due - done, _SHORTEST_STRIDE
        grid_work += pace * done
    return futures.advance(root, count) if count else root


def _padded(cells: Bounds) -> Bounds:
    """Return a grid's place, with a margin, and with its sides between leaves."""
    margin = 2 * _RIM + max(cells.height, cells.width) // 16
    top, left, bottom, right = cells.widened(margin).scaled_down(LEAF_SIDE)
    corners = top, left, bottom + 1, right + 1
    top, left, bottom, right = (edge * LEAF_SIDE for edge in corners)
    return Bounds(top, left, bottom - 1, right - 1)


def _pace(box: Bounds, rule: Rule) -> float:
    """Estimate a grid's work for each generation, its share of the moving in and out included."""
    return (4 + box.height * box.width / 4500) * (1 if rule._is_conway else 1.5)


def _within(futures: HashLife, root: Node, count: int, work: float) -> Node | None:
    limit = futures.work_limit
    futures.work_limit = min(limit, futures.work + work)
    try:
        return futures.advance(root, count)
    except OutOfWorkError:
        if futures.work > limit:
            raise
        return None
    finally:
        futures.work_limit = limit


def _on_a_grid(
    futures: HashLife, rule: Rule, root: Node, box: Bounds, count: int
) -> tuple[Node, int]:
    """Step until the cells come near the edge, and return how many generations that was."""
    layout, done = Layout(box.height, box.width, wrap=False), 0
    whole_row = (1 << box.width) - 1
    sides = whole_row ^ ((whole_row >> (2 * _RIM)) << _RIM)
    rim = layout.pack(
        [*[whole_row] * _RIM, *[sides] * (box.height - 2 * _RIM), *[whole_row] * _RIM]
    )
    bands = layout.pack(rows_of(root, box))
    while done < count and not any(band & near for band, near in zip(bands, rim, strict=True)):
        steps = min(_RIM, count - done)
        futures.spend(steps * _pace(box, rule))
        for _ in range(steps):
            bands = layout.step(bands, rule)
        done += steps
    return futures.forest.trim(futures.forest.build_from_rows(layout.unpack(bands), box)), done
