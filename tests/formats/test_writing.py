import os
import signal
import stat
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.engine import Grid, Plane
from game_of_life.formats import Pattern, PatternError, PatternWarning, dumps, load, loads, save
from game_of_life.patterns import named
from tests import naive
from tests.processes import python

prose = st.text(max_size=20) | st.text("ab #C+\n!$xN=", max_size=200)
prose |= st.sampled_from(["[code]a[/code]", "<pre>", "```", '"', "[[0, 1]]", "x, y"])
boards = naive.grids(side=40) | naive.planes() | naive.planes(reach=10**17)


@pytest.mark.filterwarnings("ignore:Golly misreads")
@pytest.mark.parametrize("format", ["rle", "mc"])
@given(boards, st.integers(0, 10**18), prose, st.lists(prose, max_size=3))
def test_everything_survives_a_round_trip(format, board, generation, name, comments):
    if isinstance(board, Plane):
        board = Plane(board, rule=board.rule, generation=generation)
    pattern = Pattern(board, name, comments)
    text = dumps(pattern, format)
    again = loads(text)
    assert again == pattern
    assert again.board.generation == board.generation
    assert format == "mc" or max(map(len, text.splitlines())) <= 70


@given(naive.planes(), prose, st.lists(prose, max_size=3))
def test_the_plain_formats_keep_the_cells(board, name, comments):
    pattern = Pattern(Plane(board), name, [*comments, "Name: not this"])
    assert loads(dumps(pattern, "lif")).board == pattern.board
    drawn = loads(dumps(pattern, "cells"))
    assert (set(drawn.board), drawn.name) == (naive.shape(board), pattern.name)


def test_the_text_of_each_format():
    glider = Plane(naive.shifted(naive.GLIDER, 1, 0))
    assert dumps(glider) == "#CXRLE Pos=0,1\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    assert dumps(glider, "cells") == ".O.\n..O\nOOO\n"
    assert dumps(glider, "lif") == "#Life 1.06\n1 1\n2 2\n0 3\n1 3\n2 3\n"
    assert dumps(glider, "mc").endswith("\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n")
    assert dumps(Plane((0, col) for col in range(100))).endswith("\n100o!\n")


@pytest.mark.parametrize("format", ["cells", "lif"])
@pytest.mark.parametrize("board", [Plane(naive.GLIDER, rule="B36/S23"), Grid(5, 5, naive.GLIDER)])
def test_losing_the_rule_or_the_edges_is_warned_of(board, format):
    with pytest.warns(PatternWarning, match="cannot hold"):
        assert set(loads(dumps(board, format)).board) == naive.GLIDER


@pytest.mark.parametrize("format", ["rle", "cells", "lif"])
def test_a_huge_pattern_is_refused_at_once(format):
    with pytest.raises(PatternError, match="limit"):
        dumps(named("gosper-glider-gun").board.step(10**9), format)


def test_nothing_is_written_that_could_not_be_read():
    with pytest.raises(PatternError, match="limit"):
        dumps(Plane(naive.shifted(naive.GLIDER, 10**18 - 2, 0)).step(8))


@pytest.mark.parametrize("name", ["a.rle", "a.RLE.gz", "a.cells", "a.txt", "a.lif", "a.mc.gz"])
def test_save_goes_by_extension(tmp_path, name):
    save(Plane(naive.GLIDER), tmp_path / name)
    assert set(load(tmp_path / name).board) == naive.GLIDER
    assert (tmp_path / name).read_bytes().startswith(b"\x1f\x8b") == name.endswith(".gz")
    assert os.listdir(tmp_path) == [name]


def test_unknown_formats(tmp_path):
    with pytest.raises(PatternError, match=r"a\.doc.*\.rle"):
        save(Plane(), tmp_path / "a.doc")
    with pytest.raises(PatternError, match="choose from rle"):
        dumps(Plane(), "doc")


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "old.rle"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OSError, match=r"No space.*old\.rle"):
        save(Plane(naive.GLIDER), path)
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PermissionError):
        save(Plane(naive.GLIDER), path)
    assert (path.read_text(), os.listdir(tmp_path)) == ("precious", ["old.rle"])


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_save_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.rle", tmp_path / "link.rle"
    real.touch(0o640)
    link.symlink_to(real)
    save(Plane(naive.GLIDER), link)
    assert link.is_symlink()
    assert (set(load(real).board), stat.S_IMODE(real.stat().st_mode)) == (naive.GLIDER, 0o640)


@pytest.mark.parametrize("format", ["rle", "lif"])
def test_coordinates_that_golly_would_misread_are_warned_of(format):
    with pytest.warns(PatternWarning, match="32 bits.*mc"):
        assert set(loads(dumps(Plane([(0, 2**31)]), format)).board) == {(0, 2**31)}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a FIFO")
def test_a_fifo_is_fed_and_not_replaced(tmp_path):
    path = tmp_path / "pipe.rle"
    os.mkfifo(path)
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        save(Plane(naive.GLIDER), path)
        assert (set(loads(reader.read()).board), path.is_fifo()) == (naive.GLIDER, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_killed_save_leaves_no_temporary_file(tmp_path):
    program = (
        "import os, signal; from game_of_life.console.cli import main\n"
        "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGTERM)\n"
        "main(['run', 'glider', '-o', 'a.rle'])"
    )
    assert python("-c", program, cwd=tmp_path).returncode == -signal.SIGTERM
    assert os.listdir(tmp_path) == ["a.rle"]


def test_rle_that_would_be_too_long_is_refused_before_it_is_spelt():
    stripes = (
        "[M2]\n" + "*.*.*.*$" * 8 + "".join(f"\n{n + 3} {n} {n} {n} {n}" for n in range(1, 12))
    )
    with pytest.raises(PatternError, match="64 MB"):
        dumps(loads(stripes))
