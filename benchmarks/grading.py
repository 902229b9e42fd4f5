"""Grade a class with an adapter, and then a class of ten times the size."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import (
    RELEASE,
    ROOT,
    Result,
    agree,
    command,
    duration,
    heading,
    race,
    ratio,
    release,
    row,
)

COUNTING = """
def count(board, row, col):
    total = 0
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[0]))):
            if (r, c) != (row, col) and board[r][c] == 1:
                total += 1
    return total

def fate(board, row, col):
    total = count(board, row, col)
    return 1 if total == 3 or (total == 2 and board[row][col] == 1) else 0
"""
RETURNING = """
def step(board):
    return [[fate(board, r, c) for c in range(len(board[0]))] for r in range(len(board))]
"""
IN_PLACE = """
def step(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            board[r][c] = fate(board, r, c)
    return board
"""
PLAYING = """
if __name__ == "__main__":
    import random, time
    board = [[random.choice([0, 1]) for _ in range(40)] for _ in range(20)]
    while True:
        for row in board:
            print(*row)
        board = step(board)
        time.sleep(0.2)
"""
PROGRAMS = [COUNTING + RETURNING, COUNTING + RETURNING + PLAYING, COUNTING + IN_PLACE + PLAYING]
ADAPTER = """
import student

def step(board):
    return student.step([[int(alive) for alive in row] for row in board])
"""
# `check` ends with status 1 when anybody fails, which is no failure of the benchmark.
CHECK = """
import contextlib, io, sys
from game_of_life.console.cli import main
with contextlib.redirect_stderr(io.StringIO()):  # It names the layout there.
    main(sys.argv[1:])
"""


def grading(repeats: int, folder: Path) -> None:
    adapter = folder / "adapter.py"
    adapter.write_text(ADAPTER, encoding="utf-8")
    small, large = make_class(folder, 30), make_class(folder, 300)
    runners = {
        "30, with an adapter": check(ROOT, small, "--adapter", adapter),
        f"30, with an adapter, by {RELEASE}": check(release(folder), small, "--adapter", adapter),
        "300, with an adapter": check(ROOT, large, "--adapter", adapter),
    }
    results = race(repeats, *runners.values())
    agree(*[first_verdicts(result) for result in results])
    heading("students", "time", "to the first row", "largest process")
    for title, result in zip(runners, results, strict=True):
        row(
            title, duration(result.seconds), ratio(result, results[0]), f"{result.megabytes:.0f} MB"
        )


def make_class(parent: Path, students: int) -> Path:
    folder = parent / f"class of {students}"
    folder.mkdir()
    for number in range(students):
        program = PROGRAMS[number % len(PROGRAMS)]
        (folder / f"student{number:03}.py").write_text(program, encoding="utf-8")
    return folder


def check(root: Path, *words: object) -> Callable[[], Result]:
    return command(sys.executable, "-c", CHECK, "check", *words, "--json", cwd=root)


def first_verdicts(result: Result) -> tuple[str, ...]:
    return tuple(record["result"] for record in json.loads(str(result.output))[:30])
