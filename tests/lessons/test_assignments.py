"""The Swift and Haskell ports. Their assignments' own examples are doctests."""

from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.lessons import functional, torus
from tests import naive

conway = st.just(naive.CONWAY)


def as_rows(grid):
    return [[(row, col) in grid for col in range(grid.cols)] for row in range(grid.rows)]


def as_world(grid):
    return functional.init_world(str(grid).replace("X", "*") + "\n")


@pytest.mark.parametrize("step", [torus.problem2, torus.step, torus.step2])
@given(naive.grids(conway, wrap=True))
def test_a_wrapped_grid_follows_the_swift_lesson(step, grid):
    before = as_rows(grid)
    assert step(before) == as_rows(grid.step())
    assert before == as_rows(grid)


@given(naive.grids(conway, wrap=False))
def test_a_grid_follows_the_haskell_lesson(grid):
    assert functional.evolve(as_world(grid)) == as_world(grid.step())


def test_neighbors_on_a_board_that_is_not_square():
    expected = [(1, 3), (1, 4), (1, 0), (2, 3), (2, 0), (0, 3), (0, 4), (0, 0)]
    assert torus.neighbors((2, 4), size=(3, 5)) == expected


def test_the_functions_are_pure():
    world = functional.init_world("*.\n..\n")
    original = deepcopy(world)
    functional.evolve(world)
    functional.set_cell(world, (1, 0), True)[1][0][0] = True
    assert world == original


def test_bad_input():
    with pytest.raises(IndexError, match=r"Cell \(-1,0\) is out of bounds"):
        functional.evolve_cell(functional.init_world("*"), (-1, 0))
    for text, cause in (("", "one cell"), ("**\n*", "line 2"), ("*X", "line 1")):
        with pytest.raises(ValueError, match=cause):
            functional.init_world(text)
    with pytest.raises(ValueError, match="same length"):
        torus.step([[True], [True, False]])


def test_the_app_repeats_with_a_seed_and_counts_truly(cli):
    script = "9\n2\nrun\nb\nProblem 3\nr\n?\nback\n4\nr\nq\n"
    status, out, _ = cli("lessons", "--seed", 5, stdin=script)
    assert (status, out) == (0, cli("lessons", "--seed", 5, stdin=script).out)
    assert out.count("Unknown choice") == 2
    rows = [line.split() for line in out.splitlines() if line[:1] in (".", "X")][:10]
    before = naive.cells_of(" ".join(row[0] for row in rows))
    after = naive.step(before, size=(10, 10), wrap=True)
    assert 20 < len(before) < 47
    assert out.count(f"before: {len(before)}\nLiving cells after: {len(after)}\n") == 3


def test_the_app_is_tinted(terminal):
    app = terminal("lessons").wait_for("Quit")
    for number, tint in (("2", "green"), ("3", "brown"), ("4", "blue")):  # pyte's yellow is brown.
        app.enter(number, "Back")
        assert (app.text.splitlines()[0], app.screen.buffer[0][0].fg) == (f"Problem {number}", tint)
        app.enter("b", "Quit")
    assert app.enter("q").finish() == 0
