from pathlib import Path

import pytest

from game_of_life.lessons import torus
from game_of_life.lessons.check import check_step

CORRECT = """
def step(board):
    rows, cols = len(board), len(board[0])
    new = [[False] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            n = 0
            for i in (r - 1, r, r + 1):
                for j in (c - 1, c, c + 1):
                    if (i, j) != (r, c) and 0 <= i < rows and 0 <= j < cols:
                        n += board[i][j]
            new[r][c] = n == 3 or (n == 2 and board[r][c])
    return new

if __name__ == "__main__":
    raise SystemExit("the checker must not run this")
"""
FRESH = "[[False] * cols for _ in range(rows)]"


@pytest.fixture
def check(cli):
    def run(old="", new="", *options):
        assert old in CORRECT
        Path("mine.py").write_text(CORRECT.replace(old, new))
        return cli("check", "mine.py:step", *options)

    return run


def test_a_correct_function_passes(check):
    report = (
        "step passed on every board, with dead edges.\nStyle: lists of bool.\n"
        "Held: the rule, the edges, non-square boards, tiny boards.\n"
    )
    assert check() == check("n = 0", "n = 0; print(r)") == (0, report, "")


@pytest.mark.parametrize(
    ("old", "new", "options", "slip"),
    [
        (FRESH, "board", [], "updating in place"),
        ("(i, j) != (r, c) and ", "", [], "counting the cell itself"),
        ("0 <= ", "", [], "index -1"),
        ("", "", ["--wrap"], "the wrong kind of edge"),
    ],
)
def test_a_well_known_slip_is_named(check, old, new, options, slip):
    status, out, _ = check(old, new, *options)
    assert (status, out.count("well-known slip")) == (1, 1)
    assert slip in out


def test_it_works_from_pytest():
    check_step(torus.step2, wrap=True)
    with pytest.raises(AssertionError, match="the wrong kind of edge"):
        check_step(torus.step2)


def test_check_step_is_strict_unless_asked():
    def writes_back(board):
        board[:] = torus.step(board)

    with pytest.raises(AssertionError, match="is a return missing"):
        check_step(writes_back, wrap=True)
    check_step(writes_back, wrap=True, style="any")
    with pytest.raises(ValueError, match="choose from"):
        check_step(writes_back, style="mine")


def test_the_report_shows_and_explains_the_first_wrong_cell(check):
    status, out, _ = check("n == 3 or", "n in (3, 8) or")
    assert status == 1
    assert "board      expected   actual     wrong\n" in out
    assert ".X.X.      X...X      X.X.X      ..^..\n" in out
    assert "Row 2, column 2 is dead and has 8 live neighbours.\nNext it stays dead." in out
    assert "slip" not in out


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("    return new", "    board[:] = new\n    return new", "changed its input"),
        ("    return new", "", "is a return missing"),
        ("return new", "return tuple(new)", "got a tuple"),
        ("return new", "return new[1:]", "expected 5 rows, but got 4"),
        ("return new", "return [tuple(row) for row in new]", "row 0 is a tuple"),
        ("return new", "return [row[1:] for row in new]", "row 0 has 4 cells"),
        ("return new", "return [['.'] * cols] * rows", "holds '.'"),
        (FRESH, "[[False] * cols] * rows", "one shared list"),
        ("len(board[0])", "len(board)", "4 rows and 6 columns"),
        ("j < cols", "j <= cols", "IndexError: list index out of range (mine.py, line 11)"),
        ("return new", "input()", "EOFError"),
        ("return new", "exit(0)", "SystemExit"),
        ("def step(board)", "def step()", "TypeError"),
    ],
)
def test_other_faults(check, old, new, finding):
    status, out, _ = check(old, new, "--style", "strict")
    assert status == 1
    assert finding in out
    assert "....." not in out or "X" in out


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("n = 0", "n = = 0", "mine.py, line 7: invalid syntax"),
        ("def step", "def other", "no function named 'step'; it has other"),
    ],
)
def test_a_file_that_does_not_load(check, old, new, cause):
    status, out, err = check(old, new)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
