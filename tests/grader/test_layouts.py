"""How `check` chooses a folder's layout, and how --layout states it."""

import unicodedata
from pathlib import Path

import pytest

from tests.grader.folders import BROKEN, RIGHT, WRONG, check, make, work, zipped

DATE = "2026-10-01-10-00-00"
GARCIA = unicodedata.normalize("NFD", "garcía")
# For each case: the files, the layout, and each row's student and result.
CASES = {
    "numbers in a plain folder": (
        {"lab_3_1001_life.py": WRONG, "lab_3_1002_life.py": WRONG, "lab_3_1003_life.py": RIGHT},
        "plain",
        ["lab_3_1001_life wrong", "lab_3_1002_life wrong", "lab_3_1003_life pass"],
    ),
    "two teaching groups": (
        {
            "groupA_1_01_ann.py": RIGHT,
            "groupA_1_02_bob.py": BROKEN,
            "groupB_2_11_cy.py": RIGHT,
            "groupB_2_12_di.py": BROKEN,
        },
        "plain",
        [
            "groupA_1_01_ann pass",
            "groupA_1_02_bob error",
            "groupB_2_11_cy pass",
            "groupB_2_12_di error",
        ],
    ),
    "Canvas, in two parts": (
        {"leeann_101_9001_part-1.py": RIGHT, "leeann_101_9002_part-2.py": "print('Part 2')"},
        "canvas",
        ["leeann pass"],
    ),
    "Canvas, with combining marks": (
        {
            f"{GARCIA}_101_9001_life.py": "from rules import go\ndef step(b): return go(b)",
            f"{GARCIA}_101_9002_rules.py": RIGHT.replace("def step", "def go"),
            "शर्माप्रिया_102_9003_life.py": WRONG,
            "ศรีสุข_103_9004_life.py": RIGHT,
        },
        "canvas",
        [f"{GARCIA} pass", "शर्माप्रिया wrong", "ศรีสุข pass"],
    ),
    "Blackboard, with numbers": (
        {
            f"Lab_3_1001_attempt_{DATE}_life.py": WRONG,
            f"Lab_3_1002_attempt_{DATE}_life.py": RIGHT,
        },
        "blackboard",
        ["1001 wrong", "1002 pass"],
    ),
    "Blackboard, in other languages": (
        {
            "Life_ann_poging_2026-09-30-10-00-00_life.py": WRONG,
            f"Life_ann_poging_{DATE}_life.py": RIGHT,
            f"Life_bo_intento_{DATE}.txt": "receipt",
            f"Life_bo_intento_{DATE}_life.py": WRONG,
        },
        "blackboard",
        ["ann pass", "bo wrong"],
    ),
    "dates in a plain folder": (
        {"hw_a_ann_2026-09-30-10-00-00_life.py": WRONG, f"hw_a_bob_{DATE}_life.py": RIGHT},
        "plain",
        ["hw_a_ann_2026-09-30-10-00-00_life wrong", f"hw_a_bob_{DATE}_life pass"],
    ),
    "Moodle, marked blind": (
        {
            "Participant_11_assignsubmission_file/life.py": RIGHT,
            "Participant_12_assignsubmission_file/life.py": WRONG,
        },
        "moodle",
        ["Participant 11 pass", "Participant 12 wrong"],
    ),
    "nbgrader, beside other folders": (
        {
            "downloaded/ps1/archive/alee.py": WRONG,
            "late/life.py": WRONG,
            "submitted/alee/ps1/life.py": RIGHT,
            "submitted/solution/ps1/life.py": WRONG,
        },
        "nbgrader",
        ["late wrong", "alee pass", "solution wrong"],
    ),
    "Brightspace, with student numbers": (
        {
            "123456-45678 - N0123456 - Ann Lee- Oct 1, 2026 1000 AM - life.py": RIGHT,
            "123457-45678 - N0123457 - Bo Ray-Fox- Oct 1, 2026 1000 AM - life.py": WRONG,
            "index.html": "",
        },
        "brightspace",
        ["Ann Lee pass", "Bo Ray-Fox wrong"],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_layout_is_chosen_from_the_names_and_shown(cli, case):
    files, layout, rows = CASES[case]
    make(Path("class"), files)
    outcome, found = check(cli, "class")
    assert found == rows
    assert f"Layout of class: {layout}\n" in outcome.out


@pytest.mark.parametrize("case", CASES)
def test_a_zip_and_the_stated_layout_give_the_same_students(tmp_path, case):
    files, layout, _ = CASES[case]
    chosen = work(make(tmp_path / "class", files))
    assert work(make(tmp_path / "class.zip", files), layout=layout) == chosen


def test_plain_names_each_student_as_they_are(cli):
    make(Path("class"), {"leeann_101_9001_life.py": RIGHT})
    assert check(cli, "class", "--layout", "plain")[1] == ["leeann_101_9001_life pass"]


def test_a_layout_that_fits_no_name_is_reported(cli):
    make(Path("class"), {"ann.py": RIGHT})
    outcome, rows = check(cli, "class", "--layout", "moodle")
    assert (outcome.status, rows) == (1, ["class unchecked"])
    assert "No name in class fits the layout moodle." in outcome.out


def test_the_teacher_settles_a_doubt_about_canvas(cli):
    files = {"mon_1_11_ann.py": RIGHT, "mon_1_12_bob.py": "oops(", "tue_2_13_cy.py": RIGHT}
    make(Path("class"), files)
    outcome, rows = check(cli, "class")
    assert rows == ["mon unchecked", "tue pass"]
    assert "add --layout canvas. If it is not, add --layout plain." in outcome.out
    assert check(cli, "class", "--layout", "canvas")[1] == ["mon pass", "tue pass"]
    assert "mon_1_12_bob error" in check(cli, "class", "--layout", "plain")[1]


def test_a_large_canvas_class_is_not_doubted(tmp_path):
    files = {f"{name}_{ord(name)}_1_life.py": "" for name in "abcdefghij"}
    rows = work(make(tmp_path / "class", files | {"a_97_2_scratch.py": ""}))
    assert rows[0] == ("a", {"life.py": "", "scratch.py": ""})


def test_a_makefile_and_a_test_are_not_other_peoples_programs(tmp_path):
    names = ["life.cpp", "Makefile", "test_life.py"]
    files = {f"leeann_101_{number}_{name}": "" for number, name in enumerate(names, 1)}
    assert work(make(tmp_path / "class", files)) == [("leeann", dict.fromkeys(names, ""))]


def test_one_name_twice_is_doubted_in_a_class_of_any_size(tmp_path):
    files = {f"{name}_{ord(name)}_1_life.py": "" for name in "abcdefghij"}
    rows = work(make(tmp_path / "class", files | {"a_97_2_life.py": ""}))
    assert "add --layout plain" in rows[0][1]


def test_a_program_attached_to_moodles_text_is_kept(tmp_path):
    files = {"Ann_1_assignsubmission_file/a.py": "", "Ann_1_assignsubmission_onlinetext/b.py": ""}
    assert work(make(tmp_path / "class", files)) == [("Ann", {"a.py": "", "b.py": ""})]


def test_canvas_students_may_all_hand_in_two_separate_programs(tmp_path):
    files = {}
    for number, name in enumerate(["ann", "bob"], 1):
        files[f"{name}_{number}_{number}1_life.py"] = RIGHT
        files[f"{name}_{number}_{number}2_fractal.py"] = ""
    both = {"life.py": RIGHT, "fractal.py": ""}
    assert work(make(tmp_path / "class", files)) == [("ann", both), ("bob", both)]


def test_a_class_zip_with_numbers_in_its_name_is_not_one_canvas_student(tmp_path):
    everyone = zipped({"ann.py": RIGHT, "bob.py": WRONG})
    [(_, problem)] = work(make(tmp_path / "inbox", {"cs_101_7_all.zip": everyone}))
    assert "looks like several students' work" in problem


def test_blind_marking_in_another_language_keeps_the_numbers(tmp_path):
    files = {f"Deelnemer_{number}_assignsubmission_file/life.py": "" for number in (7, 8)}
    rows = work(make(tmp_path / "class", files))
    assert [student for student, _ in rows] == ["Deelnemer 7", "Deelnemer 8"]
