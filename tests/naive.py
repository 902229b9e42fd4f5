"""The rule as the textbook states it, on sets: the oracle for everything faster."""

from collections import Counter
from itertools import product
from random import Random

from hypothesis import strategies as st

from game_of_life.engine import Grid, Plane, Rule

CONWAY = Rule()
GLIDER = {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)}


def step(cells, rule=CONWAY, size=None, wrap=False, count=1):
    cells = set(cells)
    for _ in range(count):
        counts = Counter(dict.fromkeys(cells, 0))
        for (row, col), (down, right) in product(cells, product((-1, 0, 1), repeat=2)):
            r, c = row + down, col + right
            if wrap:
                r, c = r % size[0], c % size[1]
            if (down or right) and (not size or (0 <= r < size[0] and 0 <= c < size[1])):
                counts[r, c] += 1
        cells = {
            at for at, n in counts.items() if n in (rule.survival if at in cells else rule.birth)
        }
    return cells


def cells_of(picture):
    rows = picture.split()
    return {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "X"}


def shifted(cells, down, right):
    return {(row + down, col + right) for row, col in cells}


def shape(cells):
    cells = set(cells)
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return shifted(cells, -top, -left)


def random_cells(random, rows, cols, density=0.35):
    return {cell for cell in product(range(rows), range(cols)) if random.random() < density}


rules = st.just(CONWAY) | st.builds(
    Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8))
)


@st.composite
def grids(draw, rules=rules, wrap=None, side=9):
    rows, cols = draw(st.integers(1, side)), draw(st.integers(1, side))
    density = draw(st.sampled_from((0.1, 0.35, 0.6, 0.9)))
    cells = random_cells(Random(draw(st.integers(0, 2**32))), rows, cols, density)
    wraps = draw(st.booleans()) if wrap is None else wrap
    return Grid(rows, cols, cells, wrap=wraps, rule=draw(rules))


@st.composite
def planes(draw, reach=100):
    grid, place = draw(grids()), st.integers(-reach, reach)
    strays = draw(st.sets(st.tuples(place, place), max_size=3))
    return Plane(shifted(grid, draw(place), draw(place)) | strays, rule=grid.rule)
