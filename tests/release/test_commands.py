"""Every flag, JSON key and seed of releases b6579ff and 814efac, which printed these values."""

import csv
import json
from hashlib import sha256
from pathlib import Path

import pytest

BOARD = "random --size 9x9 --wrap --rule B36/S23 --density .5 --seed 1"
PICTURES = "svg", "png", "gif"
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
        "check mine.py:step --wrap --size 8x8 --style bool --seconds 50 --csv",
        "info glider xq4_153 bo$2bo$3o! --json",
        "run random --size 16x16 --plane --seed 1 -n 4 --plot",
        *(f"run drawn.txt {options}" for options in ("--size drawn", "--wrap", "--rule HighLife")),
        *(f"run glider -n 4 --every 2 --view 9x9@0,0 --cell 8 -o a.{end}" for end in PICTURES),
    ],
)
def test_a_released_line_still_succeeds(cli, line):
    Path("mine.py").write_text("from game_of_life.lessons.torus import step")
    Path("drawn.txt").write_text("....\n.XX.\n.XX.\n")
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


def test_the_keys_of_an_outcome(cli):
    found = json.loads(cli("info", "herschel", "--json").out)["outcome"]
    assert {"kind", "since", "period", "shift", "population", "searched", "census"} <= set(found)
    assert found["census"][0] == {"name": "block", "apgcode": "xs4_33", "count": 2}


def test_the_columns_and_keys_of_a_check(cli):
    Path("mine.py").write_text("from game_of_life.lessons.torus import step")
    columns = ["file", "verdict", "name", "style", "slip", "summary"]
    heading, _ = csv.reader(cli("check", "mine.py:step", "--wrap", "--csv").out.splitlines())
    assert heading[:6] == columns
    (found,) = json.loads(cli("check", "mine.py:step", "--wrap", "--json").out)
    assert {*columns, "held", "failed", "details", "notes"} <= set(found)
    assert (found["file"], found["verdict"], found["name"]) == ("mine.py", "pass", "step")


def test_the_transcript_of_the_bare_game(cli):
    keys = "| |s||S||<s>||stats||what|step|space|<space>|a||auto|automate|quit|"
    transcript = cli(stdin=keys.replace("|", "\n")).out
    assert sha256(transcript.encode()).hexdigest().startswith("a49b082b745f5a5e")
