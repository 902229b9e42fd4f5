"""What grids and planes both offer, held to plain sets and lists."""

import copy
import gc
import pickle
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game_of_life import Blinker, Game, Glider, Stats, World
from game_of_life.engine import Bounds, Grid, Plane, Rule, fate
from game_of_life.formats import Pattern, dumps, loads
from game_of_life.lessons import rule
from game_of_life.patterns import Figure, named
from tests import naive

boards = naive.grids(side=40) | naive.planes() | naive.planes(reach=10**15)
offsets = st.integers(-70, 70) | st.integers(-(10**15), 10**15)
GLIDER = Plane(naive.GLIDER)


@given(naive.planes(), st.integers(0, 12))
def test_the_engine_follows_the_rule_in_the_lessons(plane, count):
    cells = set(plane)
    for _ in range(count):
        cells = rule.step(cells)
    assert set(plane.with_rule("Life").step(count)) == cells


@given(naive.grids() | naive.planes(reach=3))
def test_counting_neighbours(board):
    size = board.edges and (board.rows, board.cols)
    area = board.edges or (board.bounds or Bounds(0, 0, 0, 0)).widened(1)
    counts = {cell: board.count_neighbours(cell) for cell in product(*area.spans())}
    for count in range(1, 9):
        expected = naive.step(board, Rule({count}, {count}), size, board.wrap)
        assert {cell for cell in counts if counts[cell] == count} == expected


@pytest.mark.parametrize(
    ("rows", "wrap", "count"),
    [
        ("X", False, 0),
        ("X", True, 8),
        (".X", True, 6),
        ("..\n.X", True, 4),
        ("...\n...\n..X", True, 1),
        ("...\n...\n..X", False, 0),
    ],
)
def test_on_a_tiny_torus_a_neighbour_counts_once_for_each_side_that_it_is_on(rows, wrap, count):
    assert Grid.from_rows(rows, wrap=wrap).count_neighbours((0, 0)) == count


@given(naive.grids(wrap=True), offsets, offsets)
def test_every_position_is_on_a_torus(torus, row, col):
    cell = (row % torus.rows, col % torus.cols)
    assert torus[row, col] == ((row, col) in torus) == (cell in set(torus))
    assert torus.count_neighbours((row, col)) == torus.count_neighbours(cell)


@given(boards, offsets, offsets)
def test_moving(board, down, right):
    cells = naive.shifted(board, down, right)
    if board.wrap:
        cells = {(row % board.rows, col % board.cols) for row, col in cells}
    assert board.moved(down, right) == (board - board) | filter(board.covers, cells)


@given(boards, st.integers(-5, 5))
def test_turning_and_flipping(board, quarters):
    top, left, bottom, right = board.frame or (0, 0, 0, 0)
    assert set(board.flipped()) == {(row, left + right - col) for row, col in board}
    cells, height, width = naive.shifted(board, -top, -left), bottom - top, right - left
    for _ in range(quarters % 4):
        cells, height, width = {(col, height - row) for row, col in cells}, width, height
    turned = board.turned(quarters)
    assert set(turned) == naive.shifted(cells, top, left)
    assert (turned.rule, turned.wrap) == (board.rule, board.wrap)
    assert turned.edges == (board.edges and (0, 0, height, width))


@given(boards, st.tuples(*[offsets] * 4))
def test_cropping(board, box):
    top, left, bottom, right = box
    inside = {(r, c) for r, c in board if top <= r <= bottom and left <= c <= right}
    assert board.cropped(box) == (board - board) | inside


@given(naive.grids())
def test_rows_and_arrays_go_there_and_back(grid):
    rows = [[grid[r, c] for c in range(grid.cols)] for r in range(grid.rows)]
    assert grid.to_rows() == np.asarray(grid).tolist() == np.asarray(World(grid)).tolist() == rows
    for given_rows in (rows, np.array(rows, float), str(grid), str(grid).split()):
        assert Grid.from_rows(given_rows, wrap=grid.wrap, rule=grid.rule) == grid
        assert set(Plane.from_rows(given_rows)) == set(grid)


@pytest.mark.parametrize(
    "picture", ["\n    .O\n    ..O\n    OOO\n    ", " #\n  #\n###", "0 1 0\r\n0 0 1\r\n1 1 1"]
)
def test_a_picture_as_text(picture):
    assert Grid.from_rows(picture) == Grid(3, 3, naive.GLIDER)


