"""A student's `Stats`, held to the C++ assignment."""

from pathlib import Path

import pytest

from tests.grader.checking import grade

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
CHANGES = [
    ("", "", None),
    ("        return True", "", "one birth"),
    ("0 <= ", "", "negative indices"),
    ("r < MAX", "r <= MAX", "indices past the end"),
    ("+= val", "+= bool(val)", "val above 1"),
    ("+= val", "= val", "a World's births"),
    ("min(n, 26)", "n", "the cap at Z"),
    ("min(n, 26)", "min(n, 25)", "the letters"),
    ("print(", "str(", "an empty map"),
]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    return tmp_path_factory.mktemp("reports")


@pytest.fixture(scope="module")
def graded(tmp_path_factory, reports):
    folder = tmp_path_factory.mktemp("class")
    for number, (old, new, _) in enumerate(CHANGES):
        (folder / f"s{number}.py").write_text(STATS.replace(old, new), "utf-8")
    return grade(f"{folder}:Stats", "--feedback", reports)


@pytest.mark.parametrize("number", range(len(CHANGES)))
def test_the_assignments_stats(graded, reports, number):
    record, failed = graded[f"s{number}"], CHANGES[number][2]
    assert (record["result"] == "pass", record["score"] == 1) == (not failed, not failed)
    report = (reports / f"s{number}.txt").read_text("utf-8")
    assert f"FAILED  {failed}" in report or not failed


def test_our_own_stats_are_not_the_students_work(cli):
    Path("mine.py").write_text("from game_of_life import Stats", "utf-8")
    assert grade("mine.py")["mine"]["score"] is None
    assert grade("mine.py:Stats")["mine"]["score"] == 0
