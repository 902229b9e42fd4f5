"""Choose between HashLife and a grid, when a plane takes many steps at once.

A fresh soup is chaotic, so HashLife finds few repeats in it. A grid is then over ten times as fast.
But a grid must cover the whole pattern, which grows as its gliders fly away. And a grid does not
get faster when the pattern becomes regular. So the two take turns:

- A sparse pattern is probably regular, so HashLife steps it.
- On a dense pattern, HashLife tries first, with leaps that double in length. It needs time to fill
  its cache. So it may do three times the work that a grid would do, and it has some extra credit.
- When the credit is used up, a grid steps the pattern until the cells come near its edge.
- The grid's work gives HashLife more credit, so HashLife soon tries again.

We count work and never read the clock, so every run makes the same choices.
"""

from typing import Final

from game_of_life.engine._bands import Layout
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.limits import MAX_GRID_SIDE, OutOfWorkError
from game_of_life.engine.plane._hashlife import HashLife
from game_of_life.engine.plane._quadtree import LEAF_SIDE, Node, rows_of
from game_of_life.engine.plane._survey import bounds_of

# For fewer generations than this, moving the cells to a grid and back costs more than it saves.
_SHORTEST_LEAP: Final = 32
_LONGEST_TURN: Final = 1024  # After this many generations on a grid, the chaos may be over.
_LONG_RUN: Final = 2**16  # Chaos is only a small part of such a run, so HashLife tries all of it.
# A grid checks its edges after this many generations, so it needs this many dead cells there.
_RIM: Final = 16
_DENSE: Final = 0.03  # When a soup has settled, about this share of its cells are alive.
# The work that HashLife may do. One unit of work takes about a microsecond.
_WORK_FACTOR: Final = 3  # For each leap, it may do this many times the work of a grid.
_CREDIT: Final = 0.03  # It may also waste this share of a grid's work for the whole run.
_LEAST_CREDIT: Final = 3000  # Nobody notices this much, and it is enough for a small oscillator.


def advance(futures: HashLife, rule: Rule, root: Node, count: int) -> Node:
    """Return the whole pattern `count` generations later. Its centre stays in the same place."""
    leap = count if count >= _LONG_RUN else _SHORTEST_LEAP
    wasted = grid_work = 0.0
    # After HashLife fails, the grid must step this many generations before HashLife tries again.
    grid_due = 0
    while count >= _SHORTEST_LEAP and root.population:
        half = 1 << (root.level - 1)
        cells = Bounds(*bounds_of(root, -half, -half))
        box = _place_for_grid(cells)
        is_sparse = root.population < _DENSE * cells.height * cells.width
        if (is_sparse and not futures.lost_to_grid) or max(box.height, box.width) > MAX_GRID_SIDE:
            break

        step_work = _grid_work_per_step(box, rule)
        leap = min(leap, count)
        credit = max(_LEAST_CREDIT + _CREDIT * (grid_work + step_work * count) - wasted, 0)
        if grid_due <= 0 and (credit > step_work * _SHORTEST_LEAP / 2 or not grid_work):
            allowed, work_before = _WORK_FACTOR * step_work * leap, futures.work
            later = _try_hashlife(futures, root, leap, credit + allowed)
            work = futures.work - work_before
            if later:
                root, count = futures.forest.trim(later), count - leap
                wasted += max(work - allowed, 0)
                if work > step_work * leap:
                    leap *= 2
                else:  # HashLife was quicker than a grid. It takes the rest in one leap.
                    futures.lost_to_grid = False
                    leap = count
                continue
            wasted += work
            futures.lost_to_grid = True
            grid_due = min(leap, _LONGEST_TURN)

        root, done = _on_a_grid(futures, rule, root, box, min(count, _LONGEST_TURN))
        count -= done
        grid_due -= done
        grid_work += step_work * done
        leap = _SHORTEST_LEAP
    return futures.advance(root, count) if count else root


def _place_for_grid(cells: Bounds) -> Bounds:
    """Return a rectangle of whole leaves that holds the cells and a margin around them."""
    margin = 2 * _RIM + max(cells.height, cells.width) // 16
    leaves = cells.widened(margin).scaled_down(LEAF_SIDE)
    top, left = leaves.top * LEAF_SIDE, leaves.left * LEAF_SIDE
    height, width = leaves.height * LEAF_SIDE, leaves.width * LEAF_SIDE
    return Bounds(top, left, top + height - 1, left + width - 1)


def _grid_work_per_step(box: Bounds, rule: Rule) -> float:
    """Estimate a grid's work for one generation. That includes a share of moving the cells."""
    return (4 + box.height * box.width / 4500) * (1 if rule._is_conway else 1.5)


def _try_hashlife(futures: HashLife, root: Node, count: int, work: float) -> Node | None:
    """Step with HashLife. Return None if that needs more than this much work."""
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
    """Step until the cells come near the edge. Return the new tree and the number of steps."""
    layout, done = Layout(box.height, box.width, wrap=False), 0
    whole_row = (1 << box.width) - 1
    sides = whole_row ^ ((whole_row >> (2 * _RIM)) << _RIM)
    top_or_bottom = [whole_row] * _RIM
    rim = layout.pack(top_or_bottom + [sides] * (box.height - 2 * _RIM) + top_or_bottom)
    bands = layout.pack(rows_of(root, box))
    while done < count and not any(band & near for band, near in zip(bands, rim, strict=True)):
        steps = min(_RIM, count - done)
        futures.spend(steps * _grid_work_per_step(box, rule))
        for _ in range(steps):
            bands = layout.step(bands, rule)
        done += steps
    return futures.forest.trim(futures.forest.build_from_rows(layout.unpack(bands), box)), done
