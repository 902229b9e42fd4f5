"""Reading a course's boards with a doubt settled, and writing its expected output."""

from pathlib import Path

import pytest

from game_of_life.formats import load
from tests import naive


def boards(text, alive="X"):
    return [naive.cells_of(each.replace(alive, "X")) for each in text.split("\n\n")]


def test_expected_output_on_a_drawn_board(cli):
    Path("colony.txt").write_text("4\n5\n-X---\n--X--\nXXX--\n-----\n")
    line = "run colony.txt --size drawn -n 7 --every 3 --to text --symbols=-X"
    status, out, err = cli(*line.split())
    assert (status, err, out[:25]) == (0, "", "-X---\n--X--\nXXX--\n-----\n\n")
    assert boards(out) == [naive.step(naive.GLIDER, size=(4, 5), count=n) for n in (0, 3, 6)]
    assert len(out) == 3 * 24 + 2


@pytest.mark.parametrize("also", [[], ["-o", "a.svg"], ["-o", "a.rle"]])
def test_on_the_plane_one_frame_holds_the_run(cli, also):
    out = cli("run", "glider", "-n", 8, "--every", 4, "--to", "text", *also).out
    assert boards(out) == [naive.shifted(naive.GLIDER, n, n) for n in range(3)]
    assert set(map(len, out.split())) == {5}


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ("glider -n 4", ".X.\n..X\nXXX\n"),
        ("glider --view 4x2@-1,0 --symbols=10", "1111\n1011\n"),
        ("glider --transpose --symbols=·█", "··█\n█·█\n·██\n"),
        ("diehard -n 200", ".\n"),
    ],
)
def test_one_board(cli, options, printed):
    assert cli("run", *options.split(), "--to", "text").out == printed


def test_the_symbols_settle_which_is_alive(cli):
    Path("a.txt").write_text("aab\naaa\n")
    status, out, err = cli("run", "a.txt", "--symbols=ba", "--size", "drawn")
    assert (status, err, "population  5" in out, out.endswith("aab\naaa\n")) == (0, "", True, True)


def test_transposing_settles_the_order_of_pairs(cli):
    Path("a.txt").write_text("4 6\n0 1\n1 2\n2 0\n2 1\n2 2\n")
    assert "--transpose" in cli("run", "a.txt").err
    doubts = cli("run", "a.txt", "--transpose", "--size", "drawn", "-o", "a.rle").err
    assert "--transpose" not in doubts
    board = load("a.rle").board
    assert (set(board), board.rows, board.cols) == (naive.GLIDER, 4, 6)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("glider --symbols=XX", "a dead and a live"),
        ("glider --symbols=\x1bX", "a dead and a live"),
        ("glider --symbols -X", "--symbols=-X"),
        ("random --transpose", "no rows to swap"),
        ("glider --to text --cell 3", "needs a picture"),
        ("blinker --to text -n 1e18 --every 1", "give --view"),
        ("glider --to text -n 1e9 --every 1e5", "past the limit"),
        ("glider --rule Wireworld", "Seeds, Day & Night, Life without Death"),
        ("99999999o!", "occupied squares"),
    ],
)
def test_a_refusal_names_its_cause(cli, options, cause):
    status, out, err = cli("run", *options.split())
    assert (status > 0, out, cause in err) == (True, "", True)


def test_size_drawn_says_that_an_offset_is_not_used(cli):
    Path("a.txt").write_text("4 5\n1 2\n.X\n..X\nXXX\n")
    status, out, err = cli("run", "a.txt", "--size", "drawn", "--to", "text")
    assert (status, out) == (0, ".X...\n..X..\nXXX..\n.....\n")
    assert "line 2: '1 2' could be an offset" in err
