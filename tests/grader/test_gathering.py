"""One row for each student, and each alone with their own files."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from game_of_life.grader.gathering.students import Gatherer, copy_work
from tests.grader.folders import RIGHT, WRONG, gather, left_out, make, verdicts, work, zipped
from tests.processes import environment

GO = RIGHT.replace("def step", "def go")
USES_GO = "def step(board):\n    return go(board)\n"
JAVA = "class Life { boolean lives(int n, boolean on) { return n == 3 || on && n == 2; } }"
MENU = "class Menu { boolean quits(int key) { return key == 2 || key == 3; } }"


def students(target):
    return [each.student for each in gather(target)]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    top = tmp_path_factory.mktemp("school")
    strays = f"open('output.txt', 'w').write('mine')\nopen({str(top / 'outside.txt')!r}, 'w')\n"
    files = {
        "ann.py": "import numbers\nfrom helper import go\nnumbers.Real\n" + USES_GO,
        "helper.py": GO,
        "numbers.py": WRONG,
        "bob/game_of_life.py": RIGHT,
        "bob/test_it.py": WRONG,
        "cy/life/__init__.py": "",
        "cy/life/__main__.py": "from life import rules\n",
        "cy/life/rules.py": "from . import sizes\n" + RIGHT.replace("== 3", "== sizes.BIRTH"),
        "cy/life/sizes.py": "BIRTH = 3",
        "di.py": "BIRTH = int(open('birth.txt').read())\n" + strays + RIGHT.replace("3", "BIRTH"),
        "eve.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": RIGHT}]}),
        "fay.zip": zipped({"work/life.py": RIGHT, "work/tests.py": WRONG}),
        "gus/work.zip": zipped({"life.py": RIGHT}),
        "ida/.gitignore": "",
        "jo.cpp": "int main() {}",
        "kit.py.txt": RIGHT,
        "lee.zip": "no zip",
        "birth.txt": "3",
        "output.txt": "the teacher's",
        "README.md": "",
        "setup.py": "",
    }
    return make(top / "class", files)


def test_each_student_gets_one_row_and_harms_nobody(room):
    before = sorted(room.parent.rglob("*"))
    assert verdicts(room) == {
        room / "ann.py": "pass",
        room / "bob/game_of_life.py": "pass",
        room / "cy/life/rules.py": "pass",
        room / "di.py": "pass",
        room / "eve.ipynb": "pass",
        room / "fay.zip": "pass",
        room / "gus": "pass",
        room / "ida": "unchecked",
        room / "jo.cpp": "unchecked",
        room / "kit.py.txt": "pass",
        room / "lee.zip": "unchecked",
        room / "numbers.py": "wrong",
    }
    assert (room / "output.txt").read_text("utf-8") == "the teacher's"
    assert sorted(room.parent.rglob("*")) == before


def test_whatever_gets_no_row_is_named(room):
    assert left_out(room) == [
        "README.md (not a program)",
        "birth.txt (used by di.py)",
        "helper.py (used by ann.py)",
        "output.txt (used by di.py)",
        "setup.py (a test or a set-up file)",
    ]


def test_a_file_brings_its_helpers_and_its_package(room):
    [(_, files)] = work(room / "ann.py")
    assert [name for name in files if name.endswith(".py")] == ["ann.py", "helper.py"]
    for target in (room / "cy/life/rules.py", room / "cy/life"):
        [(_, files)] = work(target)
        assert list(files) == ["__init__.py", "__main__.py", "rules.py", "sizes.py"]


def test_a_zip_is_one_student_or_the_whole_class(room, tmp_path):
    everybody = zipped({"all/ann.py": RIGHT, "all/bob/a.py": RIGHT, "all/bob/b.py": ""})
    inbox = make(tmp_path / "inbox", {"all.zip": everybody})
    labels = [Path(each.label) for each in gather(inbox)]
    assert labels == [inbox / "all.zip/ann.py", inbox / "all.zip/bob"]
    assert students(room / "fay.zip") == ["fay"]


def test_a_folder_of_data_serves_whoever_names_it(tmp_path):
    files = {"ann.py": "open('my boards/glider.txt')", "my boards/glider.txt": "", "bob/a.txt": ""}
    assert students(make(tmp_path / "class", files)) == ["ann", "bob"]


def test_borrowing_from_a_classmate_loses_nobody(tmp_path):
    files = {
        "ann.py": "from bob import go\n" + USES_GO,
        "bob.py": GO + RIGHT,
        "cy.py": "from di import b\na = 1",
        "di.py": "from cy import a\nb = 1",
        "readmeyer.py": "",
    }
    assert students(make(tmp_path / "class", files)) == ["ann", "bob", "cy", "readmeyer"]


GROUPS = [
    {"ann.py": RIGHT, "bob.py": WRONG},
    {"ann.c": "return neighbours > 1 && neighbours < 4;", "bob.c": "int countNeighbors();"},
    {"AnnLife.java": JAVA, "BobLife.java": JAVA},
    {"ann/life.py": RIGHT, "bob/life.py": "# To do"},
    {"1/src/Life.java": JAVA, "2/Game.java": JAVA},
    {"ann.zip": zipped({"life.py": RIGHT}), "bob.zip": zipped({"life.py": WRONG})},
    {"life.py": RIGHT, "ann.py": RIGHT, "bob.py": RIGHT, "cy.py": RIGHT},
    {f"life{number}.py": RIGHT for number in range(5)},
]
PROJECTS = [
    {"src/life.py": RIGHT, "tests/life.py": RIGHT, "docs/conf.py": "", "README.md": ""},
    {"life.py": RIGHT, "life_old.py": WRONG, "Life (1).py": WRONG},
    {"ann_life_v1.py": WRONG, "AnnLifeFinal.py": RIGHT},
    {"draft/life.py": WRONG, "final/life.py": RIGHT},
    {"life.py": RIGHT, "sparse.py": RIGHT, "dense.py": RIGHT},
    {"Main.java": "new Menu(); new Colony();", "Menu.java": MENU, "Colony.java": JAVA},
    {"model/__init__.py": "", "model/colony.py": RIGHT, "view/__init__.py": ""},
    {"life.py": RIGHT, "fig_1_2_start.pdf": "", "gun_36_9_start.txt": "", "test_1_2_a.py": ""},
]


@pytest.mark.parametrize("files", GROUPS, ids=" ".join)
def test_a_teaching_group_is_not_one_student(tmp_path, files):
    monday = make(tmp_path / "class" / "monday", files)
    # Alone, it only wraps the class.
    assert len(students(monday.parent)) == len(files)
    make(monday.parent, {"zoe.py": RIGHT})
    [(_, problem), zoe] = work(monday.parent)
    assert problem.endswith(f'Run: game-of-life check "{monday}"')
    assert zoe == ("zoe", {"zoe.py": RIGHT})


def test_a_group_in_a_zip_is_no_pass(tmp_path):
    archive = make(tmp_path / "a.zip", {"x/ann.py": RIGHT, "x/bob.py": RIGHT, "y/cy.cpp": ""})
    assert verdicts(archive)[archive / "x"] == "unchecked"
    assert "Unpack the zip" in work(archive)[0][1]


@pytest.mark.parametrize("files", GROUPS, ids=" ".join)
def test_a_zipped_teaching_group_is_not_one_student(tmp_path, files):
    [(_, problem)] = work(make(tmp_path / "mail.zip", {"monday.zip": zipped(files)}))
    assert "looks like several students' work, not one's. Unpack the zip" in problem


@pytest.mark.parametrize("files", PROJECTS, ids=" ".join)
def test_a_project_is_not_a_class(tmp_path, files):
    make(tmp_path / "class" / "ann", files)
    assert work(tmp_path / "class") == [("ann", files)]


@pytest.mark.parametrize("target", ["ann", "ann.zip"])
def test_a_project_with_src_is_one_student_even_as_the_target(tmp_path, target):
    assert work(make(tmp_path / target, PROJECTS[0])) == [("ann", PROJECTS[0])]


@pytest.mark.parametrize(
    ("names", "commands", "found"),
    [
        ("src/Life.java test/Test.java README.md", "javac *.java", "Life.java"),
        ("src/Life.java test/Test.java", "javac src/*.java", "src/Life.java test/Test.java"),
        ("src/Life.java", "cd src && javac *.java", "src/Life.java"),
        ("src/Life.java", "javac src\\*.java", "src/Life.java"),
        ("Life/src/main/java/Life.java Life/pom.xml", "javac *.java java Life", "Life.java"),
        ("Life.java old/Life.java", "javac *.java", "Life.java old/Life.java"),
        ("life/Makefile life/src/a.c report.pdf", "make ./life", "Makefile src/a.c"),
        ("life/__main__.py", "python -m life", "life/__main__.py"),
        ("work/life.py", "", "work/life.py"),
        ("work/life.py work/glider.txt", "", "glider.txt life.py"),
    ],
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_commands_run_where_their_files_are(tmp_path, names, commands, found, is_zipped):
    files = dict.fromkeys(names.split(), "")
    make(tmp_path / "class/ann", {"a.zip": zipped(files)} if is_zipped and commands else files)
    assert work(tmp_path / "class", commands) == [("ann", dict.fromkeys(found.split(), ""))]


def test_we_do_not_choose_between_two_versions(tmp_path):
    make(tmp_path / "class/ann", {"draft/Life.java": JAVA, "final/Life.java": JAVA})
    problem = "It has programs in both draft and final. Keep only one."
    assert work(tmp_path / "class", "javac *.java") == [("ann", problem)]


def test_a_students_zip_replaces_no_file_and_makes_no_option(tmp_path):
    files = {"life.c": "new", "old.zip": zipped({"life.c": "old", "-o.c": ""})}
    make(tmp_path / "class/ann", files)
    assert work(tmp_path / "class") == [
        ("ann", {"life.c": "new", "copy 2/life.c": "old", "_o.c": ""})
    ]


def test_backslashes_are_separators(tmp_path):
    files = {"all\\ann\\": "", "all\\ann\\a.py": "", "all/ann/b.py": "", "all\\bob.py": ""}
    assert work(make(tmp_path / "a.zip", files)) == [
        ("ann", {"a.py": "", "b.py": ""}),
        ("bob", {"bob.py": ""}),
    ]


def test_no_name_in_a_zip_leaves_the_scratch_folder(tmp_path):
    names = ["../../../a.py", "..\\..\\..\\b.py", f"{tmp_path}/c.py", "C:\\d.py", "x/.. /../e.py"]
    archive = make(tmp_path / "a.zip", dict.fromkeys(names, ""))
    scratch = tmp_path / "one" / "two"
    scratch.mkdir(parents=True)
    Gatherer(scratch).gather(str(archive))
    assert [scratch in path.parents for path in tmp_path.rglob("*.py")] == [True] * len(names)


def test_clutter_is_neither_counted_nor_unpacked(tmp_path):
    files = {f"ann/env/lib/{number}.py": "" for number in range(10_001)}
    for name in ("ann/env/pyvenv.cfg", "ann/.git/HEAD", "ann/node_modules/a.js", "__MACOSX/a.py"):
        files[name] = ""
    # Bob has made his own folder an environment.
    files |= {"ann/life.py": "", "bob/pyvenv.cfg": "", "bob/life.py": ""}
    assert students(make(tmp_path / "a.zip", files)) == ["ann", "bob"]
    unpacked = [path.name for path in tmp_path.rglob("*") if path.is_file()]
    assert sorted(unpacked) == ["a.zip", "life.py", "life.py", "pyvenv.cfg"]


def claiming(sizes, path):
    """Write a zip whose list of contents claims these sizes, as a zip bomb's does."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, size in sizes.items():
            archive.writestr(name, "")
            archive.getinfo(name).file_size = size
    return path


