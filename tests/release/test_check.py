"""The documented options, columns and JSON keys of `check`."""

import csv
import json
import sys
import zipfile
from pathlib import Path

import pytest

MARKS = ["births", "survival", "deaths", "edge_cells", "not_in_place", "non_square", "tiny"]
COLUMNS = ["student", "id", "result", "score", "summary", "slip", *MARKS, "edges", "name", "file"]
KEYS = {*COLUMNS, "details", "notes"}

WRAPPED = "from game_of_life.lessons.torus import step as theirs\ndef step(b): return theirs(b)\n"
# This one is a function for Python, and also a whole program for --run.
DEAD_EDGES = """\
def step(board):
    rows, cols = len(board), len(board[0])
    after = [[False] * cols for _ in board]
    for r in range(rows):
        for c in range(cols):
            around = sum(sum(row[max(c - 1, 0) : c + 2]) for row in board[max(r - 1, 0) : r + 2])
            after[r][c] = around == 3 or (around == 4 and board[r][c])
    return after


if __name__ == "__main__":
    rows = int(input().split()[0])
    for row in step([[mark == "X" for mark in input()] for _ in range(rows)]):
        print("".join("X" if alive else "." for alive in row))
"""


def check(cli, *words):
    """Return the exit status, and the JSON object for each student."""
    status, out, err = cli("check", *words, "--json")
    assert out, err
    return status, json.loads(out)


def test_the_columns_of_a_pass(cli):
    Path("mine.py").write_text(DEAD_EDGES)
    status, out, _ = cli("check", "mine.py", "--style", "strict", "--csv", "-o", "marks.csv")
    heading, row = csv.reader(out.splitlines())
    assert heading == COLUMNS
    expected = {"file": "mine.py", "result": "pass", "name": "step", "student": "mine"}
    expected |= {"edges": "dead", "score": "1"} | dict.fromkeys(MARKS, "1")
    assert {name: row[heading.index(name)] for name in expected} == expected
    assert status == 0
    assert Path("marks.csv").read_text("utf-8").splitlines() == f"\ufeff{out}".splitlines()


def test_the_keys_and_verdicts_of_a_class_in_a_zip(cli):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("a.py", DEAD_EDGES)
        archive.writestr("b.py", WRAPPED)
        archive.writestr("c.py", "def step(board:\n")
        archive.writestr("d.java", "class Life {}\n")
    status, found = check(cli, "class.zip", "--edges", "dead", "-o", "marks.json")
    right, wrapped, broken, unchecked = found
    assert status == 1
    assert [set(each) for each in found] == [KEYS] * 4
    assert [each["result"] for each in found] == ["pass", "wrong", "error", "unchecked"]
    assert (broken["score"], unchecked["score"]) == (0, None)
    assert {mark: right[mark] for mark in MARKS} == dict.fromkeys(MARKS, True)
    assert (wrapped["edges"], wrapped["births"], wrapped["edge_cells"]) == ("wrap", True, False)
    assert json.loads(Path("marks.json").read_text("utf-8")) == found


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ("--wrap --size 8x8 --style bool --seconds 50", "pass"),
        ("--edges wrap", "pass"),
        ("--edges any", "pass"),
        ("--edges border", "wrong"),
    ],
)
def test_the_kinds_of_edge(cli, options, verdict):
    Path("mine.py").write_text(WRAPPED)
    _, (found,) = check(cli, "mine.py:step", *options.split())
    assert (found["file"], found["name"], found["result"]) == ("mine.py", "step", verdict)


def test_a_program_that_is_built_and_run(cli):
    Path("class/one").mkdir(parents=True)
    Path("class/one/life.txt").write_text(DEAD_EDGES)
    Path("class/one/build.py").write_text("import os\nos.rename('life.txt', 'life.py')\n")
    python = f'"{sys.executable}" -I -S'  # Those two make Python start sooner.
    _, (found,) = check(
        cli,
        "class/one",
        "--layout",
        "single",
        "--build",
        f"{python} build.py",
        "--run",
        f"{python} life.py",
    )
    assert found["result"] == "pass", found["summary"]


def test_a_download_with_an_adapter_and_reports(cli):
    Path("adapter.py").write_text("import student\ndef step(b): return student.step(b)\n")
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("leeann_101_9001_life.py", DEAD_EDGES)
        archive.writestr("raybo_LATE_102_9002_Life-1.py", WRAPPED)
    options = "--adapter adapter.py --size square --feedback reports"
    _, found = check(cli, "class.zip", *options.split())
    rows = [(each["student"], each["result"], each["id"]) for each in found]
    assert rows == [("leeann", "pass", "101"), ("raybo", "wrong", "102")]
    assert found[0]["non_square"] is None
    assert sorted(path.name for path in Path("reports").glob("*.txt")) == [
        "leeann.txt",
        "raybo.txt",
    ]
