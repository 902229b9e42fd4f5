"""Step chaos on a grid, and leave the rest to HashLife.

HashLife gains nothing on a fresh soup, and a grid is then over ten times as fast. But a grid must
cover the whole pattern, which its gliders stretch for ever, and it never learns. They take turns.

HashLife goes first, in strides that double, for as long as it does no more work than a grid would
have done. It is also given some credit, because it must learn a pattern before it can leap. When
that runs out, a grid with a dead margin takes over, until the cells come near its edge. The grid's
work earns HashLife more credit, and so it is tried again and again. All work is counted and none is
timed, so the same board always takes the same road.
"""

from typing import Final

from game_of_life.engine._bands import Layout
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.limits import MAX_GRID_SIDE, OutOfWorkError
from game_of_life.engine.plane._hashlife import HashLife
from game_of_life.engine.plane._quadtree import LEAF_SIDE, Node, rows_of
from game_of_life.engine.plane._survey import bounds_of

_SHORTEST_STRIDE: Final = 32
# A grid looks at its edges this often, in generations, and needs this many dead cells there.
_RIM: Final = 16
_CREDIT: Final = 0.1  # As a share of a grid's work on the whole run.
_LEAST_CREDIT: Final = 3000


def advance(futures: HashLife, rule: Rule, root: Node, count: int) -> Node:
    """Return a whole pattern, some generations later, around the same centre."""
    stride, lost, grid_work = _SHORTEST_STRIDE, 0.0, 0.0
    while count >= _SHORTEST_STRIDE and root.population:
        box = _padded(root)
        if max(box.height, box.width) > MAX_GRID_SIDE:
            break
        pace, stride = _pace(box, rule), min(stride, count)
        credit = _LEAST_CREDIT + _CREDIT * (grid_work + pace * count) - lost
        if credit > pace * _SHORTEST_STRIDE / 2 or not grid_work:
            before = futures.work
            later = _within(futures, root, stride, max(credit, 0) + pace * stride)
            loss = futures.work - before - (pace * stride if later else 0)
            lost += max(loss, 0)
            if later:
                root, count = futures.forest.trim(later), count - stride
                # One leap is cheaper than many, so once HashLife is well ahead it takes the rest.
                stride = count if loss < -pace * stride / 2 else 2 * stride
                continue
        root, done = _on_a_grid(futures, rule, root, box, min(count, 1024))
        count, stride, grid_work = count - done, _SHORTEST_STRIDE, grid_work + pace * done
    return futures.advance(root, count) if count else root


def _padded(root: Node) -> Bounds:
    """Return a grid's place, counted from the tree's centre, with its sides between leaves."""
    half = 1 << (root.level - 1)
    box = Bounds(*bounds_of(root, -half, -half))
    margin = 2 * _RIM + max(box.height, box.width) // 16
    top, left, bottom, right = box.widened(margin).scaled_down(LEAF_SIDE)
    return Bounds(
        top * LEAF_SIDE, left * LEAF_SIDE, (bottom + 1) * LEAF_SIDE - 1, (right + 1) * LEAF_SIDE - 1
    )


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
