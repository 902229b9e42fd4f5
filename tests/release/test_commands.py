"""Every flag, JSON key and seed of release b6579ff. The seeds' cells were printed by it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

BOARD = "random --size 9x9 --wrap --rule B36/S23 --density .5 --seed 1"
SUMMARY = {
    "name": "glider", "generation": 0, "population": 5, "width": 3, "height": 3, "top": 0,
    "left": 0, "rule": "B3/S23",
}  # fmt: skip


@pytest.mark.parametrize(
    "line",
    [
        *("", "--help", "--version", "play", "patterns", "lessons --seed 1"),
        *(f"{command} {BOARD}" for command in ("", "play", "run", "info")),
        "info --limit 1,000 --json glider",
        *(f"run glider -n {count}" for count in ("1000", "1,000", "1e3", "10^3")),
        *(f"run glider --to {name}" for name in ("rle", "cells", "lif", "mc")),
        *(f"run glider -n 2 -o a.{end}" for end in ("rle", "cells", "txt", "lif", "life", "mc")),
        *(f"run glider -n 2 --stats -o a.{end}" for end in ("rle.gz", "png", "gif")),
        "run glider -n 2 --stats --csv -o a.png",
        *(f"run glider --rule B3/S23:{edges}" for edges in ("T60,30", "P60,30", "T0,0")),
        "check mine.py:step --wrap",
    ],
)
def test_a_released_line_still_succeeds(cli, line):
    Path("mine.py").write_text("from game_of_life.lessons.torus import step")
    status, out, _ = cli(*line.split())
    assert (status, bool(out)) == (0, True)


def test_the_live_view_still_takes_its_options(cli):
    assert "needs a terminal" in cli("live", *BOARD.split()).err


def test_json_keys(cli):
    assert json.loads(cli("run", "glider", "--json").out).items() >= SUMMARY.items()
    births = json.loads(cli("run", "glider", "-n", 1, "--stats", "--json").out)["births"]
    assert births == [[1, 0, 1], [3, 1, 1]]
    info = json.loads(cli("info", "glider", "--json").out)
    assert info.items() >= SUMMARY.items()
    assert info["comments"] == ["spaceship; one cell diagonally every 4 generations"]
    assert info["fate"] == dict(kind="moves", since=0, period=4, shift=[1, 1], searched=4)  # noqa: C408


@pytest.mark.parametrize(
    ("name", "fate"),
    [("t-tetromino", ["oscillates", 9, 2]), ("r-pentomino", ["unknown", None, None])],
)
def test_fate_is_an_exact_repeat_of_the_whole_board(cli, name, fate):
    found = json.loads(cli("info", name, "--json", "--limit", 1200).out)["fate"]
    assert [found["kind"], found["since"], found["period"]] == fate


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
    ("options", "digest"),
    [
        ("--seed 2", "c1374e9afec05d7f"),
        ("--seed 2 --rule B3/S23:T0,0", "c1374e9afec05d7f"),
        ("--seed 3 --size 70x300", "ad7a222607caf282"),
    ],
)
def test_the_cells_of_a_large_seed(cli, options, digest):
    drawing = cli("run", "random", *options.split(), "--to", "cells").out
    assert sha256(drawing.encode()).hexdigest().startswith(digest)


def test_the_seed_of_the_lessons(cli):
    assert "before: 34\nLiving cells after: 27" in cli("lessons", "--seed", 5, stdin="2\nr\n").out
