"""Each example of the C++ assignment, with `#include` as `from module import *`."""

import pytest

import game_of_life
from tests.processes import python

BIRTH_MAP = (
    "...........\n"
    "...........\n"
    "..E........\n"
    ".F.F.......\n"
    "..E........\n" + "...........\n" * 6
)  # fmt: skip


def build(includes, body):
    """Run a main program in a fresh interpreter."""
    imports = "".join(f"from game_of_life.{module} import *\n" for module in includes.split())
    return python("-c", imports + body)


@pytest.mark.parametrize(
    ("includes", "body", "output"),
    [
        (
            "game world stats life blinker glider globals " * 2,
            "",
            "",
        ),
        (
            "stats",
            "s = Stats(); s.record(1, 1, 1); s.display()",
            "...........\n.A.........\n" + "...........\n" * 9 + "\n",
        ),
        ("blinker", "b = Blinker(1, 1)", ""),
        ("world", "w = World(); w.add_life(None)", ""),
        ("world blinker", "w = World(); b = Blinker(2, 2); w.add_life(b)", ""),
        (
            "stats globals",
            "if not Stats().record(-1, MAX_ROWS + 1, 0): print(' OUT OF BOUNDS ')",
            " OUT OF BOUNDS \n",
        ),
    ],
)
def test_programs_that_must_build(includes, body, output):
    result = build(includes, body)
    assert (result.returncode, result.stdout, result.stderr) == (0, output, "")


def test_the_birth_map():
    body = """
w = World()
w.add_life(Blinker(2, 2))
num_steps = 0
while True:
    w.update()
    if not (w.has_world_changed() and num_steps < 10):
        break
    num_steps += 1
w.stats().display()
print("===")
"""
    assert build("world blinker", body).stdout == BIRTH_MAP + "\n===\n"


@pytest.mark.parametrize(
    ("includes", "body", "missing"),
    [
        ("blinker", "w = World(); b = Blinker(2, 2)", "World"),
        ("world", "w = World(); b = Blinker(2, 2)", "Blinker"),
        ("game stats life blinker glider globals", "w = World()", "World"),
        ("stats life blinker glider world globals", "g = Game(None, 0)", "Game"),
        ("stats world globals game", "l = Life", "Life"),
    ],
)
def test_programs_that_must_not_build_and_their_twins(includes, body, missing):
    assert f"NameError: name '{missing}' is not defined" in build(includes, body).stderr
    assert build(f"{includes} {missing.lower()}", body).returncode == 0


def test_the_checkout_offers_globals_and_main():
    assert python("-c", "from globals import *; print(MAX_ROWS, ALIVE)").stdout == "11 X\n"
    assert python("main.py", stdin="q\n").stdout.startswith(".X.........\n..X........\nXXX....")


def test_the_package_offers_just_the_six():
    assert "World" in dir(game_of_life)
    assert not hasattr(game_of_life, "Grid")
