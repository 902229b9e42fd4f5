"""The programs in docs/examples do their jobs. pytest collects test_first.py there by itself."""

import ast
import re
import runpy
import sys
from itertools import product

import pytest

from game_of_life import World
from game_of_life.engine import Grid, Rule
from tests import naive
from tests.processes import ROOT, python

EXAMPLES = ROOT / "docs" / "examples"


def play(name, keys, folder):
    """Run an example, and return what it printed after each prompt."""
    result = python(EXAMPLES / name, cwd=folder, stdin="".join(f"{key}\n" for key in keys))
    assert (result.returncode, result.stderr) == (0, "")
    return re.split(r"<space> step.*\n|Press enter to continue.\n", result.stdout)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_imports_only_documented_names_and_is_in_the_tour(path):
    manual = (ROOT / "docs" / "api.md").read_text("utf-8")
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            assert {each.name for each in node.names} <= {"pytest", *sys.stdlib_module_names}
        elif isinstance(node, ast.ImportFrom):
            assert re.search(rf"{node.module}\b", manual)
            assert [each.name for each in node.names if f"`{each.name}(" not in manual] == []
    assert f"(examples/{path.name})" in (ROOT / "docs" / "tour.md").read_text("utf-8")


def test_deaths(tmp_path):
    deaths = play("deaths.py", ["", "d", "", "q"], tmp_path)[2]
    scene = naive.GLIDER | {(4, 20), (5, 20), (6, 20)}
    assert naive.cells_of(deaths.replace("A", "X")) == scene - naive.step(scene)

    # The answers to the tour's exercises about it.
    births = lonely = crowded = 0
    for _ in range(4):
        later = naive.step(scene)
        births += len(later - scene)
        lonely += len(naive.step(scene, Rule((), {0, 1})))
        crowded += len(naive.step(scene, Rule((), range(4, 9))))
        scene = later
    assert (births, lonely, crowded) == (16, 14, 2)


def test_save_and_load(tmp_path):
    shown = play("save_and_load.py", ["l", "", "", "w", "", "", "l", "", "", "q"], tmp_path)
    assert shown[1].startswith("Could not load")
    assert (shown[4], shown[7]) == (
        "Saved generation 1 in world.rle.\n",
        "Loaded generation 1 from world.rle.\n",
    )
    scene = naive.GLIDER | {(4, 5), (5, 5), (6, 5)}
    assert naive.cells_of(shown[8]) == naive.step(scene)
    assert naive.cells_of(shown[9]) == naive.step(scene, count=2)


def test_brians_brain(tmp_path):
    on, dying = set(product((9, 10), (19, 20))), set()
    frames = play("brians_brain.py", [""] * 15 + ["q"], tmp_path)[:-1]
    assert len(frames) == 16
    for frame in frames:
        assert naive.cells_of(frame) == on
        assert naive.cells_of(frame.replace("X", ".").replace("o", "X")) == dying
        on, dying = naive.step(on, Rule({2}, ()), (20, 40), wrap=True) - dying, on


def test_the_window():
    tkinter = pytest.importorskip("tkinter", exc_type=ImportError)
    example = runpy.run_path(str(EXAMPLES / "window.py"))
    world = World(Grid(example["ROWS"], example["COLS"]))
    try:
        window = example["Window"](world)
    except tkinter.TclError:
        pytest.skip("needs a display")
    try:
        window.update()
        if not window.winfo_viewable():  # Wine makes a window even with nowhere to show it.
            pytest.skip("needs a display")
        side = example["SIDE"]
        for col in (1, 2, 3, 7, 7):  # The last click undoes the one before.
            window.canvas.event_generate("<Button-1>", x=col * side + 5, y=2 * side + 5)
        assert set(world) == {(2, 1), (2, 2), (2, 3)}

        window.button.invoke()  # Play.
        window.tick()
        window.button.invoke()  # Pause.
        window.tick()
        assert set(world) == {(1, 2), (2, 2), (3, 2)}
        assert len(window.canvas.find_all()) == 3
    finally:
        window.destroy()
