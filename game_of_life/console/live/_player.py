"""The live view's loop: draw, take keys and clicks, and step while it is playing."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment
from game_of_life.console._glyphs import births_legend
from game_of_life.console._pages import neighbours_page
from game_of_life.console._view import change_view
from game_of_life.console.live._canvas import ARROWS, PANS, ZOOMS, Canvas
from game_of_life.console.live._dialogs import IDLE_SECONDS, Dialogs
from game_of_life.console.live._keyboard import Click, Event, Paste
from game_of_life.console.live._moving import Mover
from game_of_life.console.live._screen import CTRL_C, Screen
from game_of_life.console.live._tools import Tools, pasted_pattern
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.display.terminal import Pieces, wrapped
from game_of_life.editor.commands import attempt, run_command
from game_of_life.editor.editor import Editor
from game_of_life.editor.frontend import Reply
from game_of_life.engine import Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern

LINES_BELOW_BOARD: Final = 3

_FRAMES_A_SECOND: Final = 30
# In generations a second. Above the frame rate, a frame takes several generations.
_SPEEDS: Final = (1, 2, 5, 10, *(_FRAMES_A_SECOND * 2**power for power in range(11)))
_WORK_PER_FRAME: Final = 30_000  # About a frame's time, in the units of Board.cost.
_SLOW_FRAME_SECONDS: Final = 0.15
_HINTS: Final = "space {}  n step  b back  t draw  p place  e how it ends  ? help  q quit"
_MORE_HINTS: Final = (  # As many are shown as there is room for.
    *("v select", "r random", "+- zoom", "[ ] speed", "a ages"),
    *(": command", "f fit", "s heat", "w save"),
)

_Action = Callable[[], Reply | str | None]  # It may return a message.


class _Keys(NamedTuple):
    label: str
    summary: str
    actions: Mapping[str, _Action]
    pauses: bool = True


class Player:
    placing_erases = False

    def __init__(self, pattern: Pattern, screen: Screen, message: str = "") -> None:
        self.editor = Editor(pattern)
        self._screen = screen
        self._canvas = Canvas(pattern.board)
        self._dialogs = Dialogs(screen, self._draw)
        self._tools = Tools(self.editor, self._canvas)
        self._mover = Mover(self.editor, self._canvas, self._dialogs)
        self._keys = self._table_of_keys()

        self._message = f"{message}\n{_HINTS.format('play')}"
        self._is_open, self._playing, self._heat = True, False, False
        self._speed = _SPEEDS.index(_FRAMES_A_SECOND)
        self._max_steps = 1  # For one frame. It grows for as long as frames are quick.
        self._next_frame_at = 0.0

    def _table_of_keys(self) -> list[_Keys]:
        def commands(**lines: str) -> dict[str, _Action]:
            return {key: partial(run_command, self, line) for key, line in lines.items()}

        canvas, tools = self._canvas, self._tools
        moves = {key: partial(self._move_cursor, *way) for key, way in ARROWS.items()}
        pans = {key: partial(canvas.pan, *way) for key, way in PANS.items()}
        zooms = {key: partial(canvas.zoom_by, levels) for key, levels in ZOOMS.items()}
        speeds = {"[": partial(self._change_speed, -1), "]": partial(self._change_speed, 1)}
        toggles = {"t": tools.toggle, "KEY_ENTER": tools.toggle}
        colours: dict[str, _Action] = {"a": canvas.toggle_ages, "s": self.show_births}
        files = {
            "o": partial(self._type_command, "Open (Escape cancels): ", "open"),
            "w": partial(self._type_command, "Save as (Escape cancels): ", "write", "Not saved."),
        }
        command = {":": partial(self._type_command, ":", "")}
        return [
            _Keys("space", "play or pause", {" ": self._play_or_pause}, pauses=False),
            _Keys("n  b  y", "step; go back a step or an edit; redo", commands(n="", b="b", y="y")),
            _Keys("[  ]", "slower; faster", speeds, pauses=False),
            _Keys("e", "find out how the pattern ends", commands(e="fate")),
            _Keys("arrows", "move the cursor", moves, pauses=False),
            _Keys("t  Enter", "toggle a cell; or click and drag", toggles),
            _Keys("h j k l", "pan; in most terminals, so do Shift and arrows", pans, pauses=False),
            _Keys("+  -", "zoom; so does the wheel", zooms, pauses=False),
            _Keys("f", "fit the pattern, and follow it", {"f": canvas.view.fit}, pauses=False),
            _Keys("a  s", "colour cells by age; show the map of births", colours, pauses=False),
            _Keys("p", "place a named pattern; or paste, or drop a file", {"p": self._mover.pick}),
            _Keys("v", "select a rectangle, to move, copy or erase", {"v": self._mover.select}),
            _Keys("r  c", "fill at random; clear", {"r": tools.fill, "c": tools.clear}),
            _Keys("o  w", "open a pattern; save a pattern or a picture", files),
            _Keys(":", "type a command, such as g 1e6; :? lists them", command),
            _Keys("?", "show this help", {"?": self._help}, pauses=False),
            _Keys("q", "quit", commands(q="quit")),
        ]

    def run(self) -> None:
        while self._is_open:
            if not self._playing:
                self._handle(self._dialogs.wait(self._draw))
                continue
            self._draw()
            wait = min(max(self._next_frame_at - time.monotonic(), 0), IDLE_SECONDS)
            if event := self._screen.read(wait):
                self._handle(event)
            elif time.monotonic() >= self._next_frame_at:
                self._play_frame()

    def _draw(self, footer: str = "", preview: Moment | None = None) -> None:
        height, width = self._screen.size
        moment = preview or self.editor.now
        self._canvas.lay_out(moment.board, max(height - LINES_BELOW_BOARD, 1), width)
        self._canvas.update_ages(self.editor.now)
        if self._screen.has_events:  # It would be out of date at once.
            return
        if preview:
            rows = self._canvas.draw_preview(preview)
        else:
            rows = self._canvas.draw(moment, self._heat, cursor=not self._playing)

        below = [[(line, "")] for line in wrapped(self.editor.status(), width)]
        below.append(self._state_line(width))
        below += [[(line, "")] for line in wrapped(footer or self._footer(), width)]
        # A long message covers the bottom of the board, which stays where it is.
        self._screen.draw([*rows[: max(height - len(below), 1)], *below])

    def _state_line(self, width: int) -> Pieces:
        line = f"{'playing' if self._playing else 'paused'} {_SPEEDS[self._speed]}/s"
        if self._heat:
            line += f"  births from generation {self.editor.now.births.since}:"
            return [(line, ""), *births_legend(with_letters=False)]
        line += f"  row {self.cursor[0]} column {self.cursor[1]}"
        for hint in _MORE_HINTS:
            if len(f"{line}  {hint}") <= width:
                line += f"  {hint}"
        return [(line, "")]

    def _footer(self) -> str:
        if self._message:
            return self._message
        if self._heat and (reason := self.editor.why_no_births()):
            return reason
        return _HINTS.format("pause" if self._playing else "play")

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
        # Keep a steady rate, but do not speed up after a slow frame.
        self._next_frame_at = max(self._next_frame_at + 1 / min(speed, _FRAMES_A_SECOND), began)
        count = min(max(speed // _FRAMES_A_SECOND, 1), self._max_steps)
        try:
            with suppress(KeyboardInterrupt), self._screen.busy(any_key_stops=True):
                self.editor.advance(count, _WORK_PER_FRAME, shortcuts=False)
                self._canvas.update_ages(self.editor.now, is_next_frame=True)
        except (ValueError, MemoryError) as error:
            self._playing, self._message = False, f"Cannot go on: {describe(error)}"
        is_slow = time.monotonic() - began > _SLOW_FRAME_SECONDS
        self._max_steps = max(count // 2, 1) if is_slow else 2 * count
        if self.editor.now.is_settled:
            self._playing, self._message = False, "The world has settled."

    def _play_or_pause(self) -> None:
        self._playing, self._next_frame_at = not self._playing, time.monotonic()

    def _change_speed(self, notches: int) -> None:
        self._speed = min(max(self._speed + notches, 0), len(_SPEEDS) - 1)
        self._next_frame_at = time.monotonic()

    def _move_cursor(self, down: int, right: int) -> None:
        if self._playing:
            self._canvas.pan(down, right)
        else:
            self._canvas.move_cursor(self.editor.board, down, right)

    def _help(self) -> None:
        self.show(["Keys", "", *(f"  {keys.label:11}{keys.summary}" for keys in self._keys), ""])

    def _type_command(self, prompt: str, name: str, if_cancelled: str = "") -> Reply:
        text = self._dialogs.type_text(prompt)
        return run_command(self, f"{name} {text}".strip()) if text else Reply(if_cancelled)

    def _paste(self, paste: Paste) -> str | None:
        with collected_warnings() as notes:
            board = pasted_pattern(paste).board
        if board.rule != self.editor.board.rule:
            notes.append(f"It is meant for {board.rule}; `:r {board.rule}` changes the rule.")
        return self._mover.place_by_hand(Plane(board), "\n".join(notes))

    # The methods of `Frontend`, which the commands call.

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

    def place_by_hand(self, shape: Plane) -> str:
        return self._mover.place_by_hand(shape)

    def automate(self) -> None:
        self._play_or_pause()

    def show(self, lines: list[str]) -> None:
        self._dialogs.show([*lines, "Press any key to go on."])

    def show_births(self) -> None:
        self._heat = not self._heat

    def show_neighbours(self) -> None:
        lines = neighbours_page(self.editor.board, self._canvas.view)
        # Remove the colours. The marks +, - and * say the same.
        self.show([re.sub("\x1b.*?m", "", line) for line in lines])

    def change_view(self, how: str) -> None:
        change_view(self._canvas.view, self._canvas.window, how)

    def refit(self) -> None:
        self._canvas.view.refit()

    def close(self) -> None:
        self._is_open = False
