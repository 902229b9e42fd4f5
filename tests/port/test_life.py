import pytest

from game_of_life.globals import ALIVE, DEAD
from game_of_life.life import Life
from tests.port import public_names


class Diagonal(Life):
    """Life is abstract, so its tests need a subclass. This one is alive where r equals c."""

    def get_from_figure(self, r, c):
        self._check_inside(r, c)
        return ALIVE if r == c else DEAD


def test_it_has_just_the_assignments_methods():
    getters = {"get_row", "get_col", "get_height", "get_width", "get_from_figure"}
    assert public_names(Diagonal(0, 0, 1, 1)) == getters


def test_life_itself_cannot_be_made():
    with pytest.raises(TypeError, match="abstract"):
        Life(0, 0, 1, 1)


def test_it_remembers_its_place_and_size():
    figure = Diagonal(7, -8, 2, 3)  # Four different numbers, so that no two can be swapped unseen.
    assert figure.get_row() == 7
    assert figure.get_col() == -8
    assert figure.get_height() == 2
    assert figure.get_width() == 3


@pytest.mark.parametrize(
    "numbers", [(0.5, 0, 1, 1), (0, "0", 1, 1), (0, 0, 1.0, 1), (0, 0, 1, 1.0)]
)
def test_only_whole_numbers_will_do(numbers):
    with pytest.raises(TypeError):
        Diagonal(*numbers)


@pytest.mark.parametrize(("height", "width"), [(-1, 1), (1, -1)])
def test_a_size_cannot_be_negative(height, width):
    with pytest.raises(ValueError, match=f"{height} high and {width} wide"):
        Diagonal(0, 0, height, width)


def test_a_figure_may_be_empty():
    assert str(Diagonal(0, 0, 0, 0)) == ""


@pytest.mark.parametrize(("r", "c"), [(-1, 0), (0, -1), (2, 0), (0, 3)])
def test_a_cell_just_past_any_side_is_refused(r, c):
    with pytest.raises(IndexError, match="outside the figure"):
        Diagonal(0, 0, 2, 3).get_from_figure(r, c)


def test_it_prints_as_a_picture():
    assert str(Diagonal(5, 6, 2, 3)) == "X..\n.X."
    assert repr(Diagonal(5, 6, 2, 3)) == "<Diagonal at row 5, column 6>"


def test_a_notebook_gets_its_cells_and_its_name():
    picture = Diagonal(5, 6, 2, 3)._repr_svg_()
    assert 'd="M0 0h1v1H0zM1 1h1v1H1z"' in picture  # A square at (0, 0) and another at (1, 1).
    assert ">Diagonal<" in picture
    assert Diagonal(5, 6, 2, 3)._repr_html_().startswith('<img alt="&lt;Diagonal at row 5')