@given(boards, offsets, offsets, st.integers(1, 50), st.integers(1, 50))
def test_rows_within_a_rectangle(board, top, left, height, width):
    cells = set(board)
    rows = [[(top + r, left + c) in cells for c in range(width)] for r in range(height)]
    assert board.to_rows(within=(top, left, top + height - 1, left + width - 1)) == rows


def test_generations_on_the_plane_can_be_stacked():
    frames = [GLIDER.step(count).to_rows(within=Bounds(-1, 0, 3, 3)) for count in range(5)]
    assert np.array(frames).sum(axis=(1, 2)).tolist() == [5] * 5
    assert Plane().to_rows(within=(0, 0, 0, 1)) == [[False, False]]


@pytest.mark.parametrize(
    ("box", "cause"),
    [((2, 0, 1, 5), "no cells"), ((0, 2, 5, 1), "no cells"), ((0, 0, 10**6, 10**6), "limit")],
)
def test_a_rectangle_that_is_backwards_or_too_large_is_refused(box, cause):
    with pytest.raises(ValueError, match=cause):
        GLIDER.to_rows(within=box)


def test_rows_from_anything_that_numpy_can_make_an_array_of():
    grid = Grid.from_rows([".X", "X.", "XX"])

    class Table:
        """Like a pandas DataFrame, whose loop gives the names of its columns."""

        def __iter__(self):
            return iter([0, 1])

        def __array__(self, dtype=None, copy=None):
            return np.asarray(grid)

    class Indexed:
        def __getitem__(self, row):
            return grid.to_rows()[row]

    for rows in (Table(), Indexed(), Image.fromarray(np.asarray(grid)), World(grid), grid):
        assert Grid.from_rows(rows) == grid


def test_the_repr_of_a_small_board_shows_its_cells():
    assert repr(GLIDER.moved(-4, 7)).endswith("population 5: .X./..X/XXX at (-4, 7)>")
    assert repr(Grid(500, 500, [(3, 4), (3, 5)])).endswith("population 2: XX at (3, 4)>")
    assert repr(Plane([(0, 0), (10**9, 0)])) == "<Plane, B3/S23, generation 0, population 2>"
    assert repr(Plane()).endswith("population 0>")


@pytest.mark.parametrize("make", [lambda: Grid(9, 9, naive.GLIDER), lambda: Plane(naive.GLIDER)])
def test_a_board_follows_only_the_one_that_it_was_made_from(make):
    board = make()
    assert board.step().follows(board)
    assert (board.followed_by([(0, 0)]) | [(1, 1)]).follows(board)
    for other in (board, board.step(2), make().step()):
        assert not other.follows(board)


def test_arrays():
    world = World(Grid(3, 4))
    world.add_life(Blinker(0, 1))
    world.update()
    assert np.asarray(world.stats()).tolist() == [[0, 0, 0, 0], [1, 0, 1, 0], [0, 0, 0, 0]]
    assert (np.asarray(GLIDER.moved(-9, 9)).dtype, np.asarray(Plane()).shape) == (bool, (0, 0))
    for vast in (Plane([(0, 0), (10**6, 10**6)]), Stats(10**5, 10**5)):
        with pytest.raises(ValueError, match="limit"):
            np.asarray(vast)


def test_a_random_grid_is_the_command_lines(cli):
    out = cli("run", "random", "--size", "9x7", "--seed", 4, "--density", 0.5, "--to", "rle").out
    assert Grid.random(7, 9, density=0.5, seed=np.int8(4)) == loads(out).board


def test_generations_and_another_rule():
    start = Grid(5, 5, naive.GLIDER, wrap=True, generation=3).with_rule("B2/S")
    assert [(board.generation, set(board)) for board in islice(start.generations(), 3)] == [
        (3 + n, naive.step(naive.GLIDER, Rule({2}, ()), (5, 5), True, n)) for n in range(3)
    ]


def test_a_vast_plane_is_reshaped_without_listing_its_cells():
    gun = named("gosper-glider-gun").board.step(10**15)
    assert gun.moved(7, -(10**9) - 3).moved(-7, 10**9 + 3) == gun
    assert gun.turned().turned(3) == gun == gun.flipped().flipped()
    assert gun.cropped(Bounds(0, 0, 10**14, 10**14)).population == pytest.approx(10**15 / 15)
    with pytest.raises(ValueError, match="limit"):
        gun.moved(10**18, 0)


