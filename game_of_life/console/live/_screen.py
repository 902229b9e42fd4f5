"""The full-screen terminal: it reads events, draws frames, and restores its modes at the end."""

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
from game_of_life.display.terminal import Pieces, paint, with_height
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
_SECONDS_BETWEEN_CHECKS: Final = 0.05
_SECONDS_BEFORE_INTERRUPTING: Final = 0.1  # Work may keep a key waiting for this long.
_SECONDS_BEFORE_NOTICE: Final = 0.3


class Screen:
    """Draws only the lines that changed, in one write, so that nothing flickers.

    A thread of its own listens to the keyboard, so that a key can stop work that is taking long.
    """

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._shown: list[str] = []
        self._shown_size = (0, 0)
        self._events: SimpleQueue[Event | None] = SimpleQueue()  # None is the end of input.
        self._last_event: Event | None = None
        self._shows_notice = False
        self._is_listening = True
        self._busy_since: float | None = None
        self._any_key_stops = self._is_stopping = False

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
        lines = [paint(_fitted(row, width)) for row in with_height(rows, height)]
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
    def busy(self, is_busy: bool = True, any_key_stops: bool = False) -> Iterator[None]:
        """Within this, Escape, q or Ctrl-C raises KeyboardInterrupt; or any key does."""
        was_busy, any_key_stopped = self._busy_since is not None, self._any_key_stops
        try:
            self._any_key_stops, self._shows_notice = any_key_stops, False
            self._busy_since = time.monotonic() if is_busy else None
            yield
        finally:
            self._busy_since = time.monotonic() if was_busy else None
            self._any_key_stops = any_key_stopped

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
                wait = min(max(decoder.deadline - time.monotonic(), 0), _SECONDS_BETWEEN_CHECKS)
                data = keyboard.waiting_bytes(self._terminal) if self._terminal.kbhit(wait) else b""
                events = decoder.feed(data, time.monotonic())
                for event in events:
                    self._put(event)
                self._check_long_work()
        self._put(None)

    def _put(self, event: Event | None) -> None:
        self._last_event = event
        self._events.put(event)

    def _check_long_work(self) -> None:
        """Interrupt the work if a key asks for that, or else say that it is going on."""
        if (busy_since := self._busy_since) is None:
            return
        seconds = time.monotonic() - busy_since
        stop_keys = ["KEY_ESCAPE", CTRL_C]
        if self._shows_notice:  # A q that was typed ahead must not abandon a save.
            stop_keys.append("q")
        is_asked_to_stop = self.has_events and (
            self._any_key_stops or self._last_event in stop_keys
        )
        if seconds > _SECONDS_BEFORE_INTERRUPTING and is_asked_to_stop:
            self._is_stopping = True
            _thread.interrupt_main()
        elif seconds > _SECONDS_BEFORE_NOTICE and not (self._any_key_stops or self._shows_notice):
            self._shows_notice, self._last_event, self._shown_size = True, None, (0, 0)
            print(end=f"\x1b[{self.size[0]};1H\x1b[KWorking. Escape abandons it.", flush=True)

    def _on_interrupt(self, *_: object) -> None:
        """A signal from the listening thread stops the work. A real Ctrl-C becomes a key."""
        is_stopping, self._is_stopping = self._is_stopping, False
        if not is_stopping:
            self._put(CTRL_C)
        elif self._busy_since:
            self._busy_since = None
            if not self._any_key_stops and self._last_event != "q":
                while self.has_events:  # Drop the key that stopped it, and any before that.
                    self._events.get()
            raise KeyboardInterrupt


def _fitted(row: Pieces, width: int) -> Pieces:
    """Cut or pad a line to the screen's width."""
    spare = width - len("".join([text for text, _ in row]))
    if spare >= 0:
        return [*row, (" " * spare, "")]
    return [(character, colour) for text, colour in row for character in text][:width]


@contextmanager
def full_screen() -> Iterator[Screen]:
    terminal = _terminal_without_queries()
    screen = Screen(terminal)
    with ExitStack() as cleanup:
        # Ctrl-Z would leave the shell in our modes.
        cleanup.enter_context(signals.clean_exit_on_signal(allow_suspend=False))
        cleanup.enter_context(terminal.cbreak())
        cleanup.enter_context(keyboard.mouse_mode(terminal))
        cleanup.callback(print, end=_LEAVE, flush=True)
        print(end=_ENTER, flush=True)
        cleanup.enter_context(screen.listening())
        yield screen


def _terminal_without_queries() -> Terminal:
    """Without styling, blessed sends no queries, which can wait seconds on a silent terminal."""
    names = [name for name in ("FORCE_COLOR", "CLICOLOR_FORCE") if name in os.environ]
    removed = {name: os.environ.pop(name) for name in names}
    try:
        return Terminal(force_styling=None)
    finally:
        os.environ.update(removed)
