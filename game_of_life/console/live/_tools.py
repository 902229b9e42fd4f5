"""The live view's ways to change the board by hand. Each may return a message."""

import os
import re
from dataclasses import replace
from typing import Final, NamedTuple
from urllib.parse import unquote

from game_of_life.console._view import DIRECTIONS
from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._dialogs import CANCELS, Dialogs
from game_of_life.console.live._keyboard import Click, Paste
from game_of_life.editor.editor import Editor
from game_of_life.editor.reshaping import placed
from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern, PatternError, load, loads
from game_of_life.patterns import named

ARROWS: Final = {f"KEY_{name.upper()}": way for name, way in DIRECTIONS.items()}
_MAX_SOUP_SIDE: Final = 2048


class _Pick(NamedTuple):
    name: str
    shape: Board  # As it was turned.
    cursor: Cell


class Tools:
    def __init__(self, editor: Editor, canvas: Canvas, dialogs: Dialogs) -> None:
        self._editor, self._canvas, self._dialogs = editor, canvas, dialogs
        # The last cell of the stroke in progress, and the board as that left it.
        self._stroke: tuple[Cell, Board] | None = None
        self._last_pick = _Pick("", Plane(), (0, 0))

    def toggle(self) -> str:
        view = self._canvas.view
        if view.zoom:
            self._canvas.zoom_by(-view.zoom)
            return "Zoomed in to draw. Press f to see it all again."
        view.following = False
        self._editor.edit(self._editor.board ^ [self._canvas.cursor])
        return ""

    def click(self, click: Click) -> str:
        editor, cell = self._editor, self._canvas.cell_at(click.y, click.x)
        if click.action != "drag":
            self._stroke = None
        if cell is None or not editor.board.covers(cell):
            return ""
        self._canvas.cursor = cell
        if click.action.startswith("wheel"):
            self._canvas.zoom_by(-1 if click.action == "wheel_up" else 1)
        elif click.action == "press":
            if message := self.toggle():
                return message
            self._stroke = cell, editor.board
        elif self._stroke and self._stroke[1] is editor.board:
            # A stroke draws or erases throughout, as its first cell decided.
            last, board = self._stroke
            line = _line(last, cell)
            editor.edit(board | line if board[last] else board - line, amend=True)
            self._stroke = cell, editor.board
        return ""

    def fill(self) -> None:
        """Fill a whole grid at random; or on the plane, the window."""
        board = self._editor.board
        box = board.edges or self._canvas.window.cells
        if not board.edges:
            if max(box.height, box.width) > _MAX_SOUP_SIDE:
                raise ValueError(
                    f"the window is past the limit of {_MAX_SOUP_SIDE} a side; zoom in"
                )
            self._canvas.view.following = False
        grid = Grid.random(box.height, box.width)
        soup = grid if board.edges else Plane(grid).moved(box.top, box.left)
        self._editor.edit((board - board.cropped(box)) | soup)

    def clear(self) -> str:
        self._editor.edit(self._editor.board.cleared())
        return "Cleared. Press b to undo."

    def pick(self) -> tuple[Board, Cell] | None:
        """Choose a named pattern and its place. The last one comes back just as it was let go."""
        canvas, last = self._canvas, self._last_pick
        if not (name := self._dialogs.pick_pattern(last.name)):
            return None
        if name == last.name and self._editor.board.covers(last.cursor):
            canvas.show_cursor_at(last.cursor)
        chosen = self.choose_place(last.shape if name == last.name else named(name).board)
        if chosen:
            self._last_pick = _Pick(name, chosen[0], canvas.cursor)
        return chosen

    def choose_place(self, shape: Board, note: str = "") -> tuple[Board, Cell] | None:
        """Show a shape at the cursor until it is let go. Return it, and its top-left corner."""
        canvas, now = self._canvas, self._editor.now
        canvas.view.following = False
        hints = f"{note}\narrows move  r rotate  m mirror  Enter place  Escape cancel"
        while box := shape.bounds:
            corner = canvas.cursor[0] - box.height // 2, canvas.cursor[1] - box.width // 2
            board, _ = placed(now.board, shape, corner)
            match self._dialogs.ask(hints, replace(now, board=board, born=board - now.board)):
                case "KEY_ENTER" | " " | "p":
                    return shape, corner
                case key if key in (*CANCELS, "q"):
                    break
                case "r":
                    shape = shape.turned()
                case "m":
                    shape = shape.flipped()
                case "+" | "=" | "-" as key:
                    canvas.zoom_by(1 if key == "-" else -1)
                case Click("press" | "drag", y, x):
                    canvas.cursor = canvas.cell_at(y, x) or canvas.cursor
                case str(key) if key in ARROWS:
                    canvas.move_cursor(now.board, *ARROWS[key])
        return None


def pasted_pattern(paste: Paste) -> Pattern:
    """Read a pattern's own text, or the path that a terminal types when a file is dropped on it."""
    text = (
        os.fsdecode(paste.data).strip()
        if len(paste.data) < 5000 and b"\0" not in paste.data
        else ""
    )
    bare = text.replace("'\\''", "\0").strip("'\"").replace("\0", "'")
    address = unquote(re.sub("^file://(localhost)?", "", bare))
    for path in map(os.path.expanduser, (text, bare, re.sub(r"\\(.)", r"\1", bare), address)):
        if os.path.isfile(path):
            return load(os.path.abspath(path))
    try:
        return loads(paste.data)
    except PatternError as error:
        raise ValueError(f"the paste is no pattern and no file's path ({error})") from None


def _line(start: Cell, end: Cell) -> list[Cell]:
    """Join two cells, since the mouse reports only some of those that it crosses."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right), 1)
    shares = (step / steps for step in range(steps + 1))
    return [(start[0] + round(down * share), start[1] + round(right * share)) for share in shares]
