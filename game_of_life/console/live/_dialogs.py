"""The live view's questions. Each waits for its answer; Escape cancels."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._keyboard import Event, Paste
from game_of_life.console.live._screen import CTRL_C, Screen
from game_of_life.display.terminal import CURSOR, Pieces, printable, with_height
from game_of_life.patterns import named
from game_of_life.patterns.classics import CLASSICS

# How long to sleep, with nothing to do, before looking for a change of size.
IDLE_SECONDS: Final = 0.25
CANCELS: Final = ("KEY_ESCAPE", CTRL_C)


class Dialogs:
    """`draw_board` takes a line to put under the board, and a moment to show instead of now."""

    def __init__(self, screen: Screen, draw_board: Callable[[str, Moment | None], None]) -> None:
        self._screen, self._draw_board = screen, draw_board

    def wait(self, draw: Callable[[], None]) -> Event:
        """Draw, and draw again after each change of size, until there is a key or a click."""
        with self._screen.busy(False):
            draw()
            while not (event := self._screen.read(IDLE_SECONDS)):
                if self._screen.was_resized:
                    draw()
        return event

    def ask(self, footer: str, preview: Moment | None = None) -> Event:
        return self.wait(lambda: self._draw_board(footer, preview))

    def type_text(self, prompt: str) -> str:
        text = ""
        while True:
            room = max(self._screen.size[1] - len(prompt) - 1, 1)
            match self.ask(f"{prompt}{text[-room:]}_"):
                case "KEY_ENTER":
                    return text.strip()
                case key if key in CANCELS:
                    return ""
                case "KEY_BACKSPACE" | "KEY_DELETE":
                    text = text[:-1]
                case str(key) if len(key) == 1 and key.isprintable():
                    text += key
                case Paste(data):
                    text += _as_one_line(data)

    def show(self, lines: list[str]) -> None:
        self.wait(lambda: self._screen.draw([[(line, "")] for line in lines]))

    def pick_pattern(self, last: str) -> str:
        """Return a pattern's name. Arrows choose, starting at `last`; typing narrows the list."""
        typed, chosen = "", list(CLASSICS).index(last) if last else 0
        while True:
            names = [name for name in CLASSICS if typed in name]
            names.sort(key=lambda name: name != typed)  # An exact match comes first.
            chosen %= max(len(names), 1)
            match self.wait(partial(self._draw_list, names, chosen, typed)):
                case "KEY_ENTER" if names:
                    return names[chosen]
                case key if key in CANCELS:
                    return ""
                case "KEY_UP":
                    chosen -= 1
                case "KEY_DOWN":
                    chosen += 1
                case "KEY_BACKSPACE" | "KEY_DELETE":
                    typed, chosen = typed[:-1], 0
                case str(key) if len(key) == 1 and key.isprintable():
                    typed, chosen = typed + key.lower(), 0
                case Paste(data):
                    typed, chosen = typed + _as_one_line(data).lower(), 0

    def _draw_list(self, names: list[str], chosen: int, typed: str) -> None:
        rows: list[Pieces] = []
        for index, name in enumerate(names):
            mark, colour = (">", CURSOR) if index == chosen else (" ", "")
            rows.append([(f"{mark} {name:19}{CLASSICS[name].description}", colour)])
        height, width = self._screen.size
        room = max(height // 2 - 1, 1)  # For the list. The chosen pattern is shown under it.
        hidden = max(chosen + 1 - room, 0)
        rows = with_height(rows[hidden:], room)
        if names:
            board = named(names[chosen]).board
            canvas = Canvas(board)
            canvas.lay_out(board, max(height - room - 2, 1), width)
            rows += [[], *canvas.draw_preview(Moment.of(board))]
        title = f"Arrows or letters choose, Enter picks, Escape cancels: {typed}_"
        self._screen.draw([[(title, "")], *rows])


def _as_one_line(pasted: bytes) -> str:
    return printable(pasted[:10_000].decode(errors="replace")).strip()
