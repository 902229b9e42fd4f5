"""What differs between systems and their shells. These tests run on every one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game_of_life.display import messages
from game_of_life.formats import load
from game_of_life.system import shells
from tests.processes import environment, python

COMMAND = [sys.executable, "-m", "game_of_life"]


def unread(folder, line, script=b"", stream="stdout"):
    """Run a command with one output pipe closed. Return its status and its other stream."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, *line.split()], cwd=folder, env=environment(), **pipes
    ) as child:
        getattr(child, stream).close()
        child.stdin.write(script)
        child.stdin.close()
        other = (child.stderr if stream == "stdout" else child.stdout).read()
    return child.returncode, other


@pytest.mark.parametrize("line", ["", "--help", "run --help", "run blinker -n 1e9 --csv"])
def test_a_closed_pipe_ends_quietly(tmp_path, line):
    assert unread(tmp_path, line, b"a\n") == (0, b"")


@pytest.mark.parametrize(
    ("line", "script"),
    [
        ("run glider --size 9x9 -n 3000 --csv -o a.rle", b""),
        ("run glider --size 9x9 -n 3000 --every 9 --to text -o a.rle", b""),
        ("glider", b"a\ns\n\nv out\n2950\nw a\n"),
    ],
)
def test_a_closed_pipe_does_not_lose_the_file(tmp_path, line, script):
    assert unread(tmp_path, line, script) == (0, b"")
    assert load(tmp_path / "a.rle").board.generation == 3000


def test_a_closed_error_pipe_does_not_lose_the_file(tmp_path):
    assert unread(tmp_path, "run random -o a.rle", stream="stderr")[0] == 0
    assert load(tmp_path / "a.rle").name == "random"


def test_an_endless_script_ends_once_nobody_reads(cli, monkeypatch):
    monkeypatch.setattr("game_of_life.console.explorer._menu.is_pipe_closed", lambda: True)
    monkeypatch.setattr("game_of_life.console.explorer._menu._MAX_UNREAD_COMMANDS", 5)
    status, _, err = cli("glider", stdin="\n" * 9)
    assert (status, "limit of 5 more commands" in err) == (1, True)


@pytest.mark.parametrize("line", ["", "glider", "info glider", "run random -n 9 -o a.rle"])
def test_the_null_device_is_not_a_terminal(tmp_path, line):
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    status = subprocess.call([*COMMAND, *line.split()], cwd=tmp_path, env=environment(), **nowhere)
    assert (status, (tmp_path / "a.rle").exists()) == (0, "-o" in line)


@pytest.mark.skipif(not os.path.exists("/dev/full") or os.name == "nt", reason="needs /dev/full")
def test_help_into_a_full_disk():
    with open("/dev/full", "w") as full:
        streams = {"stdout": full, "stderr": subprocess.PIPE}
        result = subprocess.run([*COMMAND, "--help"], env=environment(), **streams)
    assert (result.returncode, result.stderr) == (1, b"game-of-life: no space left on device\n")


def test_ctrl_c_while_it_is_still_importing():
    program = (
        "import sys\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0] == 'colorama': raise KeyboardInterrupt\n"
        "sys.addaudithook(interrupt)\n"
        "from game_of_life.console.cli import main; sys.exit(main())"
    )
    result = python("-c", program)
    assert (result.returncode, result.stderr) == (130, "")


def test_wildcards(cli):
    for name in ("b[1].rle", "a.rle", "c.txt"):
        Path(name).write_text("3o!")
    described = json.loads(cli("info", "*.rle", "glider", "--json").out)
    assert [each["pattern"] for each in described] == ["a.rle", "b[1].rle", "glider"]
    assert cli("run", "b[1].???").status == 0
    assert "matches 2 files" in cli("run", "*.rle").err
    assert "no such file" in cli("run", "*.mc").err
    assert shells.expand_wildcards("*.txt:Life.step") == ["c.txt:Life.step"]


def test_a_tilde_is_the_home_folder(cli, monkeypatch, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    code = "from game_of_life.lessons import rule\ndef step(cells): return rule.step(cells)"
    (home / "mine.py").write_text(code)
    assert (cli("run", "glider", "-o", "~/a.rle").status, (home / "a.rle").exists()) == (0, True)
    assert cli("check", "~/*.py:step", "--style", "set").status == 0


def test_cmd_passes_single_quotes_on(cli):
    assert cli("run", "'bo$2bo$3o!'", "--to", "text").out == ".X.\n..X\nXXX\n"


def test_a_folder_that_powershell_completed(cli):
    Path("Period 3").mkdir()
    status, _, err = cli("check", 'Period 3" --csv')
    assert (status, "PowerShell" in err, "remove its last \\" in err) == (1, True, True)


@pytest.mark.parametrize(
    ("platform", "python", "start"),
    [
        ("win32", r"C:\Program Files\python.exe", r'& "C:\Program Files\python.exe"'),
        ("win32", r"C:\Python311\python.exe", r"C:\Python311\python.exe"),
        ("darwin", "/Users/A B/python", "'/Users/A B/python'"),
    ],
)
def test_the_hint_to_install_suits_the_shell(monkeypatch, platform, python, start):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "executable", python)
        patch.setattr("importlib.util.find_spec", lambda _: True)
        hint = str(messages.missing_extra("live", "blessed"))
    assert hint.endswith(f'with: {start} -m pip install "blessed"')


def test_without_braille_a_far_view_is_in_half_blocks(cli, monkeypatch):
    monkeypatch.setattr("game_of_life.display.terminal.has_braille_font", lambda: False)
    out = cli("pulsar", stdin="v out 2\nq\n").out
    assert {symbol for symbol in out if not symbol.isascii()} == set("▀▄█")
