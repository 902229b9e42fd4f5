"""A class of submissions, in the styles and with the habits that students have."""

import csv
import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import dedent

import pytest

from game_of_life.console.cli import main

RULE = """
def later(b, on=1, off=0, rows=None, cols=None):
    rows, cols = rows or len(b), cols or len(b[0])
    def lives(r, c):
        n = sum(b[y][x] == on for y in range(max(r - 1, 0), min(r + 2, rows))
                for x in range(max(c - 1, 0), min(c + 2, cols)) if (y, x) != (r, c))
        return n == 3 or (n == 2 and b[r][c] == on)
    return [[on if lives(r, c) else off for c in range(cols)] for r in range(rows)]
"""
STEP = "def step(b): return later(b)\n"
ON_A_SET = """
def advance(cells):
    near = [(x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return {p for p in near if near.count(p) == 3 or (near.count(p) == 2 and p in cells)}
"""
# Each passes, and its style or its notes have these words.
RIGHT = {
    "ints": (STEP, "0 and 1"),
    "marks": ("ON, OFF = '@', ' '\ndef tick(b): return later(b, ON, OFF)", "'@' alive"),
    "words": ("def evolve(b): return later(b, 'alive', 'dead')", "'alive' alive"),
    "strings": ("def nextGen(b): return list(map(''.join, later(b, 'o', '-')))", "strings"),
    "array": ("def update(a): a.shape; a[:] = later(a)", "NumPy"),
    "set": (ON_A_SET, "without edges"),
    "in_place": ("def step(b): b[:] = later(b)", "in place"),
    "counted": ("def step(b): return later(b), 0", "0 and 1"),
    "width_first": ("def step(b, w, h): return later(b, 1, 0, h, w)", "(board, columns, rows)"),
    "size_first": ("def step(h, w, b): return later(b, 1, 0, h, w)", "(rows, columns, board)"),
    "two_boards": ("def step(old, new): new[:] = later(old)", "new board"),
    "dict": (
        "def step(d, h, w):\n b = later([[d[r, c] for c in range(w)] for r in range(h)])\n"
        " return {(r, c): b[r][c] for r, c in d}",
        "a dict",
    ),
    "method": ("class S:\n def gameOfLife(self, b: List[List]): b[:] = later(b)", "a method"),
    "static": ("class S:\n @staticmethod\n def step(b): return later(b)", "a method"),
    "holder": (
        "class G:\n def __init__(s, b): s.first, s.now = b, b\n def tick(s): s.now = later(s.now)",
        "made from a board, as .now",
    ),
    "value": (
        "class G:\n def __init__(s, b): s.b = b\n def step(s): return G(later(s.b))",
        "made from a board",
    ),
    "sized": (
        """
        class Life:
            def __init__(self, width=9, height=9):
                self.w, self.h, self.grid = width, height, [[0] * width] * height
            def update(self):
                self.grid = later(self.grid, 1, 0, self.h, self.w)
        """,
        "made from columns and rows",
    ),
    "global": ("grid = [[0]]\ndef step():\n global grid\n grid = later(grid)", "global grid"),
    "drawing_too": (
        "def update(screen): screen.flip()\ndef advance(b): return later(b)",
        "Not checked: update",
    ),
    "offsets": (
        "PAIRS = [(1, 0)]\nSTART = [[0]]\ndef step(b=START): return later(b, *PAIRS[0])",
        "0 and 1",
    ),
    "own_global": (
        "PAIRS = [(1, 0)]\nworld = [[0]]\ndef step(): world[:] = later(world, *PAIRS[0])",
        "global world",
    ),
    "table": ("T = []\nfor n in (1, 0): T.append(n)\ndef step(b): return later(b, *T)", "0 and 1"),
    "loops": (STEP + "while True: pass", "__main__"),
    "sleeps": (STEP + "import time\ndef go():\n while 1: time.sleep(1)\ngo()", "runs on"),
    "prints": (STEP + "def go():\n while 1: print('.' * 99)\ngo()", "runs on"),
    "insists": (STEP + "while 1:\n try: n = int(input()); break\n except: pass", "runs on"),
    "asks": ("name = input()\n" + STEP, "asks for input"),
    "parses": (
        "import argparse\np = argparse.ArgumentParser()\np.add_argument('n')\np.parse_args()\n"
        + STEP,
        "exits",
    ),
    "missing": (
        "import no_such_game, sys\nno_such_game.init()\nclass S(no_such_game.Sprite):\n"
        " def step(self, b, on: no_such_game.T = 1): return later(b, sys.flags.safe_path + 0)",
        "needs no_such_game",
    ),
}
# Each gets this verdict, with these words.
FAULTY = {
    "born_of_two": (
        "def step(b): return [['#' if c == '#' else '.' for c in r] for r in b]",
        "wrong",
        "",
    ),
    "forgets": ("def step(b): later(b)", "wrong", "is a return missing"),
    "inverted": ("def step(b): return later(b, 0, 1)", "wrong", "the rule"),
    "bounded_set": (ON_A_SET.replace("if near", "if min(p) >= 0 if near"), "wrong", "the rule"),
    "square": ("def step(b): return later(b, cols=len(b))", "wrong", "non-square"),
    "rim": (
        "def step(b):\n for old, new in list(zip(b, later(b)))[1:-1]: old[1:-1] = new[1:-1]",
        "wrong",
        "a rim that is never computed",
    ),
    "second_time": (
        """
        class G:
            def __init__(self, b): self.b, self.first = b, b
            def step(self): self.b = later(self.first)
        """,
        "wrong",
        "",
    ),
    "own_settings": (
        "class G:\n on = 1\n def __init__(s): s.on = 2\n def step(s, b): return later(b, s.on)",
        "wrong",
        "",
    ),
    "shallow": (
        "def step(b):\n new = b.copy()\n for r in range(len(b)): new[r][:] = later(b)[r]\n"
        " return new",
        "wrong",
        "",
    ),
    "one_buffer": (
        "kept = {}\ndef step(b):\n new = kept.setdefault((len(b), len(b[0])), later(b))\n"
        " for r in range(len(b)): new[r] = later(b)[r]\n return new",
        "wrong",
        "its own last result",
    ),
    "hangs": ("def step(b):\n while True: print(b)", "timeout", "line 10 of hangs.py"),
    "leaves": ("import os\ndef step(b): os._exit(0)", "error", "ended the whole process"),
    "hoards": ("def step(b): return bytearray(2**33)", "error", "MemoryError"),
    "uses_missing": ("import no_such\ndef step(b): return no_such.f(b)", "error", "no_such"),
    "unnamed": ("def mine(b): return later(b)", "error", "it has later, mine"),
    "cut_short": ("def step(b): return [", "error", "line 9"),
}
STATS = """
from globals import MAX_COLS, MAX_ROWS
class Stats:
    def __init__(self):
        self.grid = [[0] * MAX_COLS for _ in range(MAX_ROWS)]
    def record(self, r, c, val):
        if not (0 <= r < MAX_ROWS and 0 <= c < MAX_COLS):
            return False
        self.grid[r][c] += val
        return True
    def display(self):
        for row in self.grid:
            print("".join(chr(64 + min(n, 26)) if n else "." for n in row))
        print()
"""


