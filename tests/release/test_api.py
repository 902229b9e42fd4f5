"""The names and the behaviour that docs/api.md promises. A message's wording is not promised."""

import io
import re
import sys
from importlib import import_module
from inspect import Parameter, signature

import pytest
from PIL import Image, ImageSequence

from tests import naive

CONSTANTS = "MAX_ROWS MAX_COLS MAX_STEPS ALIVE DEAD BLINKER_HEIGHT BLINKER_WIDTH GLIDER_SIZE"
NAMES = {
    "": "Game World Stats Life Blinker Glider",
    ".globals": CONSTANTS,
    ".engine": "Board Bounds Fate",
    ".analysis": "Entry Outcome",
    ".formats": "PatternError PatternWarning",
    ".lessons.functional": "Cell Board Location World",
}
# A parameter after * is given by keyword, and one with = may be left out.
CALLS = {
    "game:Game": "life num_life= * world= options=",
    "game:Game.play": "self",
    "world:World": "board= * stats=",
    "world:World.add_life": "self life",
    **{f"world:World.{name}": "self" for name in ("update", "has_world_changed", "stats", "print")},
    "stats:Stats": "rows= cols=",
    "stats:Stats.record": "self r c val",
    "stats:Stats.display": "self",
    "life:Life": "r c height width",
    **{f"life:Life.get_{name}": "self" for name in ("row", "col", "height", "width")},
    "life:Life.get_from_figure": "self r c",
    "blinker:Blinker": "r c",
    "glider:Glider": "r c",
    "utils:clear_screen": "",
    "utils:delay": "milliseconds",
    "engine:Grid": "rows cols cells= * wrap= rule= generation=",
    "engine:Plane": "cells= * rule= generation=",
    "engine:Board.step": "self count=",
    "engine:Board.generations": "self",
    "engine:Board.moved": "self down right",
    "engine:Board.turned": "self quarters=",
    "engine:Board.flipped": "self",
    "engine:Board.cropped": "self bounds",
    "engine:Board.with_rule": "self rule",
    "engine:Board.to_rows": "self within=",
    "engine:Board.followed_by": "self cells",
    "engine:Board.follows": "self earlier",
    "engine:Board.cleared": "self",
    "engine:Board.covers": "self cell",
    "engine:Board.count_neighbours": "self cell",
    "engine:Board.dead_cells_with_neighbours": "self counts",
    "engine:Board.live_cells_with_neighbours": "self counts",
    "engine:Grid.from_rows": "rows * wrap= rule=",
    "engine:Grid.random": "rows cols * density= seed= wrap= rule=",
    "engine:Plane.from_rows": "rows * rule=",
    "engine:Rule": "birth= survival=",
    "engine:Rule.parse": "text",
    "engine:Bounds": "top left bottom right",
    "engine:fate": "board limit=",
    "analysis:outcome": "board limit=",
    "analysis:Outcome.as_dict": "self",
    "analysis:census": "board",
    "analysis:Entry": "name apgcode count",
    "pictures:image": "subject * view= cell=",
    "pictures:strip": "board generations * view= cell= ages=",
    "pictures:animation": "board count * every= view= cell= fps= ages=",
    "formats:load": "path * symbols= pairs= transpose=",
    "formats:loads": "data * symbols= pairs= transpose=",
    "formats:save": "pattern path",
    "formats:dumps": "pattern format=",
    "formats:Pattern": "board name= comments=",
    "formats:Pattern.as_drawn": "self * wrap=",
    "patterns:names": "",
    "patterns:named": "name",
    "patterns:Figure": "pattern r c * turns= flip=",
    **{f"lessons.torus:{name}": "before" for name in ("problem2", "step", "step2")},
    "lessons.torus:neighbors": "cell size=",
    "lessons.functional:init_world": "text",
    "lessons.functional:evolve": "world",
    "lessons.functional:get_cell": "world location",
    "lessons.functional:set_cell": "world location cell",
    "lessons.functional:evolve_cell": "world location",
    "lessons.rule:step": "alive",
    "lessons.check:check_step": "step * wrap= style=",
    "console.cli:main": "argv=",
}
PATTERNS = (
    "block beehive loaf boat ship tub pond eater blinker toad beacon clock pulsar figure-eight "
    "pentadecathlon glider lwss mwss hwss t-tetromino pi-heptomino r-pentomino diehard acorn "
    "gosper-glider-gun replicator queen-bee-shuttle copperhead herschel b-heptomino thunderbird "
    "rabbits"
)


