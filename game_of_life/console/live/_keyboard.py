"""From the terminal's bytes to keys, clicks and pastes. Whatever is not understood is dropped.

blessed names the keys, but we cut the input into sequences ourselves, by the grammar in xterm's
"Control Sequences". blessed reads the mouse and pastes only after a query that some terminals never
answer, and it hands on the tail of a sequence that it does not know as if it had been typed.
"""

import re
from collections.abc import Mapping
from math import inf
from typing import Final, NamedTuple

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_COMPLETE: Final = re.compile(
    rb"""(?sx)
    \x1b\[M...                                  # An old-style mouse report.
    | \x1b\[\[[A-E] | \x1b\[[0-9]+\$            # Keys of the Linux console and of rxvt.
    | (?:\x1b\[|\x9b) (?![M\[]) [0-?]* [ -/]* [@-~]
    | \x1bO [0-9;]* [@-~]                       # Keys in application mode.
    | \x1b[P\]X^_] .*? (?:\x07|\x1b\\)          # A terminal's reply.
    # A character in UTF-8, perhaps with Alt.
    | \x1b? (?: [\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{2} | [\xf0-\xf4][\x80-\xbf]{3} )
    | \x1b [^\x1b\[OP\]X^_]                     # A key with Alt.
    | \x1b (?=\x1b)
    | [^\x1b\x9b\xc2-\xf4]
    """
)
_INCOMPLETE: Final = re.compile(
    rb"""(?sx)
    (?: \x1b (?: \[M.{0,2} | \[\[ | O[0-9;]* | [P\]X^_].* )?
      | (?:\x1b\[|\x9b) [0-?]* [ -/]*
      | [\xc2-\xf4] [\x80-\xbf]{0,2}            # Part of a character in UTF-8.
    ) \Z
    """
)
_TEXT: Final = re.compile(rb"[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x9b]")  # How a character starts.
# Some terminals cannot mark a paste. So a burst of three characters, too fast to be typed, counts
# as one, unless it repeats one of the keys that people hold down.
_SECONDS_TOO_FAST_TO_TYPE: Final = 0.03
_REPEATING_KEYS: Final = b"nbyhjkl[]+-="
# How long to wait for the rest of something.
_SECONDS_FOR_A_BURST: Final = 0.2
_SECONDS_FOR_AN_ESCAPE: Final = 0.05
_SECONDS_FOR_A_SEQUENCE: Final = 1
_SECONDS_FOR_A_PASTE: Final = 5
_BUTTONS: Final = {0: "press", 32: "drag", 64: "wheel_up", 65: "wheel_down"}


class Click(NamedTuple):
    action: str  # press, drag, wheel_up or wheel_down
    y: int
    x: int


class Paste(NamedTuple):
    data: bytes


# A key is a character, or a name such as KEY_UP.
Event = str | Click | Paste


class Decoder:
    def __init__(self, key_names: Mapping[str, str], encoding: str) -> None:
        self._key_names, self._encoding = key_names, encoding
        self._pending = bytearray()  # A sequence or a marked paste that has begun.
        self._burst: list[bytes] = []  # Characters that wait until we know if they were typed.
        self._last_input_at = self._burst_began_at = 0.0
        self._after_escape = False

    @property
    def deadline(self) -> float:
        """When to call `feed` again, even if nothing more has come."""
        if self._burst and self._burst_is_paste():
            return self._last_input_at + _SECONDS_FOR_A_BURST
        if self._burst:
            return self._burst_began_at + _SECONDS_TOO_FAST_TO_TYPE
        if self._pending.startswith(_PASTE_START):
            return self._last_input_at + _SECONDS_FOR_A_PASTE
        if self._pending == b"\x1b":
            return self._last_input_at + _SECONDS_FOR_AN_ESCAPE
        return self._last_input_at + _SECONDS_FOR_A_SEQUENCE if self._pending else inf

    def feed(self, data: bytes, now: float) -> list[Event]:
        """Take what has come by a time, which may be nothing, and return what is now certain."""
        events: list[Event | None] = []
        if now >= self.deadline and self._burst:
            events += self._end_burst()
        elif now >= self.deadline and not data:
            self._after_escape = self._pending == b"\x1b"
            events.append("KEY_ESCAPE" if self._after_escape else None)
            self._pending.clear()
        if data:
            self._parse(data, now, events)
        return [event for event in events if event]

    def _parse(self, data: bytes, now: float, events: list[Event | None]) -> None:
        # On a slow link, the rest of a sequence may come after its Escape was taken for a key.
        if self._after_escape and re.match(rb"\[[0-?]*[@-~]|O[A-S]", data):
            data = b"\x1b" + data
        # One key alone after a pause was typed, so the paste's end mark must have been lost.
        is_one_key = data == b"\x1b" or (_COMPLETE.fullmatch(data) and data != _PASTE_END)
        is_after_pause = now - self._last_input_at > _SECONDS_FOR_A_BURST
        if self._pending.startswith(_PASTE_START) and is_one_key and is_after_pause:
            self._pending.clear()
        self._after_escape, self._last_input_at = False, now

        searched = max(len(self._pending) - len(_PASTE_END), 0)
        self._pending += data
        while self._pending:
            if self._pending.startswith(_PASTE_START):
                if (end := self._pending.find(_PASTE_END, searched)) < 0:
                    break
                events += [*self._end_burst(), Paste(bytes(self._pending[len(_PASTE_START) : end]))]
                length = end + len(_PASTE_END)
            elif whole := _COMPLETE.match(self._pending):
                sequence, length = bytes(whole[0]), whole.end()
                if _TEXT.match(sequence):
                    if not self._burst:
                        self._burst_began_at = now
                    self._burst.append(sequence)
                else:
                    events += [*self._end_burst(), self._event(sequence)]
            elif _INCOMPLETE.match(self._pending):
                break
            else:  # The sequence was cut short, so drop the part that came.
                broken = re.match(rb"(?s)\x1b[\[O][ -?]*|.", self._pending)
                length = broken.end() if broken else 1
            del self._pending[:length]
            searched = 0

    def _burst_is_paste(self) -> bool:
        first = self._burst[0]
        is_held = first in _REPEATING_KEYS and all(key == first for key in self._burst)
        return len(self._burst) >= 3 and not is_held

    def _end_burst(self) -> list[Event | None]:
        is_paste = bool(self._burst) and self._burst_is_paste()
        burst, self._burst = self._burst, []
        return [Paste(b"".join(burst))] if is_paste else [self._event(key) for key in burst]

    def _event(self, sequence: bytes) -> Event | None:
        if report := re.fullmatch(rb"\x1b\[<([0-9]{1,9});([0-9]{1,9});([0-9]{1,9})M", sequence):
            return _click(*map(int, report.groups()))
        if sequence.startswith(b"\x1b[M"):
            return _click(*(byte - 32 for byte in sequence[3:]))
        text = re.sub("^\x1bO(?=[A-D])", "\x1b[", sequence.decode(self._encoding, "ignore"))
        if sequence.startswith(b"\x9b") or (text == "\x1b" and len(sequence) > 1):
            return None
        if text in self._key_names:
            return self._key_names[text]
        return text if len(text) == 1 and text.isprintable() else None


def _click(button: int, x: int, y: int) -> Click | None:
    return Click(_BUTTONS[button], y - 1, x - 1) if button in _BUTTONS else None
