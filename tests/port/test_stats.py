import copy

import numpy
import pytest

from game_of_life import Stats
from game_of_life.display.heat import BANDS
from tests.port import public_names


def test_it_has_just_the_assignments_methods():
    assert public_names(Stats()) == {"record", "display"}


def test_a_new_map_is_11_by_11_dots_and_an_empty_line(capsys):
    Stats().display()
    assert capsys.readouterr().out == "...........\n" * 11 + "\n"


def test_counts_add_up():
    stats = Stats()
    assert stats.record(1, 2, 20) is True
    assert stats.record(1, 2, 30) is True
    assert stats[1, 2] == 50
    assert stats[2, 1] == 0
    assert repr(stats) == "<Stats with a total of 50>"


@pytest.mark.parametrize(
    ("count", "letter"), [(0, "."), (1, "A"), (2, "B"), (25, "Y"), (26, "Z"), (27, "Z"), (999, "Z")]
)
def test_a_count_becomes_a_letter(count, letter, capsys):
    stats = Stats(2, 3)
    stats.record(1, 2, count)
    stats.display()
    assert capsys.readouterr().out == f"...\n..{letter}\n\n"
    assert str(stats) == f"...\n..{letter}"


def test_on_a_terminal_a_busier_cell_is_hotter(capsys, watch):
    stats = Stats(1, 2)
    stats.record(0, 0, 1)
    stats.record(0, 1, 26)
    watch()
    stats.display()
    shown = capsys.readouterr().out
    assert BANDS[0].terminal + "A" in shown
    assert BANDS[-1].terminal + "Z" in shown


@pytest.mark.parametrize(("r", "c"), [(0, 0), (0, 2), (1, 0), (1, 2)])
def test_each_corner_is_within_bounds(r, c):
    assert Stats(2, 3).record(r, c, 1) is True


@pytest.mark.parametrize(("r", "c"), [(-1, 0), (0, -1), (2, 0), (0, 3)])
def test_a_cell_just_past_any_side_is_not_recorded(r, c):
    stats = Stats(2, 3)
    assert stats.record(r, c, 1) is False
    assert list(stats) == []


@pytest.mark.parametrize("val", [-2, -9])
def test_a_count_stops_at_0_and_its_cell_is_no_longer_listed(val):
    stats = Stats()
    stats.record(3, 4, 2)
    stats.record(3, 4, val)
    stats.record(5, 5, 0)
    assert stats[3, 4] == 0
    assert list(stats) == []


def test_cells_are_listed_in_reading_order_and_a_loop_may_record():
    stats = Stats()
    for r, c in [(5, 0), (0, 7), (0, 2)]:
        stats.record(r, c, 1)
    for r, c in stats:
        stats.record(r, c, 1)
    assert list(stats) == [(0, 2), (0, 7), (5, 0)]
    assert [stats[cell] for cell in stats] == [2, 2, 2]


def test_without_edges_the_map_fits_around_the_counts():
    stats = Stats(None, None)
    assert str(stats) == ""
    stats.record(-5, -6, 1)
    stats.record(-4, -4, 2)
    assert str(stats) == "A..\n..B"


def test_a_map_that_is_too_large_to_print_is_refused():
    with pytest.raises(ValueError, match="limit"):
        Stats(10**9, 10**9).display()


@pytest.mark.parametrize(("rows", "cols"), [(-1, 5), (5, -1)])
def test_a_size_cannot_be_negative(rows, cols):
    with pytest.raises(ValueError, match="negative, but it is -1"):
        Stats(rows, cols)


def test_a_size_may_be_0():
    assert Stats(0, 0).record(0, 0, 1) is False


@pytest.mark.parametrize("numbers", [(0.5, 0, 1), (0, 0.5, 1), (0, 0, 0.5)])
def test_only_whole_numbers_will_do(numbers):
    with pytest.raises(TypeError):
        Stats().record(*numbers)


def test_a_copy_keeps_its_own_counts():
    stats = Stats()
    stats.record(0, 0, 1)
    twin = copy.copy(stats)
    stats.record(0, 0, 1)
    assert twin[0, 0] == 1


def test_numpy_gets_the_counts():
    stats = Stats(2, 3)
    stats.record(1, 2, 40)
    assert numpy.asarray(stats).tolist() == [[0, 0, 0], [0, 0, 40]]
    assert numpy.asarray(stats).dtype == int
    assert stats.__array__(float).dtype == float  # NumPy itself would hide a slip, by converting.
    with pytest.raises(ValueError, match="always a copy"):
        numpy.array(stats, copy=False)


def test_even_an_empty_array_has_rows_and_columns():
    assert numpy.asarray(Stats(None, None)).ndim == 2
    assert numpy.asarray(Stats(None, None)).dtype == int


def test_a_notebook_gets_a_heat_map():
    stats = Stats(2, 3)
    stats.record(1, 2, 99)
    assert f'fill="{BANDS[-1].rgb}" d="M2 1h1' in stats._repr_svg_()  # A hot square at x 2, y 1.
    assert stats._repr_html_().startswith('<img alt="&lt;Stats with a total of 99')
