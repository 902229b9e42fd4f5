"""`game-of-life` with no arguments: the C++ assignment's game, its help and the explorer."""

import pytest

from tests import naive

SCENE = naive.GLIDER | {(4, 5), (5, 5), (6, 5)}
RULER = "=" * 11


def test_it_plays_the_opening_scene_and_a_pipe_gets_nothing_more(cli):
    status, out, err = cli(stdin="q\n")
    picture, _, rest = out.partition(RULER)
    assert (status, err, naive.cells_of(picture)) == (0, "", SCENE)
    assert rest == "\n<space> step, <s> stats, <a> automate, <q> quit: q\n"


def test_invalid_bytes_are_an_unknown_command(cli):
    assert "Unknown command" in cli(stdin=b"\xff\nq\n").out


def test_help_explains_the_rule_the_letters_and_the_commands(cli):
    out = cli(stdin="?\n\nq\n").out
    assert all(words in out for words in ("exactly 3", "Z for 26", "game-of-life patterns"))


def test_x_carries_the_board_and_its_births_into_the_explorer(cli):
    game, _, explorer = cli(stdin="\n" * 6 + "s\n\nx\ns\n\nq\n\nq\n").out.partition("quit: x\n")
    assert naive.cells_of(explorer.partition(RULER)[0]) == naive.step(SCENE, size=(11, 11), count=6)
    assert "generation 6 " in explorer
    assert game.partition("quit: s\n")[2].partition("\n\n")[0] in explorer


def test_x_carries_the_steps_too(cli):
    out = cli(stdin="\n\nx\nb\ns\n\nb 9\nreset\nq\n\nq\n").out
    _, back, births, start, reset, _ = out.split("<?> help: ")
    first = naive.step(SCENE, size=(11, 11))
    assert naive.cells_of(back.removeprefix("b\n").partition(RULER)[0]) == first
    letters = births.removeprefix("s\n").partition(RULER)[0]
    assert naive.cells_of(letters.replace("A", "X")) == first - SCENE
    assert "generation 0 " in start and "no further" in start
    assert "generation 2 " in reset


@pytest.mark.parametrize(("words", "shown"), [([], "commands:"), (["run"], "-n N")])
def test_the_help_command(cli, words, shown):
    status, out, _ = cli("help", *words)
    assert (status, shown in out) == (0, True)


def test_on_a_terminal_the_menu_offers_help_and_the_explorer(terminal):
    game = terminal().wait_for("generation 0  population 8", "<x> explore, <?> help")
    game.enter("?", "Conway's Game of Life.", "Press enter").enter("", "<q>")
    game.burst("\r" * 50, "generation 50 ").enter(
        "a", "50 steps. Other keys: <s> stats, <x> explore"
    )
    game.enter("x", "This is the explorer", "generation 50 ").enter("b", "generation 49 ")
    assert game.enter("q", "as you left it").enter("", "<x> explore").enter("q").finish() == 0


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
