"""Boards as students and hobbyists write them."""

import gzip
import io
import json
import re
from pathlib import Path

import numpy as np
import pytest

from game_of_life.engine import Grid, Plane
from game_of_life.formats import PatternError, PatternWarning, _limits, load, loads
from tests import naive
from tests.formats.test_reading import zipped
from tests.naive import GLIDER, shifted

ROWS = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
PAIRS = [(x, y) for y, x in sorted(GLIDER)]
OBJECTS = [{"x": x, "y": y} for x, y in PAIRS]
LINES = "\n".join(f"{x} {y}" for x, y in PAIRS)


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
        "y x\n" + "\n".join(f"{y} {x}" for x, y in PAIRS) + "\nThe end",
        "rows,cols\n" + "\n".join(f"{y},{x}" for x, y in PAIRS),
        "x,y,Is alive?\n" + "\n".join(f"{x},{y},Yes" for x, y in PAIRS) + "\n7,7,no\n8,8,N",
        json.dumps({"rows": 3, "cols": 3, "cells": ROWS}),
        json.dumps({"name": "a # b", "rows": [". # .", ". . #", "# # #"]}),
        ". # .\n. . #\n# # #  # the front",
        "5 rows and 5 columns\n0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0",
        "Steps in x and y\n0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0\n0 0 0 0 0\n0 0 0 0 0",
        "rows cols generations\n3 3 50\n0 1 0\n0 0 1\n1 1 1",
        "row,col,note\n" + "\n".join(f'{y},{x},"mine, too"' for x, y in PAIRS),
        "x,y,alive\n" + "\n".join(f"{x},{y},1" for x, y in PAIRS) + "\n7,7,FALSE",
        json.dumps(OBJECTS),
        "dead alive dead\ndead dead alive\nalive alive alive",
        '".O.",\n"..O",\nOOO;',
        json.dumps([{"note": "7,7\n", **cell} for cell in OBJECTS]),
        "Mine,,\n,,\n0,1,0\n0,0,1\n1,1,1",
        json.dumps([{"ypos": y, "xpos": x} for x, y in PAIRS]),
        json.dumps({"size": [3, 3], "tags": ["small"], "start": {"cells": OBJECTS}}, indent=1),
        json.dumps({"board": ".O.\n..O\nOOO"}),
        "{'board': ((0, 1, 0), (0, 0, 1), (1, 1, 1)), 'wrap': None}",
        "int board[3][3] = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};",
        str(np.array([list(".X."), list("..X"), list("XXX")])),
        "P1\n# a glider\n3 3\n0100\n01111",
        "[code].O.\n..O\nOOO[/code]",
        "```.O.\n..O\nOOO```",
        '"bo$\n2bo$3o!"',
        f"<pre>#Life 1.06\n{LINES}</pre>\nIt moves.",
        "Glider (1970)\n.O.\n..O\nOOO\nby Guy (UK)",
        "□■□\n□□■\n■■■",
        "⬜️⬛⬜⬜\n⬜⬜⬛️⬜\n⬛⬛⬛⬜",
        ".+\n..+\n+++",
        "| |X| |\n| | |X|\n|X|X|X|",
        "0 | 1 | 0\n0 | 0 | 1\n1 | 1 | 1",
        ".|.\n..|\n|||",
        " █\n  █\n███",
        " +\n  +\n+++",
        " 1\n  1\n111",
        ".$.\n..$\n$$$",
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
        (".0\n..0.\n000...", GLIDER, "'0' is read as alive"),
        (" 0\n  0\n000", GLIDER, "'0' is read as alive"),
        ("100\n010\n001\n111", shifted(GLIDER, 1, 0) | {(0, 0)}, "could be a header"),
        ("11\n010\n001\n111", GLIDER, "'11' is read as a header"),
        ("1 2 0\n0 1 0\n0 0 1\n1 1 1", GLIDER, "'1 2 0' is read as a header"),
        (".O.\n..O\nOOO\n10", GLIDER, "line 4: '10' is left out"),
        ("3\n5\n-X---\n--X--\nXXX--\nX---X\nSee, it moves\nXX", GLIDER, "line 6: .*up to line 8"),
        ("3 3\n010\n001\n111\n100", GLIDER, "line 5: '100' is left out"),
        ("3 3\n0 1 0\n0 0 1\n1 1 1\np", GLIDER, "line 5: 'p' is left out"),
        ("5 3\n.O.\n..O\nOOO", GLIDER, "gives 5 rows, but there are only 3"),
        ("2 2\n.O.\n..O\nOOO", GLIDER, "the header does not agree"),
        ("Mine: .O.\n..O\nOOO  <- the front", GLIDER, "line 1: .* without its words"),
        ("first OOO\n.O.\n..O\nOOO", GLIDER, "line 1: 'first OOO' is left out"),
        ("NaN 1 0\n0 1 0\n0 0 1\n1 1 1", GLIDER, "line 1: 'NaN 1 0' is left out"),
        ("Mine: 3o$\nbo$2bo$3o!", GLIDER, "line 1: .* is left out"),
        ("Mine: #r 23/36\nx = 3, y = 3\nbo$2bo$3o!", GLIDER, "line 1: .* is left out"),
        (f"#Life 1.06\nfirst 7 7\n{LINES}", GLIDER, "line 2: .* is left out"),
        (f"x,y\nNaN,4\n{LINES}", GLIDER, "line 2: 'NaN,4' is left out"),
        ("1,1\n#DIV/0!,4\n2,2\n1,2", {(1, 1), (2, 2), (2, 1)}, "line 2: .* is left out"),
        ("0,1,0\n,,\n0,0,0\n1,0,0", {(0, 1), (3, 0)}, "have a gap"),
        ("x,y", {(0, 0)}, "'y' as dead"),
        (f"{LINES}\n7", GLIDER, "line 6: '7' is left out"),
        (f"A glider\n9 9\n5\n{LINES}", GLIDER, "--transpose"),
        (f"3 3\n{LINES}", GLIDER, "line 1: '3 3' is read as the board's size"),
        ("6 6\n5 5\n4 4", {(4, 4), (5, 5), (6, 6)}, "line 1: '6 6' .* could be a header"),
        (f"# rows cols\n9 9\n{LINES}", set(PAIRS), "line 2: '9 9' is read as the board's size"),
        (f"# each line is: row col\n{LINES}", GLIDER, "--transpose"),
        ("x,y,alive\n1,1,yes\n2,2,nein", {(1, 1), (2, 2)}, "line 3: .* read as a live cell"),
        ("x,y,state\n1,1,1\n2,2", {(1, 1), (2, 2)}, "line 3: .* read as a live cell"),
        ("x,y,alive,status\n1,1,1,\n2,2,0,", {(1, 1)}, "line 2: .* read as a live cell"),
        ("20 30\n4 5\n.O\n..O\nOOO", GLIDER, "line 2: '4 5' could be an offset"),
        ("20\n4 5\n.O\n..O\nOOO", GLIDER, "line 2: '4 5' could be an offset"),
        ("20\n30\n4\n5\n.O\n..O\nOOO", GLIDER, "line 4: '5' could be an offset"),
        ("# Mine\n#\n##", {(0, 0), (1, 0), (1, 1)}, "could be an empty remark"),
        ("!Two\nO.\n..\n!Next\nO.\n..", {(0, 0), (2, 0)}, "several boards"),
        (f"{LINES}\n0 0", GLIDER | {(0, 0)}, "line 6: '0 0' .* could mark the end"),
        ("4 5\n5 5\n0 0", {(5, 4), (5, 5)}, "line 3: '0 0' is read as the end"),
        ("4 5\n5 5\n-1 -1", {(5, 4), (5, 5)}, "read as the end"),
        ("20 20\n4 5\n5 5", {(5, 4), (5, 5)}, "'20 20' is read as the board's size"),
        ("x,y,step\n1,1,0\n2,2,1", {(1, 1), (2, 2)}, "ignored"),
        ("1 1\n1 0", {(0, 0), (0, 1), (1, 0)}, "grid two cells wide.*pairs"),
        ("2 3\n3 2\n2 3\n3 2\n2 3", {(3, 2), (2, 3)}, "could be rows"),
        ("010000000", {(0, 1)}, "a whole board"),
        ("~~~\n~X~", {(0, 1)}, "skipped as a comment or a ruler"),
        ("..O .O\nO....", {(0, 2), (0, 4), (1, 0)}, "without its spaces"),
        ('{"rule": "B36/S23", "rows": ["X.", ".."]}', {(0, 0)}, "is not used"),
        ("O.\n..\n..\n\nO.\n..\n..", {(0, 0), (4, 0)}, "several boards"),
        ("O\n\nO\n\nO", {(0, 0), (2, 0), (4, 0)}, "every other line"),
        ("##  ##\n  ##", {(0, 0), (0, 1), (0, 4), (0, 5), (1, 2), (1, 3)}, "two for each"),
    ],
)
def test_an_unclear_file_gets_a_warning(text, cells, warning):
    with pytest.warns(PatternWarning) as doubts:
        assert set(loads(text).board) == cells
    assert any(re.search(warning, str(doubt.message)) for doubt in doubts)


