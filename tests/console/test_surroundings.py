"""Closed pipes, full disks, little memory, IDLE, notebooks, and light and dark themes."""

import builtins
import io
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from game_of_life.console.cli import main
from game_of_life.display import heat
from game_of_life.display.terminal import CURSOR, DYING, NEWBORN, SURVIVOR
from game_of_life.formats import loads
from tests.processes import ROOT, environment, python

COMMAND = [sys.executable, "-m", "game_of_life"]
SOLID = "[M2]\n" + "**.**.$" * 8 + "".join(f"\n{n + 3} {n} {n} {n} {n}" for n in range(1, 29))
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs limits on a process")


def limited(limit, size, *words, cwd, **options):
    import resource

    def apply():
        resource.setrlimit(getattr(resource, limit), (size, size))

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment()} | options
    return subprocess.run([*COMMAND, *words], cwd=cwd, preexec_fn=apply, text=True, **options)


@posix
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("output", ["--to=rle", "--json"])
def test_output_that_is_cut_short_is_an_error(tmp_path, unbuffered, output):
    settings = environment(PYTHONUNBUFFERED=unbuffered, COVERAGE_PROCESS_START="")
    settings = {name: value for name, value in settings.items() if "COVERAGE" not in name}
    with open(tmp_path / "out", "w") as out:
        result = limited(
            "RLIMIT_FSIZE", 50, "run", "pulsar", output, cwd=tmp_path, stdout=out, env=settings
        )
    assert (result.returncode, result.stderr) == (1, "game-of-life: file too large\n")


@posix
@pytest.mark.parametrize(
    "line", ["random --seed 1 --size 9000x9000 -n 1e9", "solid.mc -n 1", "solid.mc -n 1 --json"]
)
def test_a_vast_birth_map_is_refused_before_it_costs_memory(tmp_path, line):
    (tmp_path / "solid.mc").write_text(SOLID)
    result = limited("RLIMIT_AS", 300 * 2**20, "run", *line.split(), "--stats", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert re.search("birth.* past the limit of [0-9]", result.stderr)


def test_listing_a_vast_plane_is_refused(monkeypatch):
    monkeypatch.setattr("game_of_life.engine.plane._survey._MAX_SQUARES_SIDE_BY_SIDE", 1000)
    with pytest.raises(ValueError, match="too many to list"):
        next(iter(loads(SOLID).board))


class Idle(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, typed=""):
        self.shown, self.readline = [], io.StringIO(typed).readline

    def isatty(self):
        return True

    def write(self, text):
        self.shown.append(text)


@pytest.mark.parametrize("words", [[], ["glider"], ["run", "glider", "--to", "cells"]])
def test_idle_gets_no_escapes_and_no_echo(monkeypatch, words):
    idle = Idle("STEP\ns\n\nq\n")
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, idle)
    assert main(words) == 0
    shown = "".join(idle.shown)
    assert ("\x1b" in shown, "STEP" in shown, ".." in shown) == (False, False, True)


def test_a_notebook_shows_its_own_answers(monkeypatch, capsys):
    answers = iter(["STEP", "q"])
    monkeypatch.setattr(builtins, "input", lambda _: next(answers))
    assert (main([]), "STEP" in capsys.readouterr().out) == (0, False)


def test_an_old_python_is_told_what_it_needs():
    program = (
        "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('main.py', {}, '__main__')"
    )
    assert python("-c", program, cwd=ROOT).stderr.startswith("game-of-life needs Python 3.11")


def brightness(red, green, blue, weights=(0.2126, 0.7152, 0.0722)):
    """Return the relative luminance of a colour, as WCAG defines it."""
    total = 0
    for level, weight in zip((red, green, blue), weights, strict=True):
        if level:
            total += weight * ((level / 255 + 0.055) / 1.055) ** 2.4
    return total


def rgb_of(escape_sequence):
    index = int(re.fullmatch(r"\x1b\[38;5;(\d+)m", escape_sequence)[1]) - 16
    return [(0, 95, 135, 175, 215, 255)[index // 6**power % 6] for power in (2, 1, 0)]


# The weights for colour blindness are the usual ones, multiplied by the matrices of Machado,
# Oliveira and Fernandes (2009).
@pytest.mark.parametrize(
    "weights",
    [(0.2126, 0.7152, 0.0722), (0.114, 0.783, 0.103), (0.278, 0.667, 0.055)],
    ids=["usual", "protanopia", "deuteranopia"],
)
def test_a_younger_cell_is_lighter(weights):
    old_to_new = heat.AGE_BANDS[2:]
    in_terminal = [brightness(*rgb_of(band.terminal), weights) for band in old_to_new]
    in_picture = [brightness(*bytes.fromhex(band.rgb[1:]), weights) for band in old_to_new]
    for older, younger in [*pairwise(in_terminal), *pairwise(in_picture)]:
        assert younger > 1.15 * older


@pytest.mark.parametrize("command", ["play", "live"])
def test_the_linux_console_gets_no_braille(terminal, command):
    view = terminal(command, "pulsar", "--size", "300x300", TERM="linux")
    view.wait_for("population 48", "quit", re.compile("[▀▄█]").search)
    assert not re.search("[\u2800-\u28ff]", view.raw)


@pytest.mark.parametrize("words", [[], ["play"], ["live", "glider"]])
@pytest.mark.parametrize(("kind", "has_colour"), [("vt100", False), ("not-listed", True)])
def test_only_a_terminal_with_no_colours_gets_none(terminal, words, kind, has_colour):
    view = terminal(*words, TERM=kind).wait_for("quit")
    assert ("\x1b[38;5;" in view.raw) == has_colour


def test_every_colour_shows_on_white_and_on_black():
    for code in (NEWBORN, SURVIVOR, DYING, CURSOR, *(band.terminal for band in heat.BANDS)):
        light = brightness(*rgb_of(code)) + 0.05
        assert min(light / 0.05, 1.05 / light) > 3.5  # Contrast, as WCAG defines it.
