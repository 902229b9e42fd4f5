"""Every name and keyword that release b6579ff documented, from the path that it documented."""

import io
import sys
from importlib import import_module
from inspect import Parameter, signature

import pytest

from tests import naive

CONSTANTS = "MAX_ROWS MAX_COLS MAX_STEPS ALIVE DEAD BLINKER_HEIGHT BLINKER_WIDTH GLIDER_SIZE"
NAMES = {
    "": "Game World Stats Life Blinker Glider",
    ".globals": CONSTANTS,
    ".engine": "Board Bounds Fate",
    ".formats": "PatternError PatternWarning",
    ".lessons.functional": "Cell Board Location World",
}
# A parameter after * is given by keyword, and one with = may be left out.
CALLS = {
    "game:Game": "life num_life= * world=",
    "game:Game.play": "self",
    "world:World": "board=",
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
    "engine:Rule": "birth= survival=",
    "engine:Rule.parse": "text",
    "engine:Bounds": "top left bottom right",
    "engine:fate": "board limit=",
    "formats:load": "path",
    "formats:loads": "data",
    "formats:save": "pattern path",
    "formats:dumps": "pattern format=",
    "formats:Pattern": "board name= comments=",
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
    "lessons.check:check_step": "step * wrap=",
    "console.cli:main": "argv=",
    "console.pictures:image": "subject",
}
PATTERNS = (
    "block beehive loaf boat ship tub pond eater blinker toad beacon clock pulsar figure-eight "
    "pentadecathlon glider lwss mwss hwss t-tetromino pi-heptomino r-pentomino diehard acorn "
    "gosper-glider-gun replicator"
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
    assert required == [word for word in positional if not word.endswith("=")]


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
    assert find("console.pictures:image")(grid).size == (120, 96)


def test_errors_and_standard_input(monkeypatch):
    with pytest.raises(ValueError) as refusal:
        find("formats:loads")("x = 1, y = 1\n?!")
    assert (type(refusal.value), refusal.value.line) == (find("formats:PatternError"), 2)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"#N A\n#C b\nbo$2bo$3o!")))
    pattern = find("formats:load")("-")
    assert (set(pattern.board), pattern.name, pattern.comments) == (naive.GLIDER, "A", ("b",))


def test_the_named_patterns():
    assert set(PATTERNS.split()) <= set(find("patterns:names")())
