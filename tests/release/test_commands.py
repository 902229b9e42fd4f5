"""The documented options, JSON keys and seeds. The wording of a message is free to change."""

import csv
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from game_of_life import __version__
from game_of_life.formats import load
from game_of_life.patterns import named
from tests import naive

BOARD = "random --size 9x9 --wrap --rule B36/S23 --density .5 --seed 1"
PRINTED = Path(__file__).parent / "printed"  # By earlier releases.
SUMMARY = {
    "name": "glider", "generation": 0, "population": 5, "width": 3, "height": 3, "top": 0,
    "left": 0, "rule": "B3/S23",
}  # fmt: skip


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", "<space> step, <s> stats, <a> automate, <q> quit: "),
        ("--help", "usage: game-of-life"),
        ("help", "usage: game-of-life"),
        ("help run", "usage: game-of-life run"),
        ("--version", f"game-of-life {__version__}"),
        ("play", "generation 0  population 8"),
        ("patterns", "gosper-glider-gun"),
        ("lessons --seed 1", "Problem 2"),
        *((f"{command} {BOARD}", "XXXXX.X.X\nX.X.X.XX.") for command in ("", "play", "run")),
        (f"info {BOARD}", "generation 114"),
        ("info --limit 1,000 --json glider", '"kind": "moves"'),
        *((f"run glider -n {n}", "row 250, column 250") for n in ("1000", "1,000", "1e3", "10^3")),
        ("run glider --to rle", "bo$2bo$3o!"),
        ("run glider --to cells", ".O.\n..O\nOOO"),
        ("run glider --to lif", "1 0\n2 1\n0 2\n1 2\n2 2"),
        ("run glider --to mc", "[M2]"),
        ("run glider -n 1 --stats --csv -o a.png", "population,births,deaths\n0,5,0,0\n1,5,2,2"),
        ("run glider --rule B3/S23:T60,30 --to rle", "rule = B3/S23:T60,30\n"),
        ("run glider --rule B3/S23:P60,30 --to rle", "rule = B3/S23:P60,30\n"),
        ("run glider --rule B3/S23:T0,0 --to rle", "rule = B3/S23\n"),
        ("info glider xq4_153 bo$2bo$3o! --json", '"pattern": "xq4_153"'),
        ("run random --size 16x16 --plane --seed 1 -n 4 --plot", "population\n80 |"),
        ("run drawn.txt --size drawn --to rle", "rule = B3/S23:P4,3\n"),
        ("run dr?wn.* --wrap --to rle", "rule = B3/S23:T4,3\n"),
        ("run drawn.txt --rule HighLife --to rle", "rule = B36/S23\n"),
    ],
)
def test_a_released_line_still_prints_its_answer(cli, line, expected):
    Path("drawn.txt").write_text("....\n.XX.\n.XX.\n")
    status, out, err = cli(*line.split())
    assert status == 0, err
    assert expected in out


@pytest.mark.parametrize("ending", ["rle", "cells", "txt", "lif", "life", "mc", "rle.gz"])
def test_run_saves_a_pattern(cli, ending):
    cli("run", "glider", "-n", 2, "--stats", "-o", f"a.{ending}")
    assert naive.shape(load(f"a.{ending}").board) == naive.shape(naive.step(naive.GLIDER, count=2))


@pytest.mark.parametrize(
    ("ending", "start"), [("svg", b"<svg"), ("png", b"\x89PNG"), ("gif", b"GIF8")]
)
@pytest.mark.parametrize("options", ["--stats", "--every 2 --view 9x9@0,0 --cell 8"])
def test_run_saves_a_picture(cli, options, ending, start):
    status, _, err = cli("run", "glider", "-n", 4, *options.split(), "-o", f"a.{ending}")
    assert status == 0, err
    assert Path(f"a.{ending}").read_bytes()[:4] == start


def test_the_speed_of_a_gif(cli):
    cli("run", "glider", "-n", 4, "--fps", 5, "-o", "a.gif")
    with Image.open("a.gif") as gif:
        assert gif.info["duration"] == 200


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("blinker -n 1 --every 1 --symbols=-X", "-X-\n-X-\n-X-\n\n---\nXXX\n---\n"),
        ("glider --transpose", "..X\nX.X\n.XX\n"),
        ("glider --view 4x2@1,0", "..X.\nXXX.\n"),
        ("letters.txt --symbols=ab --size drawn", "bbb\nbba\n"),
    ],
)
def test_bare_rows(cli, line, expected):
    Path("letters.txt").write_text("bbb\nbba\n")
    assert cli("run", *line.split(), "--to", "text").out == expected


def test_the_games_keys_for_help_and_the_explorer(cli):
    assert "game-of-life live" in cli(stdin="?\n\nq\n").out
    assert "generation 1  population 8" in cli(stdin=" \nx\nq\n\nq\n").out


