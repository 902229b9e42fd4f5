"""Boards as students and hobbyists write them."""

import gzip
import json
import warnings

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game_of_life.formats import PatternError, PatternWarning, _limits, loads
from tests import naive
from tests.formats.test_reading import zipped
from tests.naive import GLIDER, shifted

ROWS = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
PAIRS = [(x, y) for y, x in sorted(GLIDER)]
HEADERS = ["", "{0} {1}\n", "{1}\n{0}\n", "100\n", "{0},{1},50\n", "{0}x{1}\n", "# week 2\n#\n"]
HEADERS += ["Generation 7:\n{0} {1}\n", "My board\n--------------\n", "10 10\n-5 -5\n\n"]
FOOTERS = ["", "\n", "\n# It crawls.", "\n\nSee the next page.\n"]


@settings(max_examples=500)
@given(
    naive.grids(side=12),
    st.sampled_from([".X", "01", "-*", "_#", ".+", "-@", "·#", "bo", "02", ".1"]),
    st.sampled_from(["", " ", ",", ", ", ";", "\t"]),
    st.sampled_from(HEADERS),
    st.sampled_from(FOOTERS),
)
def test_a_grid_is_read_right_or_not_silently(grid, symbols, between, header, footer):
    assume(min(grid.rows, grid.cols) > 2 and 0 < grid.population < grid.rows * grid.cols)
    rows = "\n".join(between.join(symbols[alive] for alive in row) for row in grid.to_rows())
    with warnings.catch_warnings(record=True) as doubts:
        warnings.simplefilter("always")
        pattern = loads(header.format(grid.rows, grid.cols) + rows + footer)
    if (set(pattern.board), pattern.drawn) != (set(grid), grid.edges):
        assert doubts and grid.cols == 3 and symbols[0] + symbols[1] in ("01", "02", ".1")


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        json.dumps([[bool(cell) for cell in row] for row in ROWS]),
        json.dumps([".X.", "..X", "XXX"]),
        str([[".#"[cell] for cell in row] for row in ROWS]),
        "\n".join(map(str, ROWS)),
        f"# mine\nglider = [\n  {ROWS[0]},  # top\n  {ROWS[1]},\n  {ROWS[2]},\n]\nIt moves.",
        f"board = np.array({ROWS})",
        *(show(np.array(ROWS, kind)) for show in (str, repr) for kind in (float, bool, "u1")),
        *(show(PAIRS) for show in (str, json.dumps, lambda pairs: str(set(pairs)))),
        *("\n".join(form.format(*p) for p in PAIRS) for form in ("{},{}", "({}, {})", "{}\t{}")),
        "\n".join(f"{x:.18e} {y:.18e}" for x, y in PAIRS),
        "x,y\n,\n" + "\n".join(f"{x},{y}" for x, y in PAIRS),
        '"row";"col"\n' + "\n".join(f"{y};{x}" for x, y in PAIRS),
        "# y x\n" + "\n".join(f"{y} {x}" for x, y in PAIRS) + "\nThe end",
        "A glider\n9 9\n5\n" + "\n".join(f"{x} {y}" for x, y in PAIRS),
        "| |X| |\n| | |X|\n|X|X|X|",
        "0 | 1 | 0\n0 | 0 | 1\n1 | 1 | 1",
        ".|.\n..|\n|||",
        "# each line is: row col\n" + "\n".join(f"{y} {x}" for x, y in PAIRS),
        " █\n  █\n███",
        " +\n  +\n+++",
        " 1\n  1\n111",
        "(1970)\n.$.\n..$\n$$$",
        "0o0\n00o\nooo",
        "3 3\n0 1 0\n0 0 1\n1 1 1",
        "3,,\n0,1,0\n0,0,1\n1,1,1",
        "-O\n--O\nOOO",
    ],
)
def test_a_glider_with_no_warning(text):
    assert set(loads(text).board) == GLIDER


