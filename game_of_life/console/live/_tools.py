"""The live view's ways to change the board by hand. Each may return a message."""

import os
import re
from typing import Final
from urllib.parse import unquote

from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._keyboard import Click, Paste
from game_of_life.editor.editor import Editor
from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern, PatternError, load, loads

_MAX_SOUP_SIDE: Final = 2048
_MAX_PATH_BYTES: Final = 5000


class Tools:
    def __init__(self, editor: Editor, canvas: Canvas) -> None:
        self._editor, self._canvas = editor, canvas
        # The last cell of the stroke in progress, and the board as that left it.
        self._stroke: tuple[Cell, Board] | None = None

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


def pasted_pattern(paste: Paste) -> Pattern:
    """Read a pattern's own text, or the path that a terminal types when a file is dropped on it."""
    if len(paste.data) < _MAX_PATH_BYTES and b"\0" not in paste.data:
        for path in _possible_paths(os.fsdecode(paste.data).strip()):
            if os.path.isfile(path):
                return load(os.path.abspath(path))
    try:
        return loads(paste.data)
    except PatternError as error:
        raise ValueError(f"the paste is not a pattern or a file's path ({error})") from None


def _possible_paths(text: str) -> list[str]:
    """Terminals type a path as it is, in quotes, with backslashes, or as a file:// address."""
    # Within single quotes, a shell writes a quote as '\''.
    unquoted = text.replace("'\\''", "\0").strip("'\"").replace("\0", "'")
    unescaped = re.sub(r"\\(.)", r"\1", unquoted)
    address = unquote(re.sub("^file://(localhost)?", "", unquoted))
    return [os.path.expanduser(path) for path in (text, unquoted, unescaped, address)]


def _line(start: Cell, end: Cell) -> list[Cell]:
    """Join two cells, since the mouse reports only some of those that it crosses."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right), 1)
    shares = (step / steps for step in range(steps + 1))
    return [(start[0] + round(down * share), start[1] + round(right * share)) for share in shares]