def find(path):
    module, _, name = path.partition(":")
    found = import_module(f"game_of_life.{module}")
    for part in name.split("."):
        found = getattr(found, part)
    return found


@pytest.mark.parametrize("module", NAMES)
def test_names(module):
    offered = {}
    exec(f"from game_of_life{module} import *", offered)
    assert set(NAMES[module].split()) <= set(offered)


@pytest.mark.parametrize("path", CALLS)
def test_a_released_call_still_binds(path):
    positional, _, keywords = (part.split() for part in CALLS[path].partition("*"))
    now = signature(find(path))
    names = [word.rstrip("=") for word in positional]
    assert list(now.parameters)[: len(names)] == names
    now.bind(*names, **{word.rstrip("="): None for word in keywords})
    now.bind(**{word.rstrip("="): None for word in positional + keywords})
    required = [name for name, each in now.parameters.items() if each.default is Parameter.empty]
    assert set(required) <= {word for word in positional if not word.endswith("=")}


def test_attributes_and_protocols():
    grid = find("engine:Grid")(4, 5, naive.GLIDER, wrap=True, rule="B36/S23", generation=7)
    assert (grid.rows, grid.cols, grid.wrap, grid.population, grid.generation) == (4, 5, True, 5, 7)
    assert (grid.rule.birth, grid.rule.survival) == ({3, 6}, {2, 3})
    assert (grid.bounds, grid.bounds.height, grid.bounds.width) == ((0, 0, 2, 2), 3, 3)
    assert (len(grid), bool(grid), (0, 1) in grid, list(grid)) == (5, 1, 1, sorted(naive.GLIDER))
    assert str(((grid - [(0, 1)]) | [(3, 4)]) ^ (grid & [(1, 2)])) == ".....\n.....\nXXX..\n....X"
    assert vars(find("engine:fate")(find("engine:Plane")(naive.GLIDER))) == {
        "kind": "moves", "since": 0, "period": 4, "shift": (1, 1), "searched": 4,
    }  # fmt: skip
    assert find("pictures:image")(grid).size == (120, 96)


def test_errors_and_standard_input(monkeypatch):
    with pytest.raises(ValueError) as refusal:
        find("formats:loads")("x = 1, y = 1\n?!")
    assert (type(refusal.value), refusal.value.line) == (find("formats:PatternError"), 2)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"#N A\n#C b\nbo$2bo$3o!")))
    pattern = find("formats:load")("-")
    assert (set(pattern.board), pattern.name, pattern.comments) == (naive.GLIDER, "A", ("b",))


def test_the_named_patterns():
    assert set(PATTERNS.split()) <= set(find("patterns:names")())
    assert {find("patterns:named")(name).name for name in ("xs6_39c", "aircraft carrier")} == {
        "aircraft carrier"
    }


def test_the_methods_of_a_board():
    glider = find("engine:Plane").from_rows(".X.\n..X\nXXX")
    assert set(glider.moved(1, 2)) == naive.shifted(naive.GLIDER, 1, 2)
    assert (str(glider.turned()), str(glider.flipped())) == ("X..\nX.X\nXX.", ".X.\nX..\nXXX")
    assert glider.cropped((1, 2, 2, 2)).to_rows() == [[True], [True]]
    assert str(next(glider.with_rule("HighLife").generations()).rule) == "B36/S23"


def test_the_fields_of_an_outcome():
    end = find("analysis:outcome")(find("patterns:named")("herschel").board)
    fields = end.kind, end.since, end.period, end.shift, end.population
    assert (fields, end.searched >= 128) == (("settles", 128, 4, None, 24), True)
    assert end.census[0] == find("analysis:Entry")(name="block", apgcode="xs4_33", count=2)


def test_pictures_save_themselves(tmp_path):
    glider = find("patterns:named")("glider")
    assert find("pictures:image")(glider, view="4x3@0,0", cell=5).size == (20, 15)
    for name in ("a.svg", "a.png"):
        find("pictures:strip")(glider, range(3), view=(0, 0, 4, 4), cell=8).save(tmp_path / name)
    find("pictures:animation")(glider, 8, every=2).save(tmp_path / "a.gif")
    starts = [(tmp_path / name).read_bytes()[:4] for name in ("a.svg", "a.png", "a.gif")]
    assert starts == [b"<svg", b"\x89PNG", b"GIF8"]


def test_a_games_options(monkeypatch, capsys):
    called_with = []
    world = find("world:World")()
    options = {"d": ("deaths", called_with.append), "s": ("", called_with.append)}
    monkeypatch.setattr(sys, "stdin", io.StringIO("D\n\ns\n\nq\n"))
    find("game:Game")([find("glider:Glider")(0, 0)], world=world, options=options).play()
    assert called_with == [world, world]
    assert re.findall("<[ds]> [a-z]*", capsys.readouterr().out) == ["<d> deaths"] * 3


