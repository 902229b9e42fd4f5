"""The live view's ways to change the board and to save it. Each may return a message."""

import os
from dataclasses import replace
from typing import Final

from game_of_life.console._view import DIRECTIONS
from game_of_life.console.live._canvas import Canvas
from game_of_life.console.live._dialogs import Dialogs
from game_of_life.console.live._screen import Click
from game_of_life.display.messages import collected_warnings
from game_of_life.display.terminal import printable
from game_of_life.engine import Grid, Plane
from game_of_life.formats import Pattern, save
from game_of_life.patterns import named
from game_of_life.sandbox import Sandbox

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
        self._sandbox.edit(self._sandbox.board ^ [self._canvas.cursor])
        self.unsaved = True
        return ""

    def click(self, click: Click) -> str:
        cell = self._canvas.cell_at(click.y, click.x)
        if cell is None or not self._sandbox.board.covers(cell):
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
        box = board.edges or self._canvas.window.cells
        if not board.edges:
            if max(box.height, box.width) > _MAX_SOUP_SIDE:
                raise ValueError(
                    f"the window is past the limit of {_MAX_SOUP_SIDE} a side; zoom in"
                )
            self._canvas.view.following = False
        soup = Plane(Grid.random(box.height, box.width)).moved(box.top, box.left)
        self._sandbox.edit((board - board.cropped(box)) | soup)

    def clear(self) -> str:
        self._sandbox.edit(self._sandbox.board - self._sandbox.board)
        return "Cleared. Press b to undo."

    def place(self) -> None:
        if not (name := self._dialogs.pick_pattern()):
            return
        canvas, now = self._canvas, self._sandbox.now
        canvas.view.following = False
        shape = named(name).board
        while box := shape.bounds:
            corner = canvas.cursor[0] - box.height // 2, canvas.cursor[1] - box.width // 2
            board, _ = self._sandbox.with_placed(shape, corner)
            hints = "arrows move  r rotate  m mirror  Enter place  Escape cancel"
            match self._dialogs.ask(hints, replace(now, board=board, born=board - now.board)):
                case "KEY_ENTER" | " " | "p":
                    self._sandbox.edit(board)
                    self.unsaved = True
                    return
                case "KEY_ESCAPE" | "q":
                    return
                case "r":
                    shape = shape.turned()
                case "m":
                    shape = shape.flipped()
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
