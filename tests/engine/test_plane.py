import gc
import weakref
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.engine import Bounds, Grid, Plane, Rule, limits
from game_of_life.engine.plane import _chaos, _hashlife
from game_of_life.patterns import named
from tests import naive


@given(naive.grids(), st.integers(0, 90), st.integers(-70, 70), st.integers(-70, 70))
def test_agrees_with_a_grid_whose_edges_are_out_of_reach(start, count, down, right):
    grid = Grid(200, 200, naive.shifted(start, 95, 95), rule=start.rule)
    plane = Plane(naive.shifted(start, down, right), rule=start.rule)
    assert set(plane.step(count)) == naive.shifted(grid.step(count), down - 95, right - 95)


@given(naive.planes(reach=10**17), st.integers(0, 4))
def test_agrees_with_the_naive_rule_far_from_the_origin(plane, count):
    assert set(plane.step(count)) == naive.step(plane, plane.rule, count=count)


@given(naive.planes() | naive.grids(), st.data())
def test_boards_behave_as_sets(board, data):
    other = board.step(data.draw(st.integers(0, 3)))
    ours, theirs = set(board), set(other)
    for right in (other, theirs, Plane(other)):
        assert set(board - right) == ours - theirs
        assert set(board | right) == ours | theirs
        assert set(board & right) == ours & theirs
        assert set(board ^ right) == ours ^ theirs
    assert list(board) == sorted(ours)
    assert all((cell in board) == (cell in ours) for cell in ours | theirs)
    assert board.wrap or (10**6, 0) not in board


@given(naive.planes() | naive.grids(side=40), st.sampled_from([1, 2, 8, 32, 64, 1024]), st.data())
def test_a_dot_is_lit_if_any_cell_under_it_is_alive(board, scale, data):
    top, left = (data.draw(st.integers(-120, 120)) // scale - 4 for _ in range(2))
    lit = {(row // scale, col // scale) for row, col in board}
    assert board.dots(Bounds(top, left, top + 39, left + 49), scale) == [
        "".join("01"[(row, col) in lit] for col in range(left, left + 50))
        for row in range(top, top + 40)
    ]


def test_equality_ignores_history():
    flown = Plane(naive.GLIDER).step(4000)
    placed = Plane(naive.shifted(naive.GLIDER, 1000, 1000))
    assert {flown, placed} == {placed}
    assert flown not in (Plane(naive.GLIDER), Plane(placed, rule="B36/S23"))
    assert flown - flown == Plane()
    assert (str(flown), str(Plane()), flown.bounds.width) == (".X.\n..X\nXXX", "", 3)
    assert "generation 4000" in repr(flown)


@pytest.mark.parametrize(
    ("name", "generation", "population"),
    [("r-pentomino", 1103, 116), ("acorn", 5206, 633), ("gosper-glider-gun", 10**9, 166_666_713)],
)
def test_famous_populations(name, generation, population):
    assert named(name).board.step(generation).population == population


def test_a_full_cache_costs_only_time(monkeypatch):
    monkeypatch.setattr(_hashlife, "_CACHE_ENTRIES", 150)
    cells = naive.random_cells(Random(1), 40, 40)
    later = Plane(cells).step(200)
    assert set(later) == naive.shifted(
        Grid(440, 440, naive.shifted(cells, 200, 200)).step(200), -200, -200
    )
    assert len(later._futures) < 300


def test_the_cache_goes_with_its_boards_without_waiting_for_the_collector():
    gc.disable()
    try:
        board = Plane(naive.GLIDER).step(100)
        cache = weakref.ref(board._futures)
        del board
        assert cache() is None
    finally:
        gc.enable()


def test_limits(monkeypatch):
    for far in (10**18 + 1, -(10**50)):
        with pytest.raises(ValueError, match="limit"):
            Plane([(0, far)])
    with pytest.raises(ValueError, match="limit"):
        str(Plane([(0, 0), (10**9, 10**9)]))
    monkeypatch.setattr(limits, "_MAX_SQUARES", 100)
    with pytest.raises(ValueError, match="limit"):
        Plane((10**12 * index, 0) for index in range(10))


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S", "B1/S1", "B3678/S34678"])
@pytest.mark.parametrize("corner", [(0, 0), (-77, 10**12 + 5)])
def test_chaos_takes_turns_on_a_grid_and_ends_the_same(monkeypatch, rule, corner):
    turns, on_a_grid = [], _chaos._on_a_grid
    monkeypatch.setattr(_chaos, "_on_a_grid", lambda *given: turns.append(1) or on_a_grid(*given))
    soup = Grid.random(150, 200, density=0.5, seed=1, rule=rule)
    later = Plane(soup, rule=rule).moved(*corner).step(333).moved(333 - corner[0], 333 - corner[1])
    assert later == Plane(
        (Grid(816, 866, rule=rule) | Plane(soup).moved(333, 333)).step(333), rule=rule
    )
    assert turns


def test_hashlife_takes_over_again_as_a_soup_thins_out(monkeypatch):
    counts, on_a_grid = [], _chaos._on_a_grid

    def counted(*given):
        root, done = on_a_grid(*given)
        counts.append(done)
        return root, done

    monkeypatch.setattr(_chaos, "_on_a_grid", counted)
    assert Plane(Grid.random(128, 128, seed=1)).step(20_000).generation == 20_000
    assert 0 < sum(counts) < 5000


@pytest.mark.parametrize("far", [10**18 + 1, -(10**18) - 1, 10**30])
def test_added_cells_keep_the_limit_on_coordinates(far):
    for add in (Plane().__or__, Plane().__xor__):
        with pytest.raises(ValueError, match=r"limit of 10\^18"):
            add([(0, far)])


@pytest.mark.parametrize("rule", ["B3/S23", "B1/S0", "B36/S238"])
def test_single_steps_cross_the_sides_and_corners_of_leaves(rule):
    random, rule = Random(1), Rule.parse(rule)
    for _ in range(60):
        corner = [32 * random.randrange(-4, 5) - random.randrange(4) for _ in range(2)]
        cells = naive.shifted(naive.random_cells(random, 4, 4), *corner)
        assert set(Plane(cells, rule=rule).step().step()) == naive.step(cells, rule, count=2)