def test_a_worlds_stats():
    class OwnStats(list):
        def record(self, r, c, val):
            self.append((r, c, val))

    stats, own_stats = find("stats:Stats")(), OwnStats()
    for each in (stats, own_stats):
        find("world:World")(find("engine:Grid")(11, 11, naive.GLIDER), stats=each).update()
    assert list(stats) == [(1, 0), (3, 1)]
    assert own_stats == [(1, 0, 1), (3, 1, 1)]
    with pytest.raises(ValueError):
        find("world:World")(find("engine:Grid")(12, 11), stats=stats)


def test_edges_and_neighbours():
    grid = find("engine:Grid")(4, 5, naive.GLIDER)
    assert grid.edges == (0, 0, 3, 4)
    assert find("engine:Plane")().edges is None
    assert set(grid.dead_cells_with_neighbours({3})) == {(1, 0), (3, 1)}
    assert set(grid.live_cells_with_neighbours({2, 3})) == {(1, 2), (2, 1), (2, 2)}


def test_the_options_of_reading():
    pattern = find("formats:loads")("bbb\nbba\n", symbols="ab", transpose=True)
    torus = pattern.as_drawn(wrap=True)
    assert (str(torus), torus.wrap) == ("XX\nXX\nX.", True)
    with pytest.raises(ValueError):
        find("formats:Pattern")(find("engine:Plane")(naive.GLIDER)).as_drawn()


def test_an_outcome_can_be_made_from_its_documented_fields():
    fields = {"kind": "moves", "since": 0, "period": 4, "shift": (1, 1), "searched": 4}
    by_name = find("analysis:Outcome")(**fields, population=5)
    assert {name: getattr(by_name, name) for name in fields} == fields
    assert (by_name.population, by_name.growth) == (5, None)


def test_the_growth_of_an_outcome():
    # Under this rule a square grows by one cell on every side, for ever.
    board = find("patterns:named")("block").board.with_rule("B12345678/S012345678")
    growth = find("analysis:outcome")(board, 512).growth
    assert growth.kind == "quadratic"
    assert growth.generations[0] < growth.generations[1]
    assert list(growth.populations) == [(2 + 2 * each) ** 2 for each in growth.generations]


def test_an_animation_of_a_figure_at_a_given_speed(tmp_path):
    find("pictures:animation")(find("glider:Glider")(0, 0), 4, fps=5).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert {frame.info["duration"] for frame in ImageSequence.Iterator(gif)} == {200}


def test_a_world_can_be_edited_stepped_and_loaded():
    world = find("world:World")()
    for cell in [(0, 0), (0, 1), (1, 0)]:
        world[cell] = True
    world[1, 1] = "X"
    assert world.has_world_changed()
    world.board = world.board.followed_by(world.board)
    assert (world.has_world_changed(), world.board.generation) == (False, 1)
    world.board = find("engine:Grid")(2, 2)
    assert (world.has_world_changed(), list(world.stats())) == (True, [])
    with pytest.raises(IndexError):
        world[2, 0] = True


def test_the_methods_that_a_world_calls_on_its_board():
    grid = find("engine:Grid")(4, 5, naive.GLIDER)
    assert (grid.step().follows(grid), grid.follows(grid)) == (True, False)
    assert (grid.covers((3, 4)), grid.covers((4, 4))) == (True, False)
    assert grid.cleared() == find("engine:Grid")(4, 5)
    assert grid.to_rows(within=(-1, 1, 0, 2)) == [[False, False], [True, False]]
    assert ".X./..X/XXX at (0, 0)" in repr(grid)


@pytest.mark.parametrize(
    ("rows", "picture"),
    [
        ([" X", " X"], ".X\n.X"),
        ([" X.", "..X"], ".X.\n..X"),
        (["X X", "..."], "X.X\n..."),
        (["X X ", ""], "X.X.\n...."),
    ],
)
def test_spaces_in_a_list_of_rows_are_dead_cells(rows, picture):
    assert str(find("engine:Grid").from_rows(rows)) == picture


def test_an_outcome_as_plain_data():
    record = find("analysis:outcome")(find("patterns:named")("block").board).as_dict()
    assert (record["kind"], record["since"], record["population"]) == ("still", 0, 4)
    assert record["census"] == [{"name": "block", "apgcode": "xs4_33", "count": 1}]
