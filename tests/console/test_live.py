"""The live view, driven through a real pseudo-terminal."""

import re
import signal

import pytest

from game_of_life.formats import load
from tests import naive

termios = pytest.importorskip("termios")

UP, DOWN, RIGHT, LEFT, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b"


@pytest.fixture
def live(terminal):
    return lambda *words, **options: terminal("live", *words, **options).wait_for("q quit")


def mouse(button, y, x):
    return f"\x1b[<{button};{x + 1};{y + 1}M"


def drawn(text):
    """Read the live cells off a close-up screen, two characters to a cell."""
    lines = text.splitlines()[:21]
    return {
        (y, match.start() // 2)
        for y, line in enumerate(lines)
        for match in re.finditer("██|<>", line)
    }


def generation(text):
    return int((re.findall(r"^generation (\d+)", text, re.MULTILINE) or [-1])[0])


def test_step_back_play_and_speed(live):
    view = live("glider")
    start = drawn(view.text)
    assert naive.shape(start) == naive.GLIDER
    view.press("nnnnnb", "generation 4  population 5  +2 -2  B3/S23")
    view.wait_for(lambda text: drawn(text) == naive.shifted(start, 1, 1))
    view.press("bbbbb", "no further")
    view.press("[ ", "playing 10/s", lambda text: generation(text) > 5)
    view.press("]]]]" + LEFT, "playing 240/s", lambda text: generation(text) > 200)
    view.press(" ", "paused")
    assert "\x1b[2J" not in view.raw
    assert view.press("q").finish() == 0


def test_paused_it_draws_nothing(live):
    view = live("block").press(" ", "The world has settled.")
    view.read()
    so_far = len(view.raw)
    view.read(0.6)
    assert len(view.raw) == so_far


def test_drawing_with_keys_then_saving(live, tmp_path):
    view = live().press(f"t{RIGHT}\r{DOWN}t{LEFT}tt", "population 3", "row 1 column 0")
    view.press("q", "not saved").press("n", "q quit")
    view.press("wa.doc\r", "Cannot do that")
    view.press("wminx\x7fe\r", "Saved mine.rle.")
    assert set(load(tmp_path / "mine.rle").board) == {(0, 0), (0, 1), (1, 1)}
    view.press("nwmine\r", "Replace mine.rle?").press("n", "Not saved.")
    view.press("w", "Save as").press(ESCAPE, "Not saved.")
    assert load(tmp_path / "mine.rle").board.population == 3
    assert view.press("q").finish() == 0


def test_drawing_with_the_mouse(live):
    view = live()
    stroke = (
        mouse(0, 3, 10) + mouse(32, 3, 11) + mouse(32, 3, 12) + mouse(32, 4, 12) + "\x1b[<0;13;5m"
    )
    view.press(stroke, "population 3", lambda text: drawn(text) == {(3, 5), (3, 6), (4, 6)})
    view.press(
        mouse(0, 3, 12) + mouse(32, 9, 9) + mouse(32, 3, 10) + mouse(0, 23, 0), "population 1"
    )
    view.press(mouse(65, 4, 12), lambda text: ". ." not in text)
    view.press(mouse(0, 4, 12), "Zoomed in to draw", "population 1")
    assert view.press("q", "not saved").press("y").finish() == 0


def test_placing_a_pattern(live):
    view = live().press("p", "> block").press(DOWN + DOWN + UP, "> beehive")
    view.press(ESCAPE, "q quit").press("pglidex\x7fr", "> glider")
    view.press("\r", "Enter place").press("q", "q quit", "population 0")
    view.press(f"pglider\rrm{UP}{mouse(0, 5, 20)}\r", "population 5", "q quit")
    assert drawn(view.text) == naive.shifted(naive.cells_of("..X X.X .XX"), 4, 9)


def test_fill_clear_heat_and_help(live):
    view = live("blinker", "--size", "20x10").press("n" * 11 + "s", "F . F", "16+")
    view.press("sr", lambda text: len(drawn(text)) > 30)
    view.press("c", "population 0").press("bb", "population 3")
    view.press("?", "fit the pattern").press("x", "q quit")


def test_pan_zoom_and_fit(live):
    view = live("glider")
    start = drawn(view.text)
    view.press("lj", lambda text: drawn(text) == naive.shifted(start, -5, -10))
    view.press("f", lambda text: drawn(text) == start)
    view.press(RIGHT * 10, "column 21", lambda text: drawn(text) == naive.shifted(start, 0, -1))
    view.press("--r", lambda text: re.search(r"population \d{4}", text))
    view.press("-" * 8 + "r", "limit")


def test_it_survives_any_size(live):
    view = live("gosper-glider-gun").press(" ", "playing")
    for size, keys in (((1, 1), "p"), ((2, 3), "\r\rs"), ((4, 200), "-f?"), ((1, 1), "xt")):
        view.resize(*size)
        view.press(keys)
        for _ in range(8):
            assert view.read()
    view.resize(30, 100)
    view.wait_for(lambda text: "generation" in text.split("\n")[27])


@pytest.mark.parametrize(
    ("stop", "status"),
    [("q", 0), ("\x03", 130), (signal.SIGTERM, 143), ("n", 1)],
    ids=["quit", "Ctrl-C", "SIGTERM", "error"],
)
def test_the_terminal_is_put_back(live, stop, status):
    program = (
        "import sys; from game_of_life.console import cli\n"
        "from game_of_life.sandbox import Sandbox\n"
        "Sandbox.advance = lambda _: 1 / 0; sys.exit(cli.main())"
    )
    view = live("glider", program=("-c", program))
    assert not termios.tcgetattr(view.child.child_fd)[3] & termios.ECHO
    if isinstance(stop, str):
        view.press(stop)
    else:
        view.child.kill(stop)
    while view.read():
        continue
    modes = termios.tcgetattr(view.child.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON
    assert view.finish() == status
    last_setting = dict(re.findall(r"\x1b\[\?(\d+)([hl])", view.raw))
    assert last_setting == {"1049": "l", "25": "h", "7": "h", "1002": "l", "1006": "l"}


def test_plain_terminals(live):
    view = live("block", NO_COLOR="1", PYTHONIOENCODING="ascii").press(LEFT + LEFT, "[]####")
    assert view.colours_of("#") == {"default"}