@pytest.mark.filterwarnings("ignore::game_of_life.formats.PatternWarning")
@pytest.mark.parametrize(
    ("name", "picture", "height", "width"),
    [
        ("remark-gives-the-size", ". ..X ...X .XXX", 5, 5),
        ("remark-names-the-header", ". ..X ...X .XXX", 5, 6),
        ("remark-beside-the-size", ".X ..X XXX", 3, 3),
        ("more-numbers-than-rows", "XXX", 10, 12),
        ("size-and-offset-above-hashes", ".X ..X XXX", 20, 30),
        ("size-above-a-sheet", ".XX XX .X", 3, 3),
    ],
)
def test_a_header_is_not_read_as_cells(name, picture, height, width):
    pattern = load(Path(__file__).with_name("boards") / f"{name}.txt")
    assert pattern.as_drawn() == Grid(height, width, naive.cells_of(picture))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (
            "!Name: Block on table\n..OO\n..OO\n\nOOOO\nO..O",
            naive.cells_of("..XX ..XX . XXXX X..X"),
        ),
        ("7 5\n6 5\n5 5", {(5, 5), (5, 6), (5, 7)}),
        ("5 7\n5 6\n5 5", {(5, 5), (6, 5), (7, 5)}),
        ("2 2\n2 3\n3 2\n3 3", {(2, 2), (2, 3), (3, 2), (3, 3)}),
        ("# X is alive\n# 3 by 3\n.X.\n..X\nXXX", GLIDER),
    ],
)
def test_an_ordinary_file_gets_no_warning(text, cells):
    assert set(loads(text).board) == cells


