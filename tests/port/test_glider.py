import pytest

from game_of_life import Glider, Life, World
from tests.port import public_names


def test_it_is_a_life_and_adds_no_methods():
    assert isinstance(Glider(0, 0), Life)
    assert public_names(Glider(0, 0)) == public_names(Life)


def test_its_place_and_shape():
    glider = Glider(1, 2)
    assert (glider.get_row(), glider.get_col()) == (1, 2)
    assert str(glider) == ".X.\n..X\nXXX"


@pytest.mark.parametrize(("r", "c"), [(-1, 0), (3, 0), (0, -1), (0, 3)])
def test_it_has_no_cells_outside_its_box(r, c):
    with pytest.raises(IndexError, match="outside the figure"):  # To a list, -1 is the last.
        Glider(0, 0).get_from_figure(r, c)


def test_it_moves_one_cell_down_and_right_in_four_generations():
    world = World()
    world.add_life(Glider(0, 0))
    for _ in range(4):
        world.update()

    expected = World()
    expected.add_life(Glider(1, 1))
    assert list(world) == list(expected)
