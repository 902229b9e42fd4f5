"""A class of 30, checked by this checkout and by the release before it."""

import json
import sys
from pathlib import Path

from benchmarks.measuring import (
    RELEASE,
    ROOT,
    command,
    duration,
    heading,
    race,
    ratio,
    release,
    row,
)

STUDENTS = 30
COUNTING = """
def count(board, row, col):
    total = 0
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[0]))):
            if (r, c) != (row, col) and board[r][c] == ALIVE:
                total += 1
    return total

def fate(board, row, col):
    total = count(board, row, col)
    return ALIVE if total == 3 or (total == 2 and board[row][col] == ALIVE) else DEAD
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
IN_A_CLASS = """
class Game:
    def __init__(self, board):
        self.board = board
    def update(self):
        rows, cols = range(len(self.board)), range(len(self.board[0]))
        self.board = [[fate(self.board, r, c) for c in cols] for r in rows]
"""
PLAYING = """
if __name__ == "__main__":
    import random, time
    board = [[random.choice([DEAD, ALIVE]) for _ in range(40)] for _ in range(20)]
    while True:
        for row in board:
            print(*row)
        board = step(board)
        time.sleep(0.2)
"""
NUMBERS, MARKS = "DEAD, ALIVE = 0, 1\n", "DEAD, ALIVE = '.', '#'\n"
PROGRAMS = [
    NUMBERS + COUNTING + RETURNING,
    NUMBERS + COUNTING + RETURNING + PLAYING,
    MARKS + COUNTING + RETURNING + PLAYING,
    NUMBERS + COUNTING + IN_A_CLASS,
    NUMBERS + COUNTING + IN_PLACE + PLAYING,
]
# `check` ends with status 1 when anybody fails, which is no failure of the benchmark.
CHECK = "import sys; from game_of_life.console.cli import main; main(sys.argv[1:])"


def grading(repeats: int, folder: Path) -> None:
    students = folder / "class"
    students.mkdir()
    for number in range(STUDENTS):
        program = PROGRAMS[number % len(PROGRAMS)]
        (students / f"student{number}.py").write_text(program, encoding="utf-8")
    words = sys.executable, "-c", CHECK, "check", students, "--json"
    ours, released = race(repeats, command(*words, cwd=ROOT), command(*words, cwd=release(folder)))
    verdicts = [[each["verdict"] for each in json.loads(run.output)] for run in (ours, released)]
    if verdicts[0] != verdicts[1]:
        raise SystemExit(f"the verdicts disagree: {verdicts}")
    heading("`check`", "ours", f"in {RELEASE}", "ours/its")
    times = duration(ours.seconds), duration(released.seconds)
    row(f"{STUDENTS} submissions", *times, ratio(ours, released))