@pytest.mark.parametrize(
    ("text", "picture"),
    [("11 1\n1 11", "XX.X X.XX"), ("1 1\n 1 1\n1 1", "X.X .X.X X.X"), ("1 1  1", "X.X..X")],
)
def test_ones_and_spaces_are_a_drawing(text, picture):
    assert set(loads(text).board) == naive.cells_of(picture)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("heading-after-hash.csv", shifted(GLIDER, 4, 3)),
        ("row-first-after-hash.txt", shifted(GLIDER, 4, 3)),
        ("alive-left-empty.csv", shifted(GLIDER, 4, 3)),
        ("only-ones.txt", naive.cells_of("XXX XXX")),
    ],
)
def test_a_table_of_numbers(name, cells):
    assert set(load(Path(__file__).with_name("boards") / name).board) == cells


def saved_by_numpy(array, **options):
    file = io.StringIO()
    np.savetxt(file, array, **options)
    return file.getvalue()


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
@pytest.mark.parametrize("fmt", ["%.18e", "%d", "%3d", "%.1f"])
def test_what_numpy_saves(delimiter, fmt):
    options = {"delimiter": delimiter, "fmt": fmt}
    heading = "My glider\n" + delimiter.join(["r", "c"])
    pattern = loads(saved_by_numpy(np.argwhere(ROWS), header=heading, **options))
    assert (set(pattern.board), pattern.comments) == (
        GLIDER,
        tuple(heading.expandtabs(1).split("\n")),
    )

    table = [(x, y, alive) for (y, x), alive in np.ndenumerate(ROWS)]
    heading = delimiter.join(["x", "y", "alive"])
    assert set(loads(saved_by_numpy(table, header=heading, **options)).board) == GLIDER

    all_alive = loads(saved_by_numpy(np.ones((2, 3)), **options))
    assert all_alive.as_drawn() == Grid.from_rows("XXX\nXXX")


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_may_start_with_many_empty_alive_fields(separator):
    glider = shifted(GLIDER, 2, 0)
    rows = [(x, y, "1" if (y, x) in glider else "") for y in range(5) for x in range(5)]
    text = "\n".join(separator.join(map(str, row)) for row in [("x", "y", "alive"), *rows])
    assert set(loads(text).board) == glider


