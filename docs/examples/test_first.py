"""A first file of tests. Install pytest with `pip install pytest`, then run `pytest THIS_FILE`.

pytest calls each function whose name starts with test_. A test sets up a small case, does one
thing, and uses `assert` to compare the result with an answer that you worked out on paper.
"""

import pytest

from game_of_life import Blinker, World
from game_of_life.engine import Grid


def test_a_lonely_cell_dies() -> None:
    world = World()
    world[5, 5] = True
    world.update()
    assert not world[5, 5]


def test_a_blinker_turns() -> None:
    world = World(Grid.from_rows([".X.", ".X.", ".X."]))
    world.update()
    assert world.board == Grid.from_rows(["...", "XXX", "..."])


def test_a_block_does_not_change() -> None:
    world = World(Grid.from_rows(["XX", "XX"]))
    world.update()
    assert not world.has_world_changed()


def test_only_births_are_counted() -> None:
    world = World()
    world.add_life(Blinker(2, 2))
    world.update()
    assert world.stats()[3, 1] == 1  # This cell was born.
    assert world.stats()[3, 2] == 0  # This one survived.


def test_a_cell_outside_the_grid_is_refused() -> None:
    world = World()
    with pytest.raises(IndexError):  # The test passes only if the next line raises that error.
        world[11, 0] = True
