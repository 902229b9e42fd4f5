"""What `check` prints and saves."""

import codecs
import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.grader.programs import STEP, write
from tests.processes import environment


def test_a_table_and_its_foot(cli):
    write("class/ann.py", STEP + "oops")
    write("class/bob.py", "def step(b): return later(b, wrap=True)")
    write("class/cy.py", "def step(b): return later(b, born=(3, 6))")
    write("class/di.java", "")
    write("class/test_all.py", "")
    status, out, _ = cli("check", "class", "-o", "marks.json")
    lines = out.replace("\\", "/").splitlines()
    assert lines[1].startswith("class/ann.py   pass       lists of 0 and 1. Run with no arguments")
    assert lines[2:4] == [
        "class/bob.py   wrong      the wrong kind of edge",
        "class/cy.py    wrong      failed on the rule",
    ]
    assert lines[6:] == [
        "2 wrong, 1 pass, 1 unchecked",
        "1 failed only for the kind of edge. To accept each kind, add --edges any.",
        "No row: class/test_all.py (a test or a set-up file)",
    ]
    records = json.loads(Path("marks.json").read_text("utf-8"))
    assert (status, [each["score"] for each in records]) == (1, [1, 0.83, 0.86, None])


def test_a_report_on_one_file(cli):
    write("mine.py", STEP + "if __name__ == '__main__': raise SystemExit")
    report = (
        "step passed on every board, with dead edges.\nStyle: lists of 0 and 1.\n"
        "Held: the rule, the edges, non-square boards, tiny boards.\n"
    )
    assert cli("check", "mine.py") == (0, report, "")
    status, out, err = cli("check", "mine.py:other")
    assert (status, out, "no function named 'other'; it has step" in err) == (1, "", True)
    write("mine.py", "")
    assert cli("check", "mine.py").out.startswith("unchecked: We found no step")


def test_csv_is_utf8_and_student_text_stays_text(cli):
    write("李明.py", STEP)
    write("=mine.py", "def step(b): raise ValueError('\\x1b[2J\\r=1+1')")
    words = [sys.executable, "-m", "game_of_life", "check", "李明.py", "=mine.py", "--csv"]
    printed = subprocess.run(
        [*words, "-o", "marks.csv"], capture_output=True, env=environment(PYTHONIOENCODING="cp1252")
    ).stdout.replace(b"\r\n", b"\n")
    assert Path("marks.csv").read_bytes() == codecs.BOM_UTF8 + printed
    header, right, wrong = csv.reader(io.StringIO(printed.decode()))
    assert ",".join(header) == (
        "file,verdict,name,style,slip,summary,checked,edges,births,survival,deaths,edge_cells,"
        "not_in_place,non_square,tiny,score"
    )
    assert (right[:2], right[6:]) == (["李明.py", "pass"], ["true", "dead", *"11111111"])
    assert (wrong[:2], wrong[-1], b"\x1b" in printed) == (["'=mine.py", "error"], "0", False)


def test_an_empty_folder_is_no_pass(cli):
    Path("class").mkdir()
    status, out, _ = cli("check", "class")
    assert (status, "holds no student's work" in out) == (1, True)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("a.py --build make", 2, "needs --run"),
        ("a.py:step --run life", 2, "whole program"),
        ("a.py --wrap --edges dead", 2, "not allowed with"),
        ("a.py --size 2000x2000", 2, "limit"),
        ("a.py -o marks.xls", 2, ".csv or .json"),
        ("a.py -o nowhere/marks.csv", 1, "no such file"),
    ],
)
def test_a_bad_command_line_is_refused_at_once(cli, line, status, cause):
    outcome = cli("check", *line.split())
    assert (outcome.status, outcome.out, cause in outcome.err) == (status, "", True)


@pytest.mark.parametrize("targets", [["mine.py"], ["mine.py"] * 2, ["./" * 30 + "mine.py"] * 2])
def test_findings_wrap_at_words_on_a_terminal(terminal, tmp_path, targets):
    write(tmp_path / "mine.py", "def step(b): raise ValueError('word ' * 30)")
    run = terminal("check", *targets)
    assert run.finish() == 1
    assert "word " * 30 + "(mine.py" in " ".join(run.text.split())
    assert max(map(len, run.raw.splitlines())) <= 80