@pytest.mark.filterwarnings("ignore::game_of_life.formats.PatternWarning")
@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("# r c\n\n4 5\n4 6", (4, 5)),
        ('"# r","c"\n4,5\n4,6', (4, 5)),
        ("9 9\n# r c\n4 5\n4 6", (4, 5)),
        ("# rows cols\n9 9\n# x y\n4 5\n4 6", (5, 4)),
        ("# r c\nx y\n4 5\n4 6", (5, 4)),
        ("// r c\n4 5\n4 6", (5, 4)),
        ("# r c\n# mine\n4 5\n4 6", (5, 4)),
        ("# r c\n9 9 2\n4 5\n4 6", (5, 4)),
        ("4 5\n4 6\n# r c\n4 7", (5, 4)),
        ("4 5  # r c\n4 6", (5, 4)),
    ],
)
def test_only_a_hash_line_directly_above_the_pairs_is_their_heading(text, cell):
    assert min(loads(text).board) == cell


def test_what_a_file_declares_makes_a_doubtful_pair_a_cell():
    assert set(loads("#Life 1.06\n20 20\n4 4\n0 0").board) == {(20, 20), (4, 4), (0, 0)}
    assert set(loads("2\n20 20\n0 0", transpose=True).board) == {(20, 20), (0, 0)}
    assert set(loads("(0, 1), (1, 1), (0, 0)").board) == {(1, 0), (1, 1), (0, 0)}


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("50\n3 3\n.O.\n..O\nOOO", Grid(3, 3, GLIDER)),
        ("1 1\n1", Grid(1, 1, [(0, 0)])),
        ("3 3\n111\n101\n111", Grid.from_rows("XXX\nX.X\nXXX")),
        ("8 9\n.O\n..O\nOOO", Grid(8, 9, GLIDER)),
        ("6\n5\n\n\n.x\n..x\nxxx", Grid(6, 5, shifted(GLIDER, 2, 0))),
        (f"8 9\n5\nx y\n{LINES}", Grid(9, 8, GLIDER)),
        ("P1 4 3 0100 0010 1110", Grid(3, 4, GLIDER)),
        (
            "x = 0, y = 0, rule = B36/S23:T5,4\nbo$2bo$3o!",
            Grid(4, 5, GLIDER, wrap=True, rule="23/36"),
        ),
    ],
)
def test_as_drawn_gives_the_size_that_the_file_states(text, grid):
    assert loads(text).as_drawn() == grid
    assert loads(text).as_drawn(wrap=True).wrap


def test_as_drawn_keeps_the_generation_and_needs_a_size():
    assert loads("#CXRLE Gen=7\nx = 1, y = 1, rule = Life:P3,3\no!").as_drawn().generation == 7
    with pytest.raises(ValueError, match=r"not drawn.*Grid\(rows, cols"):
        loads("bo$2bo$3o!").as_drawn()


def test_transpose_swaps_cells_edges_and_the_drawn_size():
    assert loads(f"4\n9\n5\n{LINES}", transpose=True).as_drawn() == Grid(4, 9, PAIRS)
    far = loads("#CXRLE Pos=-7,40 Gen=3\nx = 3, y = 3\nbo$2bo$3o!", transpose=True).board
    assert (far, far.generation) == (Plane(shifted(PAIRS, -7, 40)), 3)
    torus = loads("x = 0, y = 0, rule = Life:T5,4\nbo$2bo$3o!", transpose=True)
    assert torus.board == Grid(5, 4, PAIRS, wrap=True)
    assert not loads("!nothing\n..", transpose=True).board


