"""Small programs in the styles that students have, and ways to grade them."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import dedent

from game_of_life.console.cli import main

RULE = """
def later(b, on=1, off=0, rows=None, cols=None, wrap=False, born=(3,), stays=(2, 3)):
    rows, cols = rows or len(b), cols or len(b[0])
    def lives(r, c):
        near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
        n = sum(b[y % rows][x % cols] == on for y, x in near
                if wrap or (0 <= y < rows and 0 <= x < cols))
        return n in (stays if b[r][c] == on else born)
    return [[on if lives(r, c) else off for c in range(cols)] for r in range(rows)]
"""
STEP = "def step(b): return later(b)\n"
ON_A_SET = """
def advance(cells):
    near = {}
    for x, y in cells:
        for p in [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]:
            near[p] = near.get(p, 0) + 1
    return {p for p, n in near.items() if n == 3 or (n == 2 and p in cells)}
"""


def write(path, code, with_rule=True):
    """Write a program. Its `later` is hidden, so that only the code under test is a step."""
    hidden = f"later = (lambda names: exec({RULE!r}, names) or names['later'])({{}})\n"
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(hidden * with_rule + dedent(code), encoding="utf-8")


def grade(*words):
    """Return the records of `check --json` by name, with `unchecked` as a verdict."""
    with redirect_stdout(io.StringIO()) as out:
        main(["check", *map(str, words), "--json"])
    records = json.loads(out.getvalue())
    for record in records:
        if not record["checked"]:
            assert (record["verdict"], record["score"]) == ("error", None)
            record["verdict"] = "unchecked"
    return {Path(record["file"]).stem: record for record in records}


def grade_class(folder, programs, *options):
    for name, (code, *_) in programs.items():
        write(folder / f"{name}.py", code)
    # Plenty of time, so that a slow machine fails nothing.
    return grade(folder, "--seconds", 60, *options)
