"""The live view's ways to change the board and to save it. Each may return a message."""

import os
from dataclasses import replace
from typing import Final

from game_of_life._terminal import printable
from game_of_life.console._canvas import Canvas
from game_of_life.console._dialogs import Dialogs
from game_of_life.console._errors import collected_warnings
from game_of_life.console._sandbox import Sandbox
from game_of_life.console._screen import Click
from game_of_life.console._steering import DIRECTIONS
from game_of_life.engine import Grid
from game_of_life.formats import Pattern, save
from game_of_life.patterns import Figure
from game_of_life.patterns._soup import soup
from game_of_life.world import World

__all__ = ["ARROWS", "Tools"]

ARROWS: Final = {f"KEY_{name.upper()}": way for name, way in DIRECTIONS.items()}
_MAX_SOUP_SIDE: Final = 2048


class Tools:
    def __init__(
        self, pattern: Pattern, sandbox: Sandbox, canvas: Canvas, dialogs: Dialogs
    ) -> None:
        self._pattern, self._sandbox = pattern, sandbox
        self._canvas, self._dialogs = canvas, dialogs
        self._stroke_draws: bool | None = None
        self.unsaved = False

    def toggle(self) -> str:
        view = self._canvas.view
        if view.zoom:
            self._canvas.zoom_by(-view.zoom)
            return "Zoomed in to draw. Press f to see it all again."
        view.following = False
        self._sandbox.toggle(self._canvas.cursor)
        self.unsaved = True
        return ""

    def click(self, click: Click) -> str:
        cell = self._canvas.cell_at(click.y, click.x)
        if cell is None or not self._sandbox.board._covers(cell):
            return ""
        self._canvas.cursor, is_dead = cell, cell not in self._sandbox.board
        if click.action.startswith("wheel"):
            self._canvas.zoom_by(-1 if click.action == "wheel_up" else 1)
            return ""
        if click.action == "press":
            # A stroke draws or erases throughout, as its first cell decides.
            self._stroke_draws = None if self._canvas.view.zoom else is_dead
            return self.toggle()
        return self.toggle() if self._stroke_draws == is_dead else ""

    def fill(self) -> None:
        """Fill a whole grid at random; or on the plane, the window."""
        board = self._sandbox.board
        box = board._frame() if isinstance(board, Grid) else self._canvas.window.cells
        if not isinstance(board, Grid):
            if max(box.height, box.width) > _MAX_SOUP_SIDE:
                raise ValueError(
                    f"the window is past the limit of {_MAX_SOUP_SIDE} a side; zoom in"
                )
            self._canvas.view.following = False
        self._sandbox.edit(board - board._with_strips(soup(box, 1)) | board._with_strips(soup(box)))

    def clear(self) -> str:
        self._sandbox.edit(self._sandbox.board - self._sandbox.board)
        return "Cleared. Press b to undo."

    def place(self) -> None:
        if not (name := self._dialogs.pick_pattern()):
            return
        canvas, now = self._canvas, self._sandbox.now
        canvas.view.following = False
        turns, flip = 0, False
        while True:
            figure, scratch = self._figure_at_cursor(name, turns, flip), World(now.board)
            scratch.add_life(figure)
            hints = "arrows move  r rotate  m mirror  Enter place  Escape cancel"
            match self._dialogs.ask(hints, replace(now, board=scratch._board, before=now.board)):
                case "KEY_ENTER" | " " | "p":
                    self._sandbox.add_life(figure)
                    self.unsaved = True
                    return
                case "KEY_ESCAPE" | "q":
                    return
                case "r":
                    turns += 1
                case "m":
                    turns, flip = -turns, not flip
                case Click("press" | "drag", y, x):
                    canvas.cursor = canvas.cell_at(y, x) or canvas.cursor
                case str(key) if key in ARROWS:
                    canvas.move_cursor(now.board, *ARROWS[key])

    def save(self) -> str:
        name = self._dialogs.type_text("Save as (Escape cancels): ")
        path = os.path.expanduser(name if os.path.splitext(name)[1] else f"{name}.rle")
        if not name or (os.path.exists(path) and not self._dialogs.confirm(f"Replace {path}?")):
            return "Not saved."
        with collected_warnings() as warnings:
            save(replace(self._pattern, board=self._sandbox.board), path)
        self.unsaved = False
        return " ".join([f"Saved {printable(path)}.", *warnings])

    def _figure_at_cursor(self, name: str, turns: int, flip: bool) -> Figure:
        (row, col), turned = self._canvas.cursor, Figure(name, 0, 0, turns=turns)
        top, left = row - turned.get_height() // 2, col - turned.get_width() // 2
        return Figure(name, top, left, turns=turns, flip=flip)
