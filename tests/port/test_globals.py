"""A student may edit game_of_life/globals.py. These tests do so, in a copy of the project."""

import shutil

import pytest

from game_of_life.display.terminal import NEWBORN, SURVIVOR
from tests.processes import ROOT, python


@pytest.fixture
def project_with(tmp_path):
    """Give a test a function that copies the project, and sets ALIVE and DEAD in the copy."""

    def copy_and_edit(alive, dead):
        shutil.copytree(ROOT / "game_of_life", tmp_path / "game_of_life")
        shutil.copy(ROOT / "main.py", tmp_path)
        with open(tmp_path / "game_of_life" / "globals.py", "a") as file:
            file.write(f"ALIVE = {alive!r}\nDEAD = {dead!r}\n")
        return tmp_path

    return copy_and_edit


def test_the_game_prints_alive_and_dead(project_with):
    printed = python("main.py", cwd=project_with("O", "-"), stdin="q\n").stdout
    assert printed.startswith("-O---------\n--O--------\nOOO--------\n-----------\n")


def test_only_live_cells_are_coloured(project_with):
    program = """
from game_of_life import World
from game_of_life.display import terminal
from game_of_life.engine import Grid

terminal.has_colour = lambda: True
world = World(Grid.from_rows(["XX.", "X.."]))
world.update()
world.print()
"""
    plain = "\x1b[0m"
    lines = python("-c", program, cwd=project_with("O", "-")).stdout.splitlines()
    assert lines == [f"{SURVIVOR}OO{plain}-", f"{SURVIVOR}O{plain}{NEWBORN}O{plain}-", "==="]


def test_files_and_pictures_stay_the_same(project_with):
    program = """
from game_of_life import Glider, World
from game_of_life.engine import Plane
from game_of_life.formats import dumps
from game_of_life.pictures import image, strip

glider, world = Glider(0, 0), World(Plane())
world.add_life(glider)
print(dumps(world.board), dumps(world.board, "cells"))
print(glider._repr_svg_(), strip(glider, [0, 1])._repr_svg_(), image(glider).tobytes())
"""
    usual = python("-c", program)
    swapped = python("-c", program, cwd=project_with(".", "X"))
    assert (swapped.stdout, swapped.stderr) == (usual.stdout, "")
