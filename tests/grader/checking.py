"""Run `check` on the programs beside this file, and on ones that a test writes."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import dedent

from game_of_life.console.cli import main
from tests.processes import ROOT

PROGRAMS = Path(__file__).parent / "programs"
ADAPTERS = ROOT / "docs" / "examples" / "adapters"
RIGHT = "def step(board):\n    return next_board(board)\n"


def write(path, code):
    """Write a program that may call `next_board`, from programs/library."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("from conway import next_board\n" + dedent(code), encoding="utf-8")


def grade(*words):
    """Return the records of `check --json`, by student."""
    with redirect_stdout(io.StringIO()) as out:
        main(["check", *map(str, words), "--json"])
    return {record["student"]: record for record in json.loads(out.getvalue())}
