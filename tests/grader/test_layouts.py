"""How `check` chooses a folder's layout, and how --layout states it."""

import unicodedata
from pathlib import Path

import pytest

from tests.grader.folders import RIGHT, WRONG, check, make, work

DATE = "2026-10-01-10-00-00"
GARCIA = unicodedata.normalize("NFD", "garcía")
# For each case: the files, the layout, and each row's student and result.
CASES = {
    "Canvas, with combining marks": (
        {
            f"{GARCIA}_101_9001_life.py": RIGHT,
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


def test_we_ask_before_we_join_two_files_into_one_student(cli):
    files = {f"sec{letter}_1_100_kim.py": RIGHT for letter in "abcdefghijkl"}
    make(Path("class"), files | {"seca_1_300_oh.py": WRONG})
    status, out, err = cli("check", "class")
    assert (status, out, "--layout canvas" in err, "--layout plain" in err) == (1, "", True, True)
    assert "seca_1_300_oh wrong" in check(cli, "class", "--layout", "plain")[1]
    assert "seca unchecked" in check(cli, "class", "--layout", "canvas")[1]


@pytest.mark.parametrize("name", ["submissions.zip", "submissions (1).zip"])
def test_we_need_not_ask_about_canvass_own_zip(cli, name):
    files = {"leeann_101_9001_life.py": RIGHT, "leeann_101_9002_colours.py": "RED = 1"}
    assert check(cli, make(Path(name), files))[1] == ["leeann pass"]


def test_a_program_attached_to_moodles_text_is_kept(tmp_path):
    files = {"Ann_1_assignsubmission_file/a.py": "", "Ann_1_assignsubmission_onlinetext/b.py": ""}
    assert work(make(tmp_path / "class", files)) == [("Ann", {"a.py": "", "b.py": ""})]


def test_blind_marking_in_another_language_keeps_the_numbers(tmp_path):
    files = {f"Deelnemer_{number}_assignsubmission_file/life.py": "" for number in (7, 8)}
    rows = work(make(tmp_path / "class", files))
    assert [student for student, _ in rows] == ["Deelnemer 7", "Deelnemer 8"]
