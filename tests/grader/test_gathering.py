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
from tests.grader.folders import RIGHT, WRONG, check, gather, left_out, make, verdicts, work, zipped
from tests.processes import environment

GO = RIGHT.replace("def step", "def go")
USES_GO = "def step(board):\n    return go(board)\n"
JAVA = "class Life { boolean lives(int n, boolean on) { return n == 3 || on && n == 2; } }"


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
        "bob/test_it.py": "from game_of_life import step",
        "cy/life/__init__.py": "",
        "cy/life/__main__.py": "from life import rules\n",
        "cy/life/rules.py": "from . import sizes\n" + RIGHT.replace("== 3", "== sizes.BIRTH"),
        "cy/life/sizes.py": "BIRTH = 3",
        "di.py": "BIRTH = int(open('birth.txt').read())\n" + strays + RIGHT.replace("3", "BIRTH"),
        "eve.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": RIGHT}]}),
        "fay.zip": zipped({"work/life.py": RIGHT, "work/tests.py": "import life"}),
        "gus/work.zip": zipped({"life.py": RIGHT}),
        "ida/.gitignore": "",
        "jo.cpp": "int main() {}",
        "kit.py.txt": RIGHT,
        "lee.zip": "no zip",
        "birth.txt": "3",
        "output.txt": "the teacher's",
        "README.md": "",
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
        "birth.txt (not a program)",
        "helper.py (imported by ann.py)",
        "output.txt (not a program)",
    ]


def test_a_file_brings_its_helpers_and_its_package(room):
    [(_, files)] = work(room / "ann.py")
    assert [name for name in files if name.endswith(".py")] == ["ann.py", "helper.py"]
    assert list(verdicts(room / "cy/life/rules.py").values()) == ["pass"]
    assert list(verdicts(room / "cy/life", "--layout", "single").values()) == ["pass"]


def test_a_zip_is_one_student_or_the_whole_class(room, tmp_path):
    everybody = zipped({"all/ann.py": RIGHT, "all/bob/a.py": RIGHT, "all/bob/b.py": ""})
    make(tmp_path, {"all.zip": everybody})
    labels = [Path(each.label) for each in gather(tmp_path / "all.zip")]
    assert labels == [tmp_path / "all.zip/all/ann.py", tmp_path / "all.zip/all/bob"]
    assert students(make(tmp_path / "fay.zip", {"work/life.py": RIGHT})) == ["fay"]


def test_each_entry_is_a_student_whatever_its_name(cli):
    files = {"ann.py": RIGHT, "bob_test.py": WRONG, "setup.py": "", "src/a.py": RIGHT, "cy.pdf": ""}
    outcome, rows = check(cli, make(Path("class"), files))
    assert rows == ["ann pass", "bob_test wrong", "cy error", "setup error", "src pass"]
    assert outcome.status == 1


def test_borrowing_from_a_classmate_loses_nobody(tmp_path):
    files = {
        "ann.py": "from bob import go\n" + USES_GO,
        "bob.py": GO + RIGHT,
        "cy.py": "from di import b\na = 1",
        "di.py": "from cy import a\nb = 1",
        "readmeyer.py": "",
    }
    assert students(make(tmp_path / "class", files)) == ["ann", "bob", "cy", "readmeyer"]


@pytest.mark.parametrize(
    "files",
    [
        {"ann.py": RIGHT, "bob.py": WRONG},
        {"ann/life.py": RIGHT, "bob/src/life.py": WRONG},
        {"ann.zip": zipped({"life.py": RIGHT}), "bob.zip": zipped({"life.py": WRONG})},
        {"solution.py": RIGHT, "all.zip": zipped({"bob.py": WRONG})},
    ],
    ids=" ".join,
)
def test_a_group_gets_no_pass_because_two_files_fit(cli, files):
    make(Path("class"), {"zoe.py": RIGHT})
    make(Path("class/monday"), files)
    outcome, rows = check(cli, "class")
    assert rows == ["monday unchecked", "zoe pass"]
    assert "which of these files to test" in outcome.out


def test_we_go_into_a_folder_that_is_alone(tmp_path):
    files = {"week 3/ann.py": "", "week 3/bob.py": "", "README.md": ""}
    assert students(make(tmp_path / "class", files)) == ["ann", "bob"]


@pytest.mark.parametrize("target", ["mine", "mine.zip"])
def test_layout_single_makes_one_row_of_a_folder(cli, target):
    files = {"rules.py": RIGHT, "gui.py": "", "menu.py": "", "notes.pdf": ""}
    assert len(check(cli, make(Path(target), files))[1]) == 4
    assert check(cli, target, "--layout", "single")[1] == ["mine pass"]


def test_layout_single_leaves_out_the_adapter(cli):
    adapter = "import student\ndef step(board): return student.step(board)"
    make(Path("mine"), {"life.py": RIGHT, "adapter.py": adapter})
    assert cli("check", "mine", "--layout", "single", "--adapter", "mine/adapter.py").status == 0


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
    ],
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_commands_run_where_their_files_are(tmp_path, names, commands, found, is_zipped):
    files = dict.fromkeys(names.split(), "")
    make(tmp_path / "class/ann", {"a.zip": zipped(files)} if is_zipped and commands else files)
    assert work(tmp_path / "class/ann", commands, "single") == [
        ("ann", dict.fromkeys(found.split(), ""))
    ]


def test_we_do_not_choose_between_two_versions(tmp_path):
    make(tmp_path / "class/ann", {"draft/Life.java": JAVA, "final/Life.java": JAVA})
    [(_, problem)] = work(tmp_path / "class/ann", "javac *.java", "single")
    assert problem.startswith("It has programs in both draft and final.")


def test_a_students_zip_replaces_no_file_and_makes_no_option(tmp_path):
    files = {"life.c": "new", "old.zip": zipped({"life.c": "old", "-o.c": ""})}
    make(tmp_path / "class/ann", files)
    assert work(tmp_path / "class/ann", layout="single") == [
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


def test_a_script_that_imports_the_students_loses_nobody(tmp_path):
    files = {"ann.py": RIGHT, "bob.py": WRONG, "mine.py": "import ann, bob"}
    assert students(make(tmp_path / "class", files)) == ["ann", "bob", "mine"]


def test_a_compiled_file_is_given_to_nobody(tmp_path):
    files = {"ann.java": "", "Life.class": "", "bob.txt": JAVA.replace(" {", "\n{", 1)}
    assert dict(work(make(tmp_path / "class", files))).keys() == {"ann", "bob"}
    assert work(tmp_path / "class")[0] == ("ann", {"ann.java": ""})


def test_work_inside_an_environment_is_kept(cli):
    make(Path("ann"), {"venv/pyvenv.cfg": "", "venv/main.py": RIGHT})
    assert check(cli, "ann", "--layout", "single")[1] == ["ann pass"]
