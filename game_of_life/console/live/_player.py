"""The live view: a sandbox that plays full screen, steered by single keys and the mouse."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment
from game_of_life.console._view import DIRECTIONS
from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._dialogs import IDLE_SECONDS, Dialogs
from game_of_life.console.live._screen import Click, Screen
from game_of_life.console.live._tools import ARROWS, Tools
from game_of_life.display.heat import legend
from game_of_life.display.messages import describe
from game_of_life.display.terminal import Pieces
from game_of_life.formats import Pattern
from game_of_life.sandbox import Sandbox

_FRAMES_A_SECOND: Final = 30
# In generations a second. Above the frame rate, a frame takes several generations.
_SPEEDS: Final = (1, 2, 5, 10, *(_FRAMES_A_SECOND * 2**power for power in range(11)))
_WORK_PER_FRAME: Final = 30_000
_WORK_TO_GO_BACK: Final = 200_000
_HINTS: Final = "space play  n step  b back  t draw  p place  r random  +- zoom  ? help  q quit"
_MORE_HINTS: Final = "[ ] speed  hjkl pan  f fit  s heat  w save"
_PANS: Final = {
    **dict(zip("kjhl", DIRECTIONS.values(), strict=True)),
    **{f"KEY_SHIFT_{name.upper()}": way for name, way in DIRECTIONS.items()},
}

_Action = Callable[[], str | None]  # It may return a message.


class _Keys(NamedTuple):
    label: str
    summary: str
    actions: Mapping[str, _Action]


class Player:
    def __init__(self, pattern: Pattern, screen: Screen, message: str = "") -> None:
        self._screen, self._message = screen, message
        self._sandbox, self._canvas = Sandbox(pattern.board), Canvas(pattern.board)
        self._dialogs = Dialogs(screen, self._draw)
        self._speed = _SPEEDS.index(_FRAMES_A_SECOND)
        self._tools = tools = Tools(pattern, self._sandbox, self._canvas, self._dialogs)
        self._open, self._playing, self._heat = True, False, False
        self._due = 0.0

        canvas = self._canvas
        moves = {key: partial(self._move_cursor, *way) for key, way in ARROWS.items()}
        pans = {key: partial(canvas.pan, *way) for key, way in _PANS.items()}
        zoom_in, zoom_out = partial(canvas.zoom_by, -1), partial(canvas.zoom_by, 1)
        slower, faster = partial(self._change_speed, -1), partial(self._change_speed, 1)
        draw, place, clear, save = (
            partial(self._paused, tool)
            for tool in (tools.toggle, tools.place, tools.clear, tools.save)
        )
        step, back = partial(self._paused, self._sandbox.advance), partial(self._paused, self._back)
        self._keys = [
            _Keys("space", "play or pause", {" ": self._play_or_pause}),
            _Keys("n  b", "step; go back a step or an edit", {"n": step, "b": back}),
            _Keys("[  ]", "slower; faster", {"[": slower, "]": faster}),
            _Keys("arrows", "move the cursor", moves),
            _Keys("t  Enter", "toggle a cell; or click and drag", {"t": draw, "KEY_ENTER": draw}),
            _Keys("h j k l", "pan; so do Shift and the arrows", pans),
            _Keys("+  -", "zoom; so does the wheel", {"+": zoom_in, "=": zoom_in, "-": zoom_out}),
            _Keys("f", "fit the pattern, and follow it", {"f": canvas.view.fit}),
            _Keys("s", "show or hide the heat map of births", {"s": self._switch_heat}),
            _Keys("p", "pick a named pattern and place it", {"p": place}),
            _Keys("r  c", "fill at random; clear", {"r": tools.fill, "c": clear}),
            _Keys("w", "save as .rle, .cells, .lif or .mc", {"w": save}),
            _Keys("?", "show this help", {"?": self._help}),
            _Keys("q", "quit", {"q": self._quit}),
        ]

    def run(self) -> None:
        while self._open:
            if not self._playing:
                self._handle(self._dialogs.wait(self._draw))
                continue
            self._draw()
            wait = min(max(self._due - time.monotonic(), 0), IDLE_SECONDS)
            # Take every waiting key, so that a held one cannot pile up behind slow frames.
            while self._open and (event := self._screen.read(wait)):
                self._handle(event)
                wait = 0
            if self._playing and time.monotonic() >= self._due:
                self._attempt(self._play_frame)

    def _draw(self, footer: str = "", preview: Moment | None = None) -> None:
        height, width = self._screen.size
        rows = self._canvas.draw(
            preview or self._sandbox.now,
            (max(height - 3, 1), width),
            heat=self._heat and not preview,
            cursor=not (self._playing or self._heat or preview),
        )
        footer = footer or self._message or _HINTS
        self._screen.draw([*rows, [(self._sandbox.status(), "")], self._state(), [(footer, "")]])

    def _state(self) -> Pieces:
        pace = f"{'playing' if self._playing else 'paused'} {_SPEEDS[self._speed]}/s"
        if self._heat:
            since = self._sandbox.now.births.since
            return [(f"{pace}  births from generation {since}:", ""), *legend(with_letters=False)]
        row, col = self._canvas.cursor
        return [(f"{pace}  row {row} column {col}  {_MORE_HINTS}", "")]

    def _handle(self, event: str | Click) -> None:
        self._message = ""
        if isinstance(event, Click):
            self._playing = self._playing and event.action.startswith("wheel")
            self._attempt(partial(self._tools.click, event))
            return
        for keys in self._keys:
            if action := keys.actions.get(event) or keys.actions.get(event.lower()):
                self._attempt(action)

    def _attempt(self, action: _Action) -> None:
        try:
            self._message = action() or self._message
        except (ValueError, OSError) as error:
            self._playing, self._message = False, f"Cannot do that: {describe(error)}"

    def _play_frame(self) -> None:
        speed = _SPEEDS[self._speed]
        # Keep to the timetable, but do not hurry to make up for a slow frame.
        self._due = max(self._due + 1 / min(speed, _FRAMES_A_SECOND), time.monotonic())
        self._sandbox.advance(max(speed // _FRAMES_A_SECOND, 1), _WORK_PER_FRAME)
        if self._sandbox.now.is_settled:
            self._playing, self._message = False, "The world has settled."

    def _play_or_pause(self) -> None:
        self._playing, self._due = not self._playing, time.monotonic()

    def _paused(self, action: _Action) -> str | None:
        self._playing = False
        return action()

    def _back(self) -> str:
        undone = self._sandbox.back(1, patience=_WORK_TO_GO_BACK)
        return "" if undone else "The history goes back no further."

    def _change_speed(self, notches: int) -> None:
        self._speed = min(max(self._speed + notches, 0), len(_SPEEDS) - 1)
        self._due = time.monotonic()

    def _switch_heat(self) -> None:
        self._heat = not self._heat

    def _move_cursor(self, down: int, right: int) -> None:
        if self._playing:
            self._canvas.pan(down, right)
        else:
            self._canvas.move_cursor(self._sandbox.board, down, right)

    def _help(self) -> None:
        lines = [f"  {keys.label:11}{keys.summary}" for keys in self._keys]
        self._dialogs.show(["Keys", "", *lines, "", "Press any key to go on."])

    def _quit(self) -> None:
        self._playing = False
        question = "Your drawing is not saved. Quit anyway?"
        if not self._tools.unsaved or self._dialogs.confirm(question):
            self._open = False
