"""The terminal, taken over whole: events in, frames out, and all put back at the end."""

import _thread
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Final

from game_of_life.console.live._keyboard import Decoder, Event
from game_of_life.display.messages import missing_extra
from game_of_life.display.terminal import Pieces, paint
from game_of_life.system import keyboard, signals

try:
    from blessed import Terminal
    from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences
except ImportError:
    raise missing_extra("live", "blessed>=1.20") from None

CTRL_C: Final = "KEY_CTRL_C"

# The second screen; no cursor; no wrapping; mouse reports, with drags, in decimal; marked pastes.
_ENTER: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h"
_LEAVE: Final = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"
_SECONDS_BETWEEN_LOOKS: Final = 0.05
_SECONDS_UNDISTURBED: Final = 0.1  # Work may keep a key waiting for this long.
_SECONDS_UNANNOUNCED: Final = 0.3


class Screen:
    """Draws only the lines that changed, in one write, so that nothing flickers.

    A thread of its own listens to the keyboard, so that a key can stop work that is taking long.
    """

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: list[str] = []
        self._shown_size = (0, 0)
        self._events: SimpleQueue[Event | None] = SimpleQueue()  # None is the end of input.
        self._latest: Event | None = None
        self._is_announced = False
        self._is_listening = True
        self._busy_since: float | None = None
        self._yields_to_any_key = self._is_stopping = False

    @property
    def size(self) -> tuple[int, int]:
        return max(self._terminal.height, 1), max(self._terminal.width, 1)

    @property
    def was_resized(self) -> bool:
        return self.size != self._shown_size

    @property
    def has_events(self) -> bool:
        return not self._events.empty()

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

    def read(self, timeout: float) -> Event:
        """Wait for an event. Return "" if none comes."""
        try:
            event = self._events.get(timeout=timeout)
        except Empty:
            return ""
        if event is None:
            raise EOFError
        return event

    @contextmanager
    def busy(self, is_busy: bool = True, yields_to_any_key: bool = False) -> Iterator[None]:
        """Within this, Escape, q or Ctrl-C raises KeyboardInterrupt; or any key does."""
        outer = self._busy_since, self._yields_to_any_key
        try:
            self._yields_to_any_key, self._is_announced = yields_to_any_key, False
            self._busy_since = time.monotonic() if is_busy else None
            yield
        finally:
            self._busy_since, self._yields_to_any_key = outer[0] and time.monotonic(), outer[1]

    @contextmanager
    def listening(self) -> Iterator[None]:
        listener = threading.Thread(target=self._listen, daemon=True)
        handler = signal.signal(signal.SIGINT, self._on_interrupt)
        listener.start()
        try:
            yield
        finally:
            self._is_listening = False
            listener.join(1)
            signal.signal(signal.SIGINT, handler)

    def _listen(self) -> None:
        names, sequences = get_keyboard_codes(), get_keyboard_sequences(self._terminal)
        decoder = Decoder(
            {keys: names[code] for keys, code in sequences.items()}, sys.stdin.encoding
        )
        with suppress(EOFError, OSError):
            while self._is_listening:
                wait = min(max(decoder.deadline - time.monotonic(), 0), _SECONDS_BETWEEN_LOOKS)
                data = keyboard.waiting_bytes(self._terminal) if self._terminal.kbhit(wait) else b""
                events = decoder.feed(data, time.monotonic())
                for event in events:
                    self._put(event)
                self._watch_work()
        self._put(None)

    def _put(self, event: Event | None) -> None:
        self._latest = event
        self._events.put(event)

    def _watch_work(self) -> None:
        seconds = time.monotonic() - (self._busy_since or float("inf"))
        # A q that was typed ahead must not abandon a save.
        stops = ("KEY_ESCAPE", CTRL_C, "q" if self._is_announced else CTRL_C)
        if (
            seconds > _SECONDS_UNDISTURBED
            and self.has_events
            and (self._yields_to_any_key or self._latest in stops)
        ):
            self._is_stopping = True
            _thread.interrupt_main()
        elif seconds > _SECONDS_UNANNOUNCED and not (self._yields_to_any_key or self._is_announced):
            self._is_announced, self._latest, self._shown_size = True, None, (0, 0)
            print(end=f"\x1b[{self.size[0]};1H\x1b[KWorking. Escape abandons it.", flush=True)

    def _on_interrupt(self, *_: object) -> None:
        """The listener's interruption stops the work. A person's is a key like any other."""
        is_stopping, self._is_stopping = self._is_stopping, False
        if not is_stopping:
            self._put(CTRL_C)
        elif self._busy_since:
            self._busy_since = None
            if not self._yields_to_any_key and self._latest != "q":
                while self.has_events:  # That key has done its job, and so have any before it.
                    self._events.get()
            raise KeyboardInterrupt


def _fitted(row: Pieces, width: int) -> Pieces:
    """Cut or pad a line to the screen's width."""
    spare = width - sum(len(text) for text, _ in row)
    if spare >= 0:
        return [*row, (" " * spare, "")]
    return [(character, colour) for text, colour in row for character in text][:width]


@contextmanager
def full_screen() -> Iterator[Screen]:
    terminal = _quiet_terminal()
    screen = Screen(terminal)
    with ExitStack() as cleanup:
        # Ctrl-Z would leave the shell in our modes.
        cleanup.enter_context(signals.ending_tidily(may_pause=False))
        cleanup.enter_context(terminal.cbreak())
        cleanup.enter_context(keyboard.mouse_mode(terminal))
        cleanup.callback(print, end=_LEAVE, flush=True)
        print(end=_ENTER, flush=True)
        cleanup.enter_context(screen.listening())
        yield screen


def _quiet_terminal() -> Terminal:
    """Without styling, blessed sends no queries, which can wait seconds on a silent terminal."""
    forcing = {
        name: os.environ.pop(name) for name in {"FORCE_COLOR", "CLICOLOR_FORCE"} & {*os.environ}
    }
    try:
        return Terminal(force_styling=None)
    finally:
        os.environ.update(forcing)
