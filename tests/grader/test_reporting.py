"""What `check` prints and saves."""

import codecs
import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.grader.checking import RIGHT, grade, write
from tests.grader.folders import RIGHT as WHOLE_PROGRAM
from tests.processes import environment


def test_a_table_and_its_foot(cli):
    write("class/ann.py", RIGHT + "oops")
    write("class/bob.py", "def step(b): return next_board(b, wrap=True)")
    write("class/cy.py", "def step(b): return next_board(b, births=(3, 6))")
    write("class/di.java", "")
    write("class/test_all.py", "")
    status, out, _ = cli("check", "class", "-o", "marks.json")
    lines = out.replace("\\", "/").splitlines()
    assert lines[1].startswith(
        "class/ann.py   pass       yes      lists of 0 and 1. When it is run with no"
    )
    assert lines[2:4] == [
        "class/bob.py   wrong      yes      the wrong kind of edge",
        "class/cy.py    wrong      yes      failed on the rule",
    ]
    assert lines[6:] == [
        "2 wrong, 1 pass, 1 unchecked",
        "1 failed only for the kind of edge. To accept every kind, use --edges any.",
        "For 3, we guessed how to call the step. To grade, use --adapter.",
        "Layout of class: plain",
        "No row: class/test_all.py (a test or a set-up file)",
    ]
    records = json.loads(Path("marks.json").read_text("utf-8"))
    assert (status, [each["score"] for each in records]) == (1, [1, 0.83, 0.86, None])


def test_a_report_on_one_file(cli):
    write("mine.py", RIGHT + "if __name__ == '__main__': raise SystemExit")
    status, out, err = cli("check", "mine.py")
    assert (status, err) == (0, "")
    assert out.startswith("step passed on every board, with dead edges.\n\n7 of 7 checks passed:")
    assert "should be called like this: lists of 0 and 1." in " ".join(out.split())
    status, out, err = cli("check", "mine.py:other")
    assert (status, out, "no function named 'other'; it has step" in err) == (1, "", True)
    write("mine.py", "")
    assert cli("check", "mine.py").out.startswith("unchecked: We found no step")


def test_csv_is_utf8_and_student_text_stays_text(cli):
    Path("李明.py").write_text(WHOLE_PROGRAM, "utf-8")
    write("=mine.py", "def step(b): raise ValueError('\\x1b[2J\\r=1+1')")
    words = [sys.executable, "-m", "game_of_life", "check", "李明.py", "=mine.py", "--csv"]
    printed = subprocess.run(
        [*words, "-o", "marks.csv"], capture_output=True, env=environment(PYTHONIOENCODING="cp1252")
    ).stdout.replace(b"\r\n", b"\n")
    assert Path("marks.csv").read_bytes() == codecs.BOM_UTF8 + printed
    header, right, wrong = csv.reader(io.StringIO(printed.decode()))
    assert ",".join(header) == (
        "file,verdict,name,style,slip,summary,checked,edges,births,survival,deaths,edge_cells,"
        "not_in_place,non_square,tiny,score,student,result,guessed"
    )
    assert right[:2] == ["李明.py", "pass"]
    assert right[6:] == ["true", "dead", *"11111111", "李明", "pass", "true"]
    assert (wrong[:2], wrong[-4:]) == (["'=mine.py", "error"], ["0", "'=mine", "error", "true"])
    assert b"\x1b" not in printed


def test_the_foot_suggests_squares_and_that_advice_works(cli):
    write("class/ann.py", "def step(b): return next_board(b, size=(len(b), len(b)))")
    assert "on non-square boards. To skip those, add --size square." in cli("check", "class").out
    assert cli("check", "class", "--size", "square").status == 0


def test_the_table_names_students_where_paths_are_long(cli):
    for number in (1, 2):
        write(f"class/Ann Lee_{number}_assignsubmission_file/life.py", RIGHT)
    write("class/Bo Ray_3_assignsubmission_file/life.py", RIGHT)
    assert cli("check", "class", "--style", "strict").out.splitlines()[:4] == [
        "student      verdict  finding",
        "Ann Lee      pass     lists of bool",
        "Ann Lee (2)  pass     lists of bool",
        "Bo Ray       pass     lists of bool",
    ]


TWO_STEPS = """
def good(board): return next_board(board)
def bad(board): return next_board(board, births=(3, 6))
class Game:
    def advance(self, board): return next_board(board, True, False)
"""


@pytest.mark.parametrize(
    ("line", "result", "words"),
    [
        ("mine.py:good", "pass", "good passed"),
        ("mine.py:bad", "wrong", "is wrong on this board"),
        ("mine.py:Game", "pass", "Game.advance passed"),
        ("mine.py:Game.advance --style strict", "pass", "Game.advance passed"),
        ("mine.py:other --style strict", "error", "no function of its own named 'other'"),
        ("mine.py:good --style int", "pass", "good passed"),
        ("mine.py:good --style bool", "wrong", "the result is not lists of bool"),
        ("mine.py:good --size 9x7", "pass", "good passed"),
    ],
)
def test_the_teacher_may_name_the_function_and_its_form(cli, line, result, words):
    write("mine.py", TWO_STEPS)
    record = grade(*line.split())["mine"]
    assert (record["result"], words in record["summary"]) == (result, True), record


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python reads it")
def test_newer_python_is_not_the_students_fault(cli):
    write("mine.py", "type Board = list\n" + RIGHT)
    record = grade("mine.py", "--style", "strict")["mine"]
    assert (record["result"], "a newer Python" in record["summary"]) == ("unchecked", True)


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
        ("a.py --size oblong", 2, "expected `square`"),
        ("a.py --adapter b.py --style strict", 2, "the adapter calls the code"),
        ("a.py --adapter b.py", 1, "no such file"),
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


def test_a_plain_function_is_not_called_a_class(cli):
    write("mine.py", "def step(b): return next_board(b, True, False)")
    assert grade("mine.py:step", "--style", "strict")["mine"]["style"] == "lists of bool"