def write(path, code):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(RULE + dedent(code), encoding="utf-8")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name, (code, *_) in (RIGHT | FAULTY).items():
        write(folder / f"{name}.py", code)
    results = {}
    # Only the one that hangs is given little time, so that a slow machine fails nothing.
    for targets, seconds in (([folder / "hangs.py"], 2), ([folder], 60)):
        with redirect_stdout(io.StringIO()) as out:
            assert main(["check", *map(str, targets), "--json", "--seconds", str(seconds)]) == 1
        results |= {Path(each["file"]).stem: each for each in json.loads(out.getvalue())}
        (folder / "hangs.py").unlink(missing_ok=True)
    return results


@pytest.mark.parametrize("name", RIGHT)
def test_right_code_passes_in_any_style(graded, name):
    result = graded[name]
    assert (result["verdict"], result["slip"]) == ("pass", None), result
    assert RIGHT[name][1] in " ".join([result["style"], *result["notes"]])
    assert ("__main__" in str(result["notes"])) == (
        list(RIGHT).index(name) >= list(RIGHT).index("loops")
    )


@pytest.mark.parametrize("name", FAULTY)
def test_faulty_code_does_not(graded, name):
    _, verdict, words = FAULTY[name]
    assert graded[name]["verdict"] == verdict, graded[name]
    assert words in str(graded[name] | {"held": []})


