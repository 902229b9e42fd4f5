import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.engine import Grid, Plane, fate, repeats
from tests import naive


@given(naive.grids(side=5))
def test_agrees_with_a_naive_search(grid):
    history, cells = [], set(grid)
    while cells and cells not in history and len(history) < 50:
        history.append(cells)
        cells = naive.step(cells, grid.rule, (grid.rows, grid.cols), grid.wrap)
    found = fate(grid, limit=50)
    if not cells:
        assert (found.kind, found.since) == ("dies", len(history))
    elif cells in history:
        since = history.index(cells)
        assert (found.since, found.period, found.shift) == (since, len(history) - since, (0, 0))
    else:
        assert (found.kind, found.since, found.period, found.shift) == ("unknown", None, None, None)


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (Plane(), "dies at generation 0"),
        (Plane([(0, 0)], generation=7), "dies at generation 8"),
        (Plane(naive.cells_of("XX X.")), "still life from generation 1"),
        (Plane(naive.GLIDER), "moves 1 down and 1 right every 4 generations"),
        (Plane((-r, -c) for r, c in naive.GLIDER), "moves 1 up and 1 left every 4 generations"),
        (Plane(naive.cells_of(".XX. X..X"), rule="B2/S"), "moves 1 up every generation"),
        (Grid(8, 8, naive.GLIDER, wrap=True), "period 32"),
    ],
)
def test_plain_words(board, words):
    assert str(fate(board)) == words


def test_a_glider_bound_for_a_wall_is_no_spaceship():
    assert fate(Grid(30, 30, naive.GLIDER)).kind == "still"


def test_the_limit_is_exact():
    assert fate(Plane(naive.GLIDER), limit=4).kind == "moves"
    assert str(fate(Plane(naive.GLIDER), 3)) == "no repeat found within the limit of 3 generations"
    with pytest.raises(ValueError, match="negative"):
        fate(Plane(), limit=-1)


def test_the_default_limit_is_bounded_by_work(monkeypatch):
    monkeypatch.setattr(repeats, "DEFAULT_WORK", 1000)
    found = fate(Grid(1000, 1000, naive.GLIDER, wrap=True))
    assert found.kind == "unknown"
    assert found.searched < 10


def test_equal_fingerprints_prove_nothing(monkeypatch):
    monkeypatch.setattr(Plane, "_fingerprint", lambda _: 0)
    assert str(fate(Plane(naive.cells_of("XXX .X.")))) == "period 2 from generation 9"


@given(naive.grids(side=6) | naive.planes(), st.integers(0, 60))
def test_a_short_memory_changes_no_answer(board, limit):
    expected = fate(board, limit)  # Which the naive search vouches for.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(repeats, "_MAX_REMEMBERED", 3)
        assert fate(board, limit) == expected
