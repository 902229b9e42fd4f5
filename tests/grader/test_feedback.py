"""`--feedback`: a report for each student."""

import sys
from pathlib import Path

from tests.grader.checking import RIGHT, write
from tests.grader.folders import RIGHT as WHOLE_PROGRAM
from tests.grader.folders import make


def reports():
    return {path.name: path.read_text("utf-8") for path in Path("reports").iterdir()}


def test_each_student_gets_their_own_full_report(cli):
    write("class/ann.py", RIGHT)
    write("class/bob/life.py", "def step(board): return next_board(board, births=(3, 6))")
    write("class/cy.java", "")
    cli("check", Path("class").resolve(), "--feedback", "reports")
    found = reports()
    assert sorted(found) == ["ann.txt", "bob.txt", "cy.txt"]
    assert found["ann.txt"].startswith("Game of Life: report for ann\n\nResult: pass.")
    assert "is dead and has 6 live neighbours" in found["bob.txt"]
    assert "We could not check your work automatically" in found["cy.txt"]


def test_no_path_of_the_teachers_is_in_a_report(cli):
    tool = Path("private/compiler.py").resolve()
    write(tool, "import os\nraise SystemExit(f'error in {__file__} and {os.getcwd()}/life.c')")
    write("class/ann.c", "")
    build = f'"{sys.executable}" "{tool}"'
    cli("check", Path("class").resolve(), "--build", build, "--run", "x", "--feedback", "reports")
    assert "The build failed: error in compiler.py and life.c" in reports()["ann.txt"]


def test_a_name_stays_a_name(cli, tmp_path):
    names = ["Ann Lee", "ann lee", "Ann Lee", "..", "con", "a:b*", ". Lee"]
    files = {}
    for number, name in enumerate(names):
        files[f"{name}_{number}_assignsubmission_file/life.py"] = WHOLE_PROGRAM
    make(tmp_path / "moodle.zip", files)
    cli("check", "moodle.zip", "--feedback", "reports")
    found = {name.casefold() for name in reports()}
    assert len(found) == 7
    assert {"ann lee.txt", "ann lee (2).txt", "ann lee (3).txt", "_con.txt", "a_b_.txt"} < found
    assert sorted(path.name for path in tmp_path.iterdir()) == ["moodle.zip", "reports"]


def test_an_earlier_report_is_replaced_and_other_files_are_left_alone(cli):
    write("class/ann.py", "def step(board): return next_board(board, wrap=True)")
    write("class/bob.py", RIGHT)
    Path("reports").mkdir()
    Path("reports/bob.txt").write_text("My own notes.", "utf-8")
    cli("check", "class", "--feedback", "reports")
    cli("check", "class", "--feedback", "reports", "--edges", "any")
    found = reports()
    assert sorted(found) == ["ann.txt", "bob (2).txt", "bob.txt"]
    assert (found["bob.txt"], "Result: pass" in found["ann.txt"]) == ("My own notes.", True)