def test_each_student_has_their_own_helpers(cli):
    for student, body in (("ann", "later(b)"), ("bob", "b")):
        write(f"class/{student}/helper.py", f"def go(b): return {body}\ninput()")
        write(f"class/{student}/game_of_life.py", "from helper import go")
        write(f"class/{student}/mine.py", "from game_of_life import go\ndef step(b): return go(b)")
    Path("class/cy.ipynb").touch()
    status, out, err = cli("check", "class")
    rows = [line.split()[:2] for line in out.splitlines()[1:-2]]
    assert rows == [
        [str(Path("class/ann/mine.py")), "pass"],
        [str(Path("class/bob/mine.py")), "wrong"],
    ]
    assert (status, out.splitlines()[-1], "cy.ipynb was not" in err) == (1, "1 pass, 1 wrong", True)


def test_a_hang_is_placed_whatever_the_files_name(cli):
    write("élève/zoë.py", "def step(b):\n while True: pass")
    assert "line 10 of zoë.py" in cli("check", "élève/zoë.py", "--seconds", 2).out


def test_one_size_and_one_style(cli):
    write("mine.py", "def step(b): return later(b, 1, 0, 20, 30)")
    assert "--size WxH" in cli("check", "mine.py").out
    assert cli("check", "mine.py", "--size", "30x20").status == 0
    assert "(a part, from" in cli("check", "mine.py", "--size", "30x20", "--wrap").out
    styles = {
        style: cli("check", "mine.py", "--size", "30x20", "--style", style).status
        for style in ("int", "bool", "set")
    }
    assert styles == {"int": 0, "bool": 1, "set": 1}


def test_student_text_stays_text(cli):
    write("=mine.py", "def step(b): raise ValueError('\\x1b[2J\\r=1+1')")
    assert "\x1b" not in cli("check", "=mine.py").out + cli("check", ".").out
    (row,) = csv.DictReader(io.StringIO(cli("check", "=mine.py", "--csv").out))
    assert (row["file"], row["verdict"], "\r" in row["summary"]) == ("'=mine.py", "error", False)


def test_an_empty_folder_is_no_pass(cli):
    Path("class").mkdir()
    assert cli("check", "class").status == 1


@pytest.mark.parametrize(
    ("old", "new", "failed"),
    [
        ("", "", None),
        ("        return True", "", "one birth"),
        ("0 <= ", "", "negative indices"),
        ("r < MAX", "r <= MAX", "indices past the end"),
        ("+= val", "+= bool(val)", "val above 1"),
        ("+= val", "= val", "a World's births"),
        ("[r][c]", "[c][r]", "one birth"),
        ("min(n, 26)", "n", "the cap at Z"),
        ("min(n, 26)", "min(n, 25)", "the letters"),
        ("print(", "str(", "an empty map"),
    ],
)
def test_the_assignments_stats(cli, old, new, failed):
    Path("mine.py").write_text(STATS.replace(old, new))
    status, out, _ = cli("check", "mine.py:Stats", "--json")
    (result,) = json.loads(out)
    assert (status, failed in result["failed"]) == ((1, True) if failed else (0, False))


def test_our_own_stats_pass(cli):
    Path("mine.py").write_text("from game_of_life import Stats")
    assert cli("check", "mine.py:Stats").out.startswith("Stats does all")


@pytest.mark.parametrize(
    "targets", [["mine.py"], ["mine.py", "mine.py"], ["./" * 30 + "mine.py"] * 2]
)
def test_findings_wrap_at_words_on_a_terminal(terminal, tmp_path, targets):
    write(tmp_path / "mine.py", "def step(b): return later(b)[1:]")
    run = terminal("check", *targets)
    assert run.finish() == 1
    assert "wrong shape: expected 5 rows, but got 4. If it knows" in " ".join(run.text.split())
    assert max(map(len, run.raw.splitlines())) <= 80
