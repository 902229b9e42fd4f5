"""The terminal, taken over whole: keys and clicks in, frames out, and all put back at the end."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Final, NamedTuple

from game_of_life.display.messages import missing_extra
from game_of_life.display.terminal import Pieces, paint

try:
    from blessed import Terminal
except ImportError:
    raise missing_extra("live", "blessed>=1.53") from None

# The second screen; no cursor; no wrapping at the margin; mouse reports, with drags, in decimal.
_ENTER: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h"
_LEAVE: Final = "\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"
_SECONDS_WITHIN_A_SEQUENCE: Final = 0.05


class Click(NamedTuple):
    action: str  # press, drag, wheel_up or wheel_down
    y: int
    x: int


class Screen:
    """Draws only the lines that changed, in one write, so that nothing flickers."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: list[str] = []
        self._shown_size = (0, 0)

    @property
    def size(self) -> tuple[int, int]:
        return max(self._terminal.height, 1), max(self._terminal.width, 1)

    @property
    def was_resized(self) -> bool:
        return self.size != self._shown_size

    def draw(self, rows: list[Pieces]) -> None:
        height, width = size = self.size
        lines = [paint(_fitted(row, width)) for row in (rows + [[]] * height)[:height]]
        changes = [
            f"\x1b[{y + 1};1H{line}"
            for y, line in enumerate(lines)
            if size != self._shown_size or line != self._shown[y]
        ]
        self._shown, self._shown_size = lines, size
        print(end="".join(changes), flush=True)

    def read(self, timeout: float) -> str | Click:
        """Wait for a character, a name such as KEY_UP, or a click. Return "" if none comes."""
        key = self._terminal.inkey(timeout, esc_delay=_SECONDS_WITHIN_A_SEQUENCE)
        if key != "\x1b[":
            return (key.name if key.is_sequence else str(key)) or ""
        # blessed reads the mouse only if the terminal answers a query, as tmux 3.3 does not.
        report = ""
        while more := str(self._terminal.inkey(_SECONDS_WITHIN_A_SEQUENCE)):
            report += more
            if more >= "@":
                break
        if not (match := re.fullmatch(r"<([0-9]+);([0-9]+);([0-9]+)M", report)):
            return ""
        button, x, y = map(int, match.groups())
        action = {0: "press", 32: "drag", 64: "wheel_up", 65: "wheel_down"}.get(button)
        return Click(action, y - 1, x - 1) if action else ""


def _fitted(row: Pieces, width: int) -> Pieces:
    """Cut or pad a line to the screen's width."""
    spare = width - sum(len(text) for text, _ in row)
    if spare >= 0:
        return [*row, (" " * spare, "")]
    return [(character, colour) for text, colour in row for character in text][:width]


@contextmanager
def full_screen() -> Iterator[Screen]:
    # Without styling, blessed sends no queries, which can wait seconds on a silent terminal.
    terminal = Terminal(force_styling=None)
    with ExitStack() as cleanup:
        # Exiting by an exception runs the clean-up. Ctrl-Z would leave the shell in our modes.
        for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP"):
            handler = signal.SIG_IGN if name == "SIGTSTP" else _exit
            if number := getattr(signal, name, None):
                cleanup.callback(signal.signal, number, signal.signal(number, handler))
        cleanup.enter_context(terminal.cbreak())
        cleanup.callback(print, end=_LEAVE, flush=True)
        print(end=_ENTER, flush=True)
        yield Screen(terminal)


def _exit(number: int, _: object) -> None:
    sys.exit(128 + number)