@pytest.mark.parametrize(
    ("text", "cells", "warning"),
    [
        (".0..\n..0.\n000.", GLIDER, "'0' is read as alive and '.' as dead"),
        ("-0--\n--0-\n000-", GLIDER, "'0' is read as alive"),
        ("*#**\n**#*\n###*", GLIDER, "'#' is read as alive"),
        ("FTFF\nFFTF\nTTTF", GLIDER, "'T' is read as alive"),
        ("⬜️⬛⬜⬜\n⬜⬜⬛️⬜\n⬛⬛⬛⬜", GLIDER, "'⬛' is read as alive"),
        (" 0\n  0\n000", GLIDER, "'0' is read as alive"),
        ("100\n010\n001\n111", shifted(GLIDER, 1, 0) | {(0, 0)}, "could be a header"),
        ("11\n010\n001\n111", GLIDER, "'11' is read as a header"),
        ("1 2 0\n0 1 0\n0 0 1\n1 1 1", GLIDER, "'1 2 0' is read as a header"),
        (".O.\n..O\nOOO\n10", GLIDER, "'10' is read as a remark"),
        ("1 1\n1 0", {(0, 0), (0, 1), (1, 0)}, "grid two cells wide.*pairs"),
        ("20 20\n4 5\n5 5", {(5, 4), (5, 5)}, "'20 20' is read as the board's size"),
        ("4 5\n5 5\n-1 -1", {(5, 4), (5, 5), (-1, -1)}, "could mark the end"),
        ("O.\n..\n..\n\nO.\n..\n..", {(0, 0), (4, 0)}, "several boards"),
        ("O\n\nO\n\nO", {(0, 0), (2, 0), (4, 0)}, "every other line"),
        ("##  ##\n  ##", {(0, 0), (0, 1), (0, 4), (0, 5), (1, 2), (1, 3)}, "two for each"),
    ],
)
def test_a_close_call_is_warned_of(text, cells, warning):
    with pytest.warns(PatternWarning, match=warning):
        assert set(loads(text).board) == cells


def test_ones_and_spaces_are_a_drawing():
    assert set(loads("11 1\n1 11").board) == naive.cells_of("XX.X X.XX")


def test_a_first_pair_that_touches_another_is_a_cell():
    assert set(loads("5 5\n4 4\n3 3").board) == {(5, 5), (4, 4), (3, 3)}
    assert set(loads("#Life 1.06\n20 20\n4 4").board) == {(20, 20), (4, 4)}
    assert set(loads("(0, 1), (1, 1)").board) == {(1, 0), (1, 1)}


def test_a_header_stays_in_the_comments():
    pattern = loads("Week 2\n10 10\n.O.\n..O\nOOO\n# It crawls.")
    assert (pattern.name, pattern.comments) == ("Week 2", ("10 10", "It crawls."))
    assert pattern.board.edges is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"cells": [[0, 1], [1, 1]]}', "JSON object"),
        ('[{"x": 1, "y": 2}]', "JSON object"),
        ("P1\n# a glider\n3 3\n010\n001\n111", "PBM"),
        (b"P5 3 3 255\n\0\xff\0", "PGM"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (zipped().replace(b"PK\x05\x06", b"\xd0\xcf\x11\xe0"), "workbook"),
        ("!gun\n24.O\n22.O.O\n12.2O", "dblife"),
        ("010$\n001$\n111$", "grid.*RLE"),
        ("[[0, 1, 0], [0, 0", "cut short"),
        (str(np.zeros((99, 99), int)), r"printed with '\.\.\.'"),
        (json.dumps([ROWS, ROWS]), "not of boards"),
        ("[[0, 1, 0], oops, [1, 1, 1]]", "has 'oops"),
        ("[0][1][0]\n[0][0][1]", "brackets"),
        ("1 2\n3 4 5\n6 7\n8 9", "line 2: .*coordinates"),
        ("x,y\nNaN,4\n5,5\n6,3\n6,4", "line 2: .*coordinates"),
        ("4 4\n5 5\n6 3\nnan 4", "line 4: .*coordinates"),
        ("#DIV/0!,1,0\n0,0,1\n1,1,1", "line 1: .*#DIV"),
        ('[["n/a", 1, 0], [0, 0, 1], [1, 1, 1]]', "n/a"),
        ("1 2\n3 4\n5 6\n7", "line 4: .*coordinates"),
        ("-1 1 -1 1\n1 1 1 1", "line 1: .*neither 0 nor 1"),
        (".O.\nGeneration 2\nO.O", "line 2: .*one pattern"),
        ("..+\n.+", r"line 1: unexpected '\+' in what looks like a grid"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_says_what_the_file_looked_like(data, cause):
    with pytest.raises(PatternError, match=cause):
        loads(data)


@pytest.mark.parametrize(
    ("start", "line"),
    [("", "!\n"), ("", "#C\n"), ("#Life 1.06\n", "#D\n"), ("[M2]\n", "#C+\n"), ("o$o!\n", "a\n")],
)
def test_endless_comments_are_refused(monkeypatch, start, line):
    monkeypatch.setattr(_limits, "MAX_LINES", 100)
    with pytest.raises(PatternError, match="limit of 100 lines"):
        loads(gzip.compress((start + line * 200).encode()))
