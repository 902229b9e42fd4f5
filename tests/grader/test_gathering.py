"""One row for each student, and each alone with their own files."""

import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from game_of_life.grader.gather import Gatherer
from tests.grader.programs import STEP, grade, write
from tests.processes import environment

USES_GO = "def step(b): return go(b)\n"
GO = "def go(b): return later(b)\n"


def pack(archive, **files):
    with zipfile.ZipFile(archive, "w") as opened:
        for name, source in files.items():
            opened.write(source, name.replace("__", "/") + Path(source).suffix)


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": text} for kind, text in cells]})


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    top = tmp_path_factory.mktemp("school")
    folder = top / "class"
    write(folder / "ann.py", "import numbers, helper\nnumbers.Real\ngo = helper.go\n" + USES_GO)
    write(folder / "helper.py", GO + "input()")
    write(folder / "numbers.py", "def step(b): return later(b, born=(2,))")
    write(folder / "bob/game_of_life.py", GO)
    write(folder / "bob/main.py", "from game_of_life import go\n" + USES_GO, with_rule=False)
    write(folder / "bob/test_it.py", "def step(b): return later(b, born=(2,))")
    write(folder / "cy/life/__init__.py", "")
    write(folder / "cy/life/__main__.py", "from .rules import go\nfrom life import rules\n")
    write(folder / "cy/life/rules.py", "from . import sizes\n" + GO.replace("b)\n", "b, sizes.ON)"))
    write(folder / "cy/life/sizes.py", "ON = 1")
    reads = "ON = int(open('on.txt').read())\nopen('output.txt', 'w').write('mine')\n"
    strays = f"open({str(top / 'outside.txt')!r}, 'w')\n"
    write(folder / "di.py", reads + strays + "def step(b): return later(b, ON)")
    write(top / "right.py", STEP)
    code = (top / "right.py").read_text("utf-8")
    cells = ("markdown", "# Life"), ("code", ["%time 1\n", "!ls\n", code]), ("code", "%%bash\nls x")
    pack(folder / "fay.zip", work__life=top / "right.py", work__tests=top / "right.py")
    (folder / "gus").mkdir()
    pack(folder / "gus" / "work.zip", life=top / "right.py")
    write(folder / "hal/main.py", "import broken")
    write(folder / "hal/broken.py", "def step(:")
    (folder / "ida").mkdir()
    texts = {
        "eve.ipynb": notebook(*cells),
        "on.txt": "1",
        "output.txt": "the teacher's",
        "README.md": "",
        "setup.py": "",
        "jo.cpp": "int main() {}",
        "kit.py.txt": code,
        "lee.zip": "no zip",
        "max.ipynb": "{",
    }
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    return folder


def test_each_student_gets_one_row_and_harms_nobody(room):
    before = sorted(room.parent.rglob("*"))
    found = grade(room, "--seconds", 60).values()
    rows = {Path(each["file"]).relative_to(room).as_posix(): each["verdict"] for each in found}
    assert rows == {
        "ann.py": "pass",
        "bob/main.py": "pass",
        "cy/life/rules.py": "pass",
        "di.py": "pass",
        "eve.ipynb": "pass",
        "fay.zip": "pass",
        "gus": "pass",
        "hal": "error",
        "ida": "unchecked",
        "jo.cpp": "unchecked",
        "kit.py.txt": "pass",
        "lee.zip": "unchecked",
        "max.ipynb": "unchecked",
        "numbers.py": "wrong",
    }
    assert (room / "output.txt").read_text("utf-8") == "the teacher's"
    assert sorted(room.parent.rglob("*")) == before


def test_whatever_gets_no_row_is_named(room, tmp_path):
    left_out = Gatherer(tmp_path).gather(str(room)).left_out
    assert sorted(line.removeprefix(f"{room}{os.sep}") for line in left_out) == [
        "README.md (not a program)",
        "helper.py (it serves ann.py)",
        "on.txt (it serves di.py)",
        "output.txt (it serves di.py)",
        "setup.py (a test or a set-up file)",
    ]


def test_a_file_brings_its_helpers_and_its_package(room):
    found = grade(room / "ann.py", room / "cy/life/rules.py", room / "cy/life")
    assert [each["verdict"] for each in found.values()] == ["pass", "pass"]


def labels(target, scratch):
    return [Path(each.label).name for each in Gatherer(scratch).gather(str(target)).submissions]


def test_a_zip_is_one_student_or_the_whole_class(room, tmp_path):
    right = room.parent / "right.py"
    (tmp_path / "inbox").mkdir()
    pack(tmp_path / "inbox" / "all.zip", all__ann=right, all__bob__a=right, all__bob__b=right)
    assert labels(tmp_path / "inbox", tmp_path) == ["ann.py", "bob"]
    assert labels(room / "fay.zip", tmp_path) == ["fay.zip"]


def test_a_zip_stays_within_its_folder_and_its_limits(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as opened:
        opened.writestr("../../escaped.py", "")
    labels(tmp_path / "a.zip", scratch)
    assert [scratch in path.parents for path in tmp_path.rglob("escaped.py")] == [True]
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as opened:
        for number in range(10_001):
            opened.writestr(f"{number}", "")
    assert "limit of 10,000 files" in grade(tmp_path / "b.zip")["b"]["summary"]


def test_a_folder_of_data_serves_whoever_names_it(tmp_path):
    write(tmp_path / "ann.py", "open('my boards/glider.txt')")
    write(tmp_path / "my boards" / "glider.txt", ".X.", with_rule=False)
    write(tmp_path / "bob" / "essay.txt", "", with_rule=False)
    assert labels(tmp_path, tmp_path) == ["ann.py", "bob"]


def test_borrowing_from_a_classmate_loses_nobody(tmp_path):
    write(tmp_path / "ann.py", "from bob import go\n" + USES_GO)
    write(tmp_path / "bob.py", GO + STEP)
    write(tmp_path / "cy.py", "from di import b\na = 1")
    write(tmp_path / "di.py", "from cy import a\nb = 1")
    assert labels(tmp_path, tmp_path) == ["ann.py", "bob.py", "cy.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_leaves_nothing_behind(tmp_path, name, status):
    number, scratch = getattr(signal, name), tmp_path / "scratch"
    scratch.mkdir()
    code = "import os\ndef step(b):\n open(f'{os.getpid()}.pid', 'w')\n while True: pass"
    write(tmp_path / "mine.py", code)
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
