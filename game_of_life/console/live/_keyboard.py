"""From the terminal's bytes to keys, clicks and pastes. Whatever is not understood is dropped.

blessed names the keys, but we cut the input into sequences ourselves, by the grammar in xterm's
"Control Sequences". blessed reads the mouse and pastes only after a query that some terminals never
answer, and it hands on the tail of a sequence that it does not know as if it had been typed.
"""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_WHOLE: Final = re.compile(
    rb"""(?sx)
    \x1b\[M...                                  # An old-style mouse report.
    | \x1b\[\[[A-E] | \x1b\[[0-9]+\$            # Keys of the Linux console and of rxvt.
    | (?:\x1b\[|\x9b) (?![M\[]) [0-?]* [ -/]* [@-~]
    | \x1bO [0-9;]* [@-~]                       # Keys in application mode.
    | \x1b[P\]X^_] .*? (?:\x07|\x1b\\)          # A terminal's reply.
    | \x1b? (?: [\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{2} | [\xf0-\xf4][\x80-\xbf]{3} )
    | \x1b [^\x1b\[OP\]X^_]                     # A key with Alt.
    | \x1b (?=\x1b)
    | [^\x1b\x9b\xc2-\xf4]
    """
)
_BEGUN: Final = re.compile(
    rb"(?s)(\x1b(\[M.{0,2}|\[\[|O[0-9;]*|[P\]X^_].*)?|(\x1b\[|\x9b)[0-?]*[ -/]*"
    rb"|[\xc2-\xf4][\x80-\xbf]{0,2})\Z"
)
# Some terminals cannot mark a paste, but nobody types this in one instant.
_RLE_HEADER: Final = re.compile(rb"(?m)(^|\r)\s*x ?= ?[0-9]+, ?y ?=")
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
        self._pending = bytearray()
        self._after_escape = False

    @property
    def patience(self) -> float | None:
        """The seconds to wait for the rest of what has begun, before calling `give_up`."""
        if self._pending.startswith(_PASTE_START):
            return 5
        return 0.05 if self._pending == b"\x1b" else 1 if self._pending else None

    def feed(self, data: bytes) -> list[Event]:
        # On a slow link, the rest of a sequence may come after its Escape was taken for a key.
        if self._after_escape and re.match(rb"\[[0-?]*[@-~]|O[A-S]", data):
            data = b"\x1b" + data
        self._after_escape = False
        if not self._pending and b"\x1b" not in data and _RLE_HEADER.search(data):
            return [Paste(data)]
        searched = max(len(self._pending) - len(_PASTE_END), 0)
        self._pending += data
        events: list[Event | None] = []
        while self._pending:
            if self._pending.startswith(_PASTE_START):
                if (end := self._pending.find(_PASTE_END, searched)) < 0:
                    break
                events.append(Paste(bytes(self._pending[len(_PASTE_START) : end])))
                length = end + len(_PASTE_END)
            elif whole := _WHOLE.match(self._pending):
                events.append(self._event(bytes(whole[0])))
                length = whole.end()
            elif _BEGUN.match(self._pending):
                break
            else:  # It was broken off, so drop as much as there is of it.
                broken = re.match(rb"(?s)\x1b[\[O][ -?]*|.", self._pending)
                length = broken.end() if broken else 1
            self._pending, searched = self._pending[length:], 0
        return [event for event in events if event]

    def give_up(self) -> list[Event]:
        pending, self._pending = self._pending, bytearray()
        self._after_escape = pending == b"\x1b"
        return ["KEY_ESCAPE"] if self._after_escape else []

    def _event(self, sequence: bytes) -> Event | None:
        if report := re.fullmatch(rb"\x1b\[<([0-9]{1,9});([0-9]{1,9});([0-9]{1,9})M", sequence):
            return _click(*map(int, report.groups()))
        if sequence.startswith(b"\x1b[M"):
            return _click(*(byte - 32 for byte in sequence[3:]))
        text = re.sub("^\x1bO(?=[A-D])", "\x1b[", sequence.decode(self._encoding, "ignore"))
        if sequence.startswith(b"\x9b") or (text == "\x1b" and len(sequence) > 1):
            return None
        return self._key_names.get(text, text if len(text) == 1 and text.isprintable() else None)


def _click(button: int, x: int, y: int) -> Click | None:
    return Click(_BUTTONS[button], y - 1, x - 1) if button in _BUTTONS else None
