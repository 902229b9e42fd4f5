from collections import Counter

import pytest
from hypothesis import given

import game_of_life
from game_of_life import Blinker, Game, Glider, Life, Stats, World
from game_of_life.engine import Grid, Plane
from tests import naive

LIFE = {"get_row", "get_col", "get_height", "get_width", "get_from_figure"}


@pytest.mark.parametrize(
    ("instance", "methods"),
    [
        (Life, LIFE),
        (Blinker(0, 0), LIFE),
        (Glider(0, 0), LIFE),
        (Stats(), {"record", "display"}),
        (World(), {"print", "has_world_changed", "stats", "add_life", "update", "board"}),
        (Game(None, 0), {"play"}),
    ],
    ids=["Life", "Blinker", "Glider", "Stats", "World", "Game"],
)
def test_only_the_listed_methods_are_public(instance, methods):
    assert {name for name in dir(instance) if not name.startswith("_")} == methods


def test_the_package_offers_just_the_six():
    assert "World" in dir(game_of_life)
    assert not hasattr(game_of_life, "Grid")


def test_figures():
    blinker = Blinker(4, 5)
    assert (blinker.get_row(), blinker.get_col()) == (4, 5)
    assert (blinker.get_height(), blinker.get_width()) == (3, 1)
    assert (str(Glider(1, 2)), repr(Glider(1, 2))) == (
        ".X.\n..X\nXXX",
        "<Glider at row 1, column 2>",
    )
    with pytest.raises(IndexError):
        Glider(0, 0).get_from_figure(-1, 0)
    with pytest.raises(TypeError, match="abstract"):
        Life(0, 0, 1, 1)


def test_stats_keep_true_counts_and_show_letters():
    stats = Stats(1, 6)
    for col, val in [(1, 1), (2, 25), (3, 26), (4, 20), (4, 20), (5, 2), (5, -9)]:
        assert stats.record(0, col, val)
    assert (str(stats), stats[0, 4], stats[0, 5], repr(stats)) == (
        ".AYZZ.",
        40,
        0,
        "<Stats of 92 births>",
    )


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (11, 0), (0, 11)])
def test_stats_refuse_cells_out_of_bounds(cell):
    stats = Stats()
    assert stats.record(*cell, 1) is False
    assert list(stats) == []


def test_stats_without_edges():
    stats = Stats(None, None)
    assert str(stats) == ""
    assert stats.record(-5, -5, 1) and stats.record(-4, -3, 2)
    assert str(stats) == "A..\n..B"
    stats.record(10**9, 10**9, 1)
    with pytest.raises(ValueError, match="limit"):
        stats.display()


def test_add_life_stamps_the_whole_box_and_clips():
    world = World(Grid(2, 4, naive.cells_of("XXXX XXXX")))
    assert world.add_life(Glider(-1, -1)) is True
    assert world.add_life(None) is False
    assert str(world) == ".XXX\nXXXX"
    assert (world[0, 1], world[0, 0], world[-1, 0], list(world.stats())) == (True, False, False, [])


def test_a_figure_must_answer_alive_or_dead():
    class Confused(Life):
        def get_from_figure(self, r, c):
            return True

    with pytest.raises(ValueError, match="ALIVE or DEAD"):
        World().add_life(Confused(0, 0, 1, 1))


def test_has_world_changed():
    assert not World().has_world_changed()
    world = World(Grid(4, 4, naive.cells_of("XX XX")))
    assert world.has_world_changed()
    world.update()
    assert not world.has_world_changed()


@given(naive.grids() | naive.planes())
def test_update_records_each_birth_once_and_nothing_else(board):
    world, calls = World(board), Counter()
    world.stats().record = lambda *call: calls.update([call])
    world.update()
    edges = ((board.rows, board.cols), board.wrap) if isinstance(board, Grid) else ()
    births = naive.step(board, board.rule, *edges) - set(board)
    assert calls == Counter((row, col, 1) for row, col in births)


def test_print(capsys):
    for board in (Grid(2, 3, [(0, 1)]), Plane([(-5, -5), (-4, -4)]), Plane()):
        World(board).print()
    assert capsys.readouterr().out == ".X.\n...\n===\n" + "X.\n.X\n==\n" + "=\n"
    assert repr(World(Plane())).startswith("World(<Plane")


def test_a_game_takes_the_first_figures_and_skips_none():
    world = World()
    Game([None, Blinker(0, 0), Glider(5, 5)], 2, world=world)
    assert list(world) == [(0, 0), (1, 0), (2, 0)]
    with pytest.raises(ValueError, match="negative"):
        Game([], -1)