def test_the_live_view_still_takes_its_options(cli):
    assert cli("live", *BOARD.split()).status == 1  # It has no terminal. A bad option would give 2.


def test_json_keys(cli):
    assert json.loads(cli("run", "glider", "--json").out).items() >= SUMMARY.items()
    births = json.loads(cli("run", "glider", "-n", 1, "--stats", "--json").out)["births"]
    assert births == [[1, 0, 1], [3, 1, 1]]
    info = json.loads(cli("info", "glider", "--json").out)
    assert info.items() >= SUMMARY.items()
    assert info["comments"] == list(named("glider").comments)
    found = info["outcome"]
    assert [found[key] for key in ("kind", "since", "period", "shift")] == ["moves", 0, 4, [1, 1]]


@pytest.mark.parametrize(
    ("options", "picture"),
    [
        ("--size 8x3 --seed 1", "XX.X.... X....X.X ...X.XX."),
        ("--size 8x3 --seed -7 --density 0.8 --wrap", "XXXXX..X XX.X.XX. XXXXXXX."),
    ],
)
def test_the_cells_of_a_small_seed(cli, options, picture):
    assert cli("run", "random", *options.split()).out.split()[-3:] == picture.split()


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ("--seed 2", "seed-2.cells"),
        ("--seed 2 --rule B3/S23:T0,0", "seed-2.cells"),
        ("--seed 3 --size 70x300", "seed-3.cells"),
    ],
)
def test_the_cells_of_a_large_seed(cli, options, name):
    drawing = cli("run", "random", *options.split(), "--to", "cells").out
    assert drawing.splitlines() == (PRINTED / name).read_text().splitlines()


def test_the_seed_of_the_lessons(cli):
    assert re.search(r": 34\n.*: 27\n", cli("lessons", "--seed", 5, stdin="2\nr\n").out)


def test_the_keys_of_an_outcome(cli):
    found = json.loads(cli("info", "herschel", "--json").out)["outcome"]
    assert {"kind", "since", "period", "shift", "population", "searched", "census"} <= set(found)
    assert found["census"][0] == {"name": "block", "apgcode": "xs4_33", "count": 2}


def test_the_keys_of_growth(cli):
    line = "info block --rule B12345678/S012345678 --limit 512 --json"
    growth = json.loads(cli(*line.split()).out)["outcome"]["growth"]
    assert growth["kind"] == "quadratic"
    assert growth["populations"] == [(2 + 2 * each) ** 2 for each in growth["generations"]]
    assert json.loads(cli("info", "glider", "--json").out)["outcome"]["growth"] is None


def boards_and_prompts(transcript):
    """Keep the rows of cells, the birth maps, the rulers and the prompts. Leave out messages."""
    return re.findall(r"(?m)^(?:[.A-Z=]+|<space> step.*|Press enter to continue.*)$", transcript)


def test_the_transcript_of_the_bare_game(cli):
    keys = "| |s||S||<s>||stats||what|step|space|<space>|a||auto|automate|quit|"
    transcript = cli(stdin=keys.replace("|", "\n")).out
    assert boards_and_prompts(transcript) == boards_and_prompts((PRINTED / "game.txt").read_text())


@pytest.mark.parametrize("ending", ["svg", "png", "gif"])
def test_pictures_coloured_by_age(cli, ending):
    status, _, err = cli("run", "glider", "-n", 4, "--ages", "-o", f"a.{ending}")
    assert status == 0, err
    assert Path(f"a.{ending}").stat().st_size > 0


def test_the_columns_and_keys_of_a_search(cli):
    search = "info random --size 6x6 --plane --seed 1-2".split()  # noqa: SIM905
    heading, *rows = csv.reader(cli(*search, "--csv").out.splitlines())
    columns = ["name", "seed", "kind", "since", "period", "population", "searched", "pattern"]
    assert heading[: len(columns)] == columns
    assert [row[1] for row in rows] == ["1", "2"]
    assert [each["seed"] for each in json.loads(cli(*search, "--json").out)] == [1, 2]


@pytest.mark.parametrize(
    ("commands", "cells"),
    [
        ("erase 0 0 1 2", {(2, 0), (2, 1), (2, 2)}),
        ("copy 2 0 2 2\np copied 5 5", naive.GLIDER | {(5, 5), (5, 6), (5, 7)}),
        ("cut 0 0 2 2\np copied 4 4", naive.shifted(naive.GLIDER, 4, 4)),
        ("erase 0 0 2 2\np blinker 4 4 step 2 step", {(4, 4), (4, 5), (4, 6)}),
    ],
)
def test_the_explorers_commands_for_rectangles(cli, commands, cells):
    cli("glider", stdin=f"{commands}\nw a.lif\nq\n")
    assert set(load("a.lif").board) == cells
