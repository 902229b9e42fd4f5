"""The assignment's game: piped, and in a real terminal."""

import io
import subprocess
import sys

import pytest

from game_of_life import Blinker, Game, World
from tests import naive
from tests.processes import environment

SCENE = naive.GLIDER | {(4, 5), (5, 5), (6, 5)}
RULER = "=" * 11


def frames(transcript):
    return [
        naive.cells_of("\n".join(part.splitlines()[-11:])) for part in transcript.split(RULER)[:-1]
    ]


@pytest.mark.parametrize("key", [" ", "", "<space>", "STEP"])
def test_ways_to_step(cli, key):
    assert frames(cli(stdin=f"{key}\nq\n").out) == [SCENE, naive.step(SCENE, size=(11, 11))]


@pytest.mark.parametrize("key", ["s", "S", "stats", "<s", "<s>", " s "])
def test_ways_to_see_the_stats(cli, key):
    out = cli(stdin=f"\n{key}\n\nq\n").out
    assert "....A.A....\n" in out
    assert "\n\nPress enter to continue." in out


def test_an_unknown_command_rings_and_does_not_step(cli):
    out = cli(stdin=b"\x1b[2J\xff\nq\n").out
    assert frames(out) == [SCENE, SCENE]
    assert f"{RULER}\n\aUnknown command" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("script", ["", "s\n", "\n\n"])
def test_the_end_of_input_quits(cli, script):
    status, out, err = cli(stdin=script)
    assert (status, err, "--help" in out) == (0, "", False)


def test_automation_stops_after_max_steps_in_all(monkeypatch, capsys):
    world = World()
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n\n\na\na\nq\n"))
    monkeypatch.setattr("time.sleep", lambda _: pytest.fail("nobody is watching a pipe"))
    Game([Blinker(2, 2)], world=world).play()
    assert (world.stats()[3, 1], world.stats()[2, 2]) == (25, 25)
    assert "Automation stops at 50 steps." in capsys.readouterr().out


def test_the_game_ends_when_the_world_stops_changing(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("a\n"))
    Game([Blinker(4, 0)]).play()
    out = capsys.readouterr().out
    assert [len(frame) for frame in frames(out)] == [3, 3, 2, 0, 0]
    assert out.endswith("The world has stopped changing.\n")


@pytest.mark.parametrize("words", [[], ["run", "blinker", "-n", "99999", "--csv"]])
def test_a_closed_pipe_ends_quietly(words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "game_of_life", *words]
    with subprocess.Popen(command, env=environment(), **pipes) as child:
        child.stdout.close()
        _, err = child.communicate(b"a\n" + b"\n" * 500)
    assert (child.returncode, err) == (0, b"")


def test_the_menu_in_a_terminal(terminal):
    game = terminal().wait_for("<s> stats", ".X.........\n..X")
    game.enter(" ", "....XXX....", "<q>")
    assert len(game.colours_of("X") - {"default"}) == 2
    game.enter("what", "Unknown command 'what'", "<q>")
    assert game.text.count(RULER) == 1
    game.enter("s", "Press enter to continue.")
    assert (game.colours_of("A") != {"default"}, game.text.splitlines()[12]) == (
        True,
        "Press enter to continue.",
    )
    game.enter("", lambda text: "Press enter" not in text, "<q>")
    game.enter("a", lambda text: "....XXX...." not in text and "<q>" not in text and RULER in text)
    game.wait_for("Ctrl-C pauses.").press("\x03", "Paused.", "<q>")
    game.enter("q", "game-of-life --help")
    assert game.finish() == 0


def test_ctrl_c_at_the_prompt_quits(terminal):
    game = terminal().wait_for("<q>").press("\x03")
    assert (game.finish(), "Traceback" in game.raw) == (130, False)


@pytest.mark.parametrize(
    ("setting", "banned"), [({"NO_COLOR": "1"}, "\x1b[0m"), ({"TERM": "dumb"}, "\x1b")]
)
def test_no_colour_where_it_is_not_wanted(terminal, setting, banned):
    game = terminal(**setting).wait_for("<q>").enter("\rs\r\rq")
    assert game.finish() == 0
    assert "....A.A...." in game.raw
    assert banned not in game.raw
