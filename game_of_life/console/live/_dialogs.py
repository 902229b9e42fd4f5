"""The questions that the live view asks. Each one waits for its answer, and Escape cancels it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from game_of_life.console.live._canvas import Canvas, Preview
from game_of_life.console.live._keyboard import Event, Paste
from game_of_life.console.live._screen import CTRL_C, Screen
from game_of_life.display.terminal import CURSOR, Pieces, printable, width_of, with_height
from game_of_life.patterns import named
from game_of_life.patterns.classics import CLASSICS

# While we wait for a key, we check this often whether the terminal has changed size.
IDLE_SECONDS: Final = 0.25
CANCEL_KEYS: Final = ("KEY_ESCAPE", CTRL_C)
DELETE_KEYS: Final = ("KEY_BACKSPACE", "KEY_DELETE")

_MAX_PASTE_BYTES: Final = 10_000

# A function that draws the whole screen. It is given the footer, the hints and the preview.
_DrawBoard = Callable[[str, Sequence[str], Preview | None], None]


class Dialogs:
    def __init__(self, screen: Screen, draw_board: _DrawBoard) -> None:
        self._screen = screen
        self._draw_board = draw_board

    def wait(self, draw: Callable[[], None]) -> Event:
        """Call `draw`, and wait for an event. Draw again if the terminal changes size."""
        with self._screen.busy(False):
            draw()
            while not (event := self._screen.read(IDLE_SECONDS)):
                if self._screen.was_resized:
                    draw()
        return event

    def ask(self, footer: str, hints: Sequence[str] = (), preview: Preview | None = None) -> Event:
        """Show a question under the board, and return the next event."""
        return self.wait(partial(self._draw_board, footer, hints, preview))

    def type_text(self, prompt: str, default: str = "") -> str:
        """Return the line that the person types, `default` if it is empty, or "" if they cancel."""
        offer = f"Press Enter for {default}, or type another name.\n" if default else ""
        text = ""
        while True:
            event = self.ask(offer + self._prompt_line(prompt, text))
            if event == "KEY_ENTER":
                return text.strip() or default
            if event in CANCEL_KEYS:
                return ""
            text = _after_typing(text, event)

    def show(self, lines: list[str]) -> None:
        rows = [[(line, "")] for line in lines]
        self.wait(partial(self._screen.draw, rows))

    def pick_pattern(self, last_name: str) -> str:
        """Return the name that the person picks from a list, or "" if they cancel."""
        typed = ""
        chosen = list(CLASSICS).index(last_name) if last_name else 0
        while True:
            names = [name for name in CLASSICS if typed in name]
            names.sort(key=lambda name: name != typed)  # An exact match comes first.
            chosen %= max(len(names), 1)
            match self.wait(partial(self._draw_list, names, chosen, typed)):
                case "KEY_ENTER" if names:
                    return names[chosen]
                case key if key in CANCEL_KEYS:
                    return ""
                case "KEY_UP":
                    chosen -= 1
                case "KEY_DOWN":
                    chosen += 1
                case event:
                    new_text = _after_typing(typed, event).lower()
                    if new_text != typed:
                        typed, chosen = new_text, 0

    def _draw_list(self, names: list[str], chosen: int, typed: str) -> None:
        """Draw the list in the top half of the screen, and the chosen pattern under it."""
        rows: list[Pieces] = []
        for index, name in enumerate(names):
            pointer, colour = (">", CURSOR) if index == chosen else (" ", "")
            rows.append([(f"{pointer} {name:19}{CLASSICS[name].description}", colour)])
        height, width = self._screen.size
        list_height = max(height // 2 - 1, 1)
        first_shown = max(chosen + 1 - list_height, 0)
        rows = with_height(rows[first_shown:], list_height)
        if names:
            board = named(names[chosen]).board
            canvas = Canvas(board)
            canvas.lay_out(board, max(height - list_height - 2, 1), width)
            rows += [[], *canvas.draw_preview(Preview(board, held=board.cleared()))]
        title = self._prompt_line("Arrows or letters choose, Enter picks, Escape cancels: ", typed)
        self._screen.draw([[(title, "")], *rows])

    def _prompt_line(self, prompt: str, text: str) -> str:
        """Return the prompt, the text and a caret. If the text is too long, show only its end."""
        _, width = self._screen.size
        room = max(width - len(prompt) - 2, 2)  # The caret and the last column are not for text.
        shown = text[-room:]
        while width_of(shown) > room:
            shown = shown[1:]
        return f"{prompt}{shown}_"


def _after_typing(text: str, event: Event) -> str:
    """Return the text after one more key or paste."""
    match event:
        case key if key in DELETE_KEYS:
            return text[:-1]
        case str(character) if len(character) == 1:
            return text + character
        case Paste(data):
            return text + printable(data[:_MAX_PASTE_BYTES].decode(errors="replace")).strip()
    return text
