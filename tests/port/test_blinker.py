import pytest

from game_of_life import Blinker, Life, World
from tests.port import public_names


def test_it_is_a_life_and_adds_no_methods():
    assert isinstance(Blinker(0, 0), Life)
    assert public_names(Blinker(0, 0)) == public_names(Life)


def test_it_is_three_cells_in_a_column():
    blinker = Blinker(4, 5)
    assert (blinker.get_row(), blinker.get_col()) == (4, 5)
    assert str(blinker) == "X\nX\nX"


@pytest.mark.parametrize(("r", "c"), [(-1, 0), (3, 0), (0, -1), (0, 1)])
def test_it_has_no_cells_outside_its_box(r, c):
    with pytest.raises(IndexError):
        Blinker(0, 0).get_from_figure(r, c)


def test_it_lies_down_and_stands_up_again():
    world = World()
    world.add_life(Blinker(2, 2))
    world.update()
    assert list(world) == [(3, 1), (3, 2), (3, 3)]
    world.update()
    assert list(world) == [(2, 2), (3, 2), (4, 2)]