@pytest.mark.parametrize("symbols", ["-X", "X-", "10", "01", " #", "# ", "=!", ">,", "bo", "[]"])
@pytest.mark.parametrize("rows", [ROWS, [[1, 1], [0, 1]], [[0, 0, 0]], [[1, 1, 1]], [[0], [1]]])
def test_bare_rows_of_given_symbols_open_whole_with_no_doubt(symbols, rows):
    text = "".join("".join(symbols[cell] for cell in row) + "\n" for row in rows)
    assert loads(text, symbols=symbols).as_drawn() == Grid.from_rows(rows)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("3 3\nOXO\nOOX\nXXX", "OX"),
        ("Mine\n1,0,1\n1,1,0\n0,0,0", "10"),
        ("Mine\n .\n  .\n...", " ."),
        (".O.\n..O\nOOO", "-X"),
        ("bo$2bo$3o!", "ob"),
    ],
)
def test_given_symbols_settle_only_a_grid_of_those_two(text, symbols):
    assert set(loads(text, symbols=symbols).board) == GLIDER


@pytest.mark.parametrize("symbols", ["", "X", "XX", "-XO", "X\n", 7])
def test_symbols_are_two_different_characters(symbols):
    with pytest.raises((ValueError, TypeError), match="symbols"):
        loads("X", symbols=symbols)


def test_a_header_stays_in_the_comments():
    pattern = loads("Week 2\n10 10\n.O.\n..O\nOOO\n# It crawls.")
    assert (pattern.name, pattern.comments) == ("Week 2", ("10 10", "It crawls."))
    assert pattern.board.edges is None


def test_remarks_stay_in_the_comments_in_their_order():
    pattern = loads("Glider #2\n# mine\n3 3\n.O.\n..O  # the middle\nOOO")
    assert (pattern.name, pattern.comments) == ("Glider #2", ("mine", "3 3", "the middle"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (json.dumps({"before": ROWS, "after": ROWS}), "JSON .* has 2 lists"),
        ('{"speed": 3}', "JSON .* has 0 lists"),
        ("P1\n3 3\n010\n001", "PBM .* 3 by 3"),
        (b"P4 8 1\n\xff", "binary PBM"),
        (b"\x7fELF\x02\x01\x01\0", "binary file"),
        ("4 4 1\n5 5 1\n3 6 1", "coordinates or a table"),
        ("1,2\n3,\n5,6\n,8", "coordinates or a table"),
        ("id,x,y\n1,4,4\n5,5\n3,6,6", "line 3: .*coordinates"),
        ("Notes\n-----\nNone yet.\nMore\n-----", "no pattern"),
        ("[" * 100_000, "JSON or list"),
        ("[" * 100_000 + "]" * 100_000, "nested too deeply$"),
        ('{"a": ' * 100_000 + "1" + "}" * 100_000, "nested too deeply$"),
        ("[" + "{}," * 1_000_000 + "{}]", "limit of 1,000,000 pairs of brackets"),
        ("! Mine\n" + "{}\n" * 1_000_001, "limit of 1,000,000 pairs of brackets"),
        ("{'a': (" + "1," * 300_000 + ")}", "500,000"),
        ("0,1\n1,0," + "1" * 200_000, "sheet"),
        (b"P5 3 3 255\n\0\xff\0", "PGM"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (zipped().replace(b"PK\x05\x06", b"\xd0\xcf\x11\xe0"), "workbook"),
        ("!gun\n24.O\n22.O.O\n12.2O", "dblife"),
        ("010$\n001$\n111$", "grid.*RLE"),
        ("[[0, 1, 0], [0, 0", "cut short"),
        (str(np.zeros((99, 99), int)), "cut short"),
        (json.dumps([ROWS, ROWS]), "2 lists"),
        ("[[0, 1, 0], oops, [1, 1, 1]]", "other than values"),
        ("[0][1][0]\n[0][0][1]", "brackets"),
        ("1 2\n3 4 5\n6 7\n8 9", "line 2: .*coordinates"),
        ("1 2\n3 4\n5\n7 8", "line 3: .*coordinates"),
        ("#DIV/0!,1,0\n0,0,1\n1,1,1", "line 1: .*#DIV"),
        ('[["n/a", 1, 0], [0, 0, 1], [1, 1, 1]]', "n/a"),
        ("-1 1 -1 1\n1 1 1 1", "line 1: .*neither 0 nor 1"),
        (".O.\nGeneration 2\nO.O", "line 2: .*one pattern"),
        ("..+\n.O", r"line 1: unexpected '\+' in what looks like a grid"),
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
