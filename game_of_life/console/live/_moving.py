"""Select a rectangle, and move a pattern to its place. Each shows a preview and waits for keys."""

from dataclasses import replace
from typing import Final, NamedTuple

from game_of_life.console.live._canvas import ARROWS, PANS, ZOOMS, Canvas
from game_of_life.console.live._dialogs import CANCELS, Dialogs
from game_of_life.console.live._keyboard import Click, Event
from game_of_life.editor.editor import Editor
from game_of_life.editor.stamp import Stamp
from game_of_life.engine import Board, Bounds, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.patterns import named

_SELECTING: Final = "arrows or drag select  Enter move  c copy  e erase  Escape cancel"
_PLACING: Final = "arrows move  r rotate  m mirror  n b phase {}  Enter place  Escape cancel"


class _Held(NamedTuple):
    """A pattern on the cursor, whose cell (0, 0) is under it."""

    start: Plane
    phase: int = 0  # Steps from the start. A spaceship moves with them, and so stays on its path.

    @classmethod
    def centred(cls, shape: Plane, phase: int = 0) -> "_Held":
        row, col = _middle(shape.bounds or Bounds(0, 0, 0, 0))
        return cls(shape.moved(-row, -col), phase)


class Mover:
    def __init__(self, editor: Editor, canvas: Canvas, dialogs: Dialogs) -> None:
        self._editor, self._canvas, self._dialogs = editor, canvas, dialogs
        self._last_name = ""  # The last pattern that was picked, and how and where it was placed.
        self._last_held, self._last_cursor = _Held(Plane()), (0, 0)

    def select(self) -> str:
        """Let a person select a rectangle, then erase it, or move it or a copy of it."""
        editor, canvas = self._editor, self._canvas
        key, box = self._choose_rectangle()
        if key in ("e", "KEY_DELETE", "KEY_BACKSPACE"):
            return editor.erase(box)
        if key not in ("KEY_ENTER", "c"):
            return ""
        cells = editor.copy(box).cells
        canvas.show_cursor_at(_middle(cells.bounds or box))  # So that they start where they are.
        onto = editor.board if key == "c" else editor.board - cells
        return self._place(self._choose_place(_Held.centred(cells), onto), onto)

    def pick(self) -> str:
        """Place a named pattern. The last one comes back just as it was placed."""
        board = self._editor.board
        if not (name := self._dialogs.pick_pattern(self._last_name)):
            return ""
        start = _Held.centred(Plane(named(name).board))
        if name == self._last_name:
            start = self._last_held
            if board.covers(self._last_cursor):
                self._canvas.show_cursor_at(self._last_cursor)
        if held := self._choose_place(start, board):
            self._last_name, self._last_held, self._last_cursor = name, held, self._canvas.cursor
        return self._place(held, board)

    def place_by_hand(self, shape: Plane, note: str = "") -> str:
        if not shape:
            return "That pattern has no live cells."
        board = self._editor.board
        return self._place(self._choose_place(_Held.centred(shape), board, note), board)

    def _choose_rectangle(self) -> tuple[str, Bounds]:
        """Return the key that ended the selecting, and the rectangle."""
        canvas = self._canvas
        canvas.view.following = False
        canvas.anchor = canvas.cursor
        try:
            while True:
                event = self._dialogs.ask(_SELECTING)
                if event in ("KEY_ENTER", "c", "e", "KEY_DELETE", "KEY_BACKSPACE", "q", *CANCELS):
                    return str(event), canvas.selection()
                self._move_cursor(event)
                if isinstance(event, Click) and event.action == "press":
                    canvas.anchor = canvas.cursor
        finally:
            canvas.anchor = None

    def _choose_place(self, held: _Held, onto: Board, note: str = "") -> _Held | None:
        """Show a pattern at the cursor until it is placed, or return None if that is cancelled."""
        self._canvas.view.following = False
        while True:
            stamp, corner = self._at_cursor(held)
            board, _ = stamp.placed_on(onto, corner)
            preview = replace(self._editor.now, board=board, born=board - onto)
            match self._dialogs.ask(f"{note}\n{_PLACING.format(held.phase)}", preview):
                case "KEY_ENTER" | " " | "p":
                    return held
                case key if key in (*CANCELS, "q"):
                    return None
                case "r":
                    held = _Held.centred(held.start.turned(), held.phase)
                case "m":
                    held = _Held.centred(held.start.flipped(), held.phase)
                case "n":
                    held = held._replace(phase=held.phase + 1)
                case "b":
                    held = held._replace(phase=max(held.phase - 1, 0))
                case event:
                    self._move_cursor(event)

    def _place(self, held: _Held | None, onto: Board) -> str:
        if held is None:
            return ""
        return self._editor.place(*self._at_cursor(held), onto=onto)

    def _at_cursor(self, held: _Held) -> tuple[Stamp, Cell]:
        """Return the held cells in their phase, and where their top-left corner is on the board."""
        cells = held.start.with_rule(self._editor.board.rule).step(held.phase)
        box = (cells.bounds or Bounds(0, 0, 0, 0)).moved(*self._canvas.cursor)
        return Stamp(cells), (box.top, box.left)

    def _move_cursor(self, event: Event) -> None:
        canvas = self._canvas
        match event:
            case Click("press" | "drag", y, x):
                canvas.cursor = canvas.cell_at(y, x) or canvas.cursor
            case str(key) if key in ARROWS:
                canvas.move_cursor(self._editor.board, *ARROWS[key])
            case str(key) if key in PANS:
                canvas.pan(*PANS[key])
            case str(key) if key in ZOOMS:
                canvas.zoom_by(ZOOMS[key])


def _middle(box: Bounds) -> Cell:
    return box.top + box.height // 2, box.left + box.width // 2