@pytest.mark.parametrize(
    "name",
    [
        "{}/life.py",
        "class/{}/work/life.py",
        "{}_1_2_life.py",
        "{}_1_assignsubmission_file/life.py",
        "submitted/{}/ps1/life.ipynb",
    ],
)
def test_an_oversized_share_costs_only_its_student(tmp_path, name):
    sizes = {name.format("ann"): 10**9, name.format("bob"): 0, "README.md": 0}
    if name.startswith("submitted"):
        sizes["source/ps1/life.ipynb"] = 0
    ann, bob = gather(claiming(sizes, tmp_path / "a.zip"))
    assert (ann.student, bob.student, bob.problem) == ("ann", "bob", None)
    assert "past the limit of 10,000 files and 200 MB" in str(ann.problem)


def test_a_broken_or_oversized_archive_costs_only_its_student(tmp_path):
    bomb = claiming({"life.py": 10**9}, tmp_path / "bomb.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("ann.zip", bomb)
        archive.writestr("bob.zip", "no zip")
        archive.writestr("cy/life.py", "spoilt")
        archive.getinfo("cy/life.py").CRC = 0
        archive.writestr("di.py", "")
        archive.writestr("e" * 300 + ".py", "")
    ann, bob, cy, di, long = (found for _, found in work(tmp_path / "a.zip"))
    assert ann.startswith("ann.zip is past the limit")
    assert bob.startswith("bob.zip cannot be unpacked")
    assert cy.startswith("cy cannot be unpacked")
    assert di == {"di.py": ""}
    assert list(long) == [f"{'e' * 40}~{'e' * 17}.py"]


def test_a_zip_with_a_password_says_so(tmp_path):
    with zipfile.ZipFile(tmp_path / "ann.zip", "w") as archive:
        archive.writestr("life.py", "")
        archive.getinfo("life.py").flag_bits |= 1  # This bit marks a file as encrypted.
    assert work(tmp_path / "ann.zip") == [
        ("ann", "life.py cannot be unpacked: it needs a password.")
    ]


def test_the_limits_hold_for_a_folder_too(tmp_path):
    make(tmp_path / "class", {"ann/film.mp4": "", "bob.py": ""})
    os.truncate(tmp_path / "class/ann/film.mp4", 201 * 10**6)
    (_, problem), bob = work(tmp_path / "class")
    assert problem.startswith("ann is past the limit")
    assert bob == ("bob", {"bob.py": ""})


def test_a_zip_bomb_is_refused(tmp_path):
    sizes = {f"{number}.py": 150 * 10**6 for number in range(50)}
    found = gather(claiming(sizes, tmp_path / "a.zip"))
    assert sum("past the limit" in str(each.problem) for each in found) == 49
    [(_, problem)] = work(make(tmp_path / "b.zip", dict.fromkeys(map(str, range(10_001)), "")))
    assert "limit of 10,000 files" in problem


def test_a_full_disk_is_nobodys_fault(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = make(tmp_path / "class", {"ann.zip": zipped({"life.py": ""}), "bob.py": ""})
    ann, _ = gather(folder)
    monkeypatch.setattr(shutil, "copyfileobj", fail)
    with pytest.raises(OSError, match="No space"):
        gather(folder / "ann.zip")
    with pytest.raises(OSError, match="No space"):
        copy_work(ann, tmp_path / "work")


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_leaves_nothing_behind(tmp_path, name, status):
    number, scratch = getattr(signal, name), tmp_path / "scratch"
    scratch.mkdir()
    code = "import os\ndef step(b):\n open(f'{os.getpid()}.pid', 'w')\n while True: pass"
    make(tmp_path, {"mine.py": code})
    # A job that was started in the background ignores SIGINT, and so would its children.
    start = (
        "import signal, sys; from game_of_life.console.cli import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL); sys.exit(main())"
    )
    words = [sys.executable, "-c", start, "check", tmp_path / "mine.py", "--seconds", "60"]
    with subprocess.Popen(words, env=environment(TMPDIR=str(scratch))) as check:
        while check.poll() is None and not (marks := list(scratch.rglob("*.pid"))):
            time.sleep(0.02)
        check.send_signal(number)
        assert check.wait(30) == status
    assert list(scratch.iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(int(marks[0].stem), 0)
