"""The live view's loop: draw, take keys and clicks, and step while it is playing."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment
from game_of_life.console._letters import legend
from game_of_life.console._pages import neighbours_page
from game_of_life.console._view import DIRECTIONS, steer
from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._dialogs import IDLE_SECONDS, Dialogs
from game_of_life.console.live._keyboard import Click, Event, Paste
from game_of_life.console.live._screen import CTRL_C, Screen
from game_of_life.console.live._tools import ARROWS, Tools, pasted_pattern
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.display.terminal import Pieces, wrapped
from game_of_life.editor.commands import Reply, attempt, obey, place
from game_of_life.editor.editor import Editor
from game_of_life.engine import Board, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern

_FRAMES_A_SECOND: Final = 30
# In generations a second. Above the frame rate, a frame takes several generations.
_SPEEDS: Final = (1, 2, 5, 10, *(_FRAMES_A_SECOND * 2**power for power in range(11)))
_WORK_PER_FRAME: Final = 30_000  # About a frame's time, in the units of Board.cost.
_SLOW_FRAME_SECONDS: Final = 0.15
_HINTS: Final = "space play  n step  b back  t draw  p place  r random  +- zoom  ? help  q quit"
_MORE_HINTS: Final = "  : command  [ ] speed  f fit  s heat  w save"
# blessed's names for Shift with up, down, left and right.
_SHIFTED: Final = ("KEY_SUP", "KEY_SDOWN", "KEY_SLEFT", "KEY_SRIGHT")
_PANS: Final = dict(zip((*"kjhl", *_SHIFTED), [*DIRECTIONS.values()] * 2, strict=True))

_Action = Callable[[], Reply | str | None]  # It may return a message.


class _Keys(NamedTuple):
    label: str
    summary: str
    actions: Mapping[str, _Action]
    pauses: bool = True


class Player:
    placing_erases = False

    def __init__(self, pattern: Pattern, screen: Screen, message: str = "") -> None:
        self._screen, self._message = screen, message
        self.editor, self._canvas = Editor(pattern), Canvas(pattern.board)
        self._dialogs = Dialogs(screen, self._draw)
        self._tools = tools = Tools(self.editor, self._canvas, self._dialogs)
        self._is_open, self._playing, self._heat = True, False, False
        self._speed, self._stride, self._due = _SPEEDS.index(_FRAMES_A_SECOND), 1, 0.0

        def commands(**lines: str) -> dict[str, _Action]:
            return {key: partial(obey, self, line) for key, line in lines.items()}

        canvas = self._canvas
        moves = {key: partial(self._move_cursor, *way) for key, way in ARROWS.items()}
        pans = {key: partial(canvas.pan, *way) for key, way in _PANS.items()}
        zooms = {key: partial(canvas.zoom_by, 1 if key == "-" else -1) for key in "+=-"}
        speeds = {"[": partial(self._change_speed, -1), "]": partial(self._change_speed, 1)}
        toggles = dict.fromkeys(("t", "KEY_ENTER"), tools.toggle)
        files = {
            "o": partial(self._type_command, "Open (Escape cancels): ", "open"),
            "w": partial(self._type_command, "Save as (Escape cancels): ", "write", "Not saved."),
        }
        self._keys = [
            _Keys("space", "play or pause", {" ": self._play_or_pause}, pauses=False),
            _Keys("n  b  y", "step; go back a step or an edit; redo", commands(n="", b="b", y="y")),
            _Keys("[  ]", "slower; faster", speeds, pauses=False),
            _Keys("arrows", "move the cursor", moves, pauses=False),
            _Keys("t  Enter", "toggle a cell; or click and drag", toggles),
            _Keys(
                "h j k l", "pan; in most terminals, so do Shift and the arrows", pans, pauses=False
            ),
            _Keys("+  -", "zoom; so does the wheel", zooms, pauses=False),
            _Keys("f", "fit the pattern, and follow it", {"f": canvas.view.fit}, pauses=False),
            _Keys(
                "s", "show or hide the heat map of births", {"s": self.show_births}, pauses=False
            ),
            _Keys("p", "place a named pattern; or paste one, or drop a file", {"p": self._pick}),
            _Keys("r  c", "fill at random; clear", {"r": tools.fill, "c": tools.clear}),
            _Keys("o  w", "open a pattern; save a pattern or a picture", files),
            _Keys(
                ":", "type a command, such as g 1e6 or fate; :? lists them", {":": self._command}
            ),
            _Keys("?", "show this help", {"?": self._help}, pauses=False),
            _Keys("q", "quit", commands(q="quit")),
        ]

    def run(self) -> None:
        while self._is_open:
            if not self._playing:
                self._handle(self._dialogs.wait(self._draw))
                continue
            self._draw()
            wait = min(max(self._due - time.monotonic(), 0), IDLE_SECONDS)
            if event := self._screen.read(wait):
                self._handle(event)
            elif time.monotonic() >= self._due:
                self._play_frame()

    def _draw(self, footer: str = "", preview: Moment | None = None) -> None:
        height, width = self._screen.size
        moment, heat = preview or self.editor.now, self._heat and not preview
        self._canvas.lay_out(moment.board, max(height - 3, 1), width)
        if self._screen.has_events:  # It would be out of date at once.
            return
        rows = self._canvas.draw(moment, heat, cursor=not (self._playing or self._heat or preview))
        footer = footer or self._message or (self.editor.why_no_births() if heat else "") or _HINTS
        status, notes = (
            wrapped(self.editor.status(), width),
            wrapped(footer, width),
        )
        below = [
            *([(line, "")] for line in status),
            self._state(),
            *([(line, "")] for line in notes),
        ]
        # A long message covers the foot of the board, which stays where it is.
        self._screen.draw([*rows[: max(height - len(below), 1)], *below])

    def _state(self) -> Pieces:
        pace = f"{'playing' if self._playing else 'paused'} {_SPEEDS[self._speed]}/s"
        if self._heat:
            since = self.editor.now.births.since
            return [(f"{pace}  births from generation {since}:", ""), *legend(with_letters=False)]
        place = f"{pace}  row {self.cursor[0]} column {self.cursor[1]}"
        return [(wrapped(place + _MORE_HINTS, self._screen.size[1])[0], "")]

    def _handle(self, event: Event) -> None:
        self._message = ""
        match event:
            case Click():
                self._do(partial(self._tools.click, event), not event.action.startswith("wheel"))
            case Paste():
                self._do(partial(self._paste, event))
            case _ if event == CTRL_C:
                self._playing = False
                if self.may_drop_edits("Quit"):
                    raise KeyboardInterrupt
            case _:
                for keys in self._keys:
                    if action := keys.actions.get(event) or keys.actions.get(event.lower()):
                        self._do(action, keys.pauses)

    def _do(self, action: _Action, pauses: bool = True) -> None:
        self._playing = self._playing and not pauses
        with suppress(KeyboardInterrupt), self._screen.busy():
            self._message = attempt(action).text

    def _play_frame(self) -> None:
        speed, began = _SPEEDS[self._speed], time.monotonic()
        # Keep to the timetable, but do not hurry to make up for a slow frame.
        self._due = max(self._due + 1 / min(speed, _FRAMES_A_SECOND), began)
        count = min(max(speed // _FRAMES_A_SECOND, 1), self._stride)
        try:
            with suppress(KeyboardInterrupt), self._screen.busy(yields_to_any_key=True):
                self.editor.advance(count, _WORK_PER_FRAME, shortcuts=False)
        except (ValueError, MemoryError) as error:
            self._playing, self._message = False, f"Cannot go on: {describe(error)}"
        is_slow = time.monotonic() - began > _SLOW_FRAME_SECONDS
        self._stride = max(count // 2, 1) if is_slow else 2 * count
        if self.editor.now.is_settled:
            self._playing, self._message = False, "The world has settled."

    def _play_or_pause(self) -> None:
        self._playing, self._due = not self._playing, time.monotonic()

    def _change_speed(self, notches: int) -> None:
        self._speed = min(max(self._speed + notches, 0), len(_SPEEDS) - 1)
        self._due = time.monotonic()

    def _move_cursor(self, down: int, right: int) -> None:
        if self._playing:
            self._canvas.pan(down, right)
        else:
            self._canvas.move_cursor(self.editor.board, down, right)

    def _help(self) -> None:
        self.show(["Keys", "", *(f"  {keys.label:11}{keys.summary}" for keys in self._keys)])

    def _command(self) -> Reply:
        return self._type_command(":", "")

    def _type_command(self, prompt: str, name: str, if_cancelled: str = "") -> Reply:
        text = self._dialogs.type_text(prompt)
        return obey(self, f"{name} {text}".strip()) if text else Reply(if_cancelled)

    def _pick(self) -> str | None:
        chosen = self._tools.pick()
        return place(self, *chosen) if chosen else None

    def _paste(self, paste: Paste) -> str | None:
        with collected_warnings() as notes:
            board = pasted_pattern(paste).board
        if board.rule != self.editor.board.rule:
            notes.append(f"It is meant for {board.rule}; `:r {board.rule}` changes the rule.")
        return self.hold(Plane(board), "\n".join(notes))

    # What the commands ask of a frontend.

    @property
    def cursor(self) -> Cell:
        return self._canvas.cursor

    def confirm(self, question: str) -> bool:
        return self._dialogs.ask(f"{question} y/n") in ("y", "Y")

    def may_drop_edits(self, action: str) -> bool:
        question = f"Your edits are not saved. {action} anyway? y/n"
        # Ctrl-C twice must always be a way out.
        yes = ("y", "Y", CTRL_C) if action == "Quit" else ("y", "Y")
        return not self.editor.has_unsaved_edits or self._dialogs.ask(question) in yes

    def hold(self, shape: Board, note: str = "") -> str | None:
        if not shape:
            return "That pattern has no live cells."
        chosen = self._tools.choose_place(shape, note)
        return place(self, *chosen) if chosen else None

    def automate(self) -> None:
        self._play_or_pause()

    def show(self, lines: list[str]) -> None:
        self._dialogs.show([*lines, "", "Press any key to go on."])

    def show_births(self) -> None:
        self._heat = not self._heat

    def show_neighbours(self) -> None:
        lines = neighbours_page(self.editor.board, self._canvas.view)
        self.show([re.sub("\x1b.*?m", "", line) for line in lines])  # Its marks serve for colours.

    def steer(self, how: str) -> None:
        steer(self._canvas.view, self._canvas.window, how)

    def refit(self) -> None:
        self._canvas.view.refit()

    def close(self) -> None:
        self._is_open = False