def test_numpy_integers_are_ints():
    small, zero, one = np.uint8(200), np.int64(0), np.int64(1)
    for board in (GLIDER, Grid(small, small, np.array(sorted(naive.GLIDER), np.uint8))):
        assert (zero, one) in board and World(board)[zero, one]
        assert board.step(small).step(small).generation == 400
        assert board.moved(np.uint8(100), one).turned(one) == board.moved(100, 1).turned()
    assert Plane(generation=small).step(small).generation == 400
    assert fate(Plane(naive.GLIDER, generation=100), small).searched == 4
    assert str(Rule(np.array([3]), np.array([2, 3]))) == "B3/S23"
    stats, world = Stats(small, small), World(Plane())
    assert stats.record(one, one, small) and stats.record(1, 1, small) and stats[one, one] == 400
    world.add_life(Glider(np.uint8(255), zero))
    assert set(world) == naive.shifted(naive.GLIDER, 255, 0)


@pytest.mark.parametrize(
    ("make", "hint"),
    [
        (lambda: Plane(generation=1e3), "use int"),
        (lambda: GLIDER.step(1e3), "use int"),
        (lambda: GLIDER.moved(0.5, 0), "whole number"),
        (lambda: GLIDER.cropped((1, 2)), "top, left"),
        (lambda: GLIDER[0], "row, col"),
        (lambda: GLIDER.count_neighbours(0), r"count_neighbours\(\(3, 4\)\)"),
        (lambda: fate(GLIDER, 1e3), "use int"),
        (lambda: Rule({3.0}, {2}), "whole number"),
        (lambda: Rule({3}, "23"), "Rule.parse"),
        (lambda: Grid(3, 3, rule=None), "B3/S23"),
        (lambda: Grid(3, 3, [[0, 1, 0]] * 3), "from_rows"),
        (lambda: Grid(2, 2, [[True, False]] * 2), "from_rows"),
        (lambda: Plane(named("glider")), r"\.board"),
        (lambda: Plane.from_rows(naive.GLIDER), "rows of cells"),
        (lambda: Grid.from_rows([0, 1]), "row 0"),
        (lambda: Grid.random(3, 3, density="0.5"), "density"),
        (lambda: dumps(World()), r"\.board"),
        (lambda: loads(None), "text or bytes"),
        (lambda: Pattern(GLIDER, 7), "text"),
        (lambda: Figure([[1]], 0, 0), "from_rows"),
        (lambda: named(3), "name"),
        (lambda: World().add_life(GLIDER), "Figure"),
        (lambda: Game(None, world=GLIDER), "World"),
        (lambda: Stats().record(0, 0, 0.5), "integer"),
        (lambda: Glider(0.5, 0), "integer"),
    ],
)
def test_a_wrong_type_is_refused_with_a_hint(make, hint):
    with pytest.raises(TypeError, match=hint):
        make()


@pytest.mark.parametrize(
    ("rows", "cause"), [([[0, 1], [1]], "row 1 has 1"), ([[0, 255]], "255"), ("XQ", "'Q'")]
)
def test_doubtful_rows_are_refused(rows, cause):
    with pytest.raises(ValueError, match=cause):
        Grid.from_rows(rows)


def test_a_pickle_holds_no_cache():
    acorn = named("acorn").board
    later = acorn.step(3000)
    assert len(pickle.dumps(acorn)) < 2000
    again = pickle.loads(pickle.dumps(later))
    assert (again.generation, again.step(50)) == (3000, later.step(50))


def test_a_copy_counts_its_own_births():
    world = World(GLIDER)
    twin, stats = copy.copy(world), copy.copy(world.stats())
    world.update()
    assert (list(twin.stats()), list(stats), twin.board) == ([], [], GLIDER)


def test_the_command_line_leaves_the_collector_alone(cli):
    before = gc.get_threshold()
    assert [cli("run", name).status for name in ("glider", "missing")] == [0, 1]
    assert gc.get_threshold() == before


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("0 1 0\n0 1 0\n", ".X.\n.X."),
        ("0 1 0 \r\n0 1 0 \r\n\r\n", ".X.\n.X."),
        ("\n0\t1\t0\n0\t1\t0", ".X.\n.X."),
        (".X.\n\n.X.\n", ".X.\n...\n.X."),
        ("1 1 1\n1 1 1\n", "XXX\nXXX"),
        ("X X\n X\n", "X.X\n.X."),
    ],
)
def test_lines_give_the_same_board_as_one_string(text, picture):
    assert str(Grid.from_rows(text)) == picture
    assert str(Grid.from_rows(text.splitlines(keepends=True))) == picture
    assert str(Grid.from_rows(text.strip().splitlines())) == picture


def test_a_board_can_only_follow_a_board():
    with pytest.raises(TypeError, match="needs a board, not None"):
        Grid(2, 2).follows(None)
