"""The live view's picture of the board, with the cursor, the selection and a held pattern."""

import re
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment
from game_of_life.console._glyphs import ORANGE, draw_ages, draw_births, draw_cells, glyph_lines
from game_of_life.console._view import DIRECTIONS, View, Window, glyph_size
from game_of_life.display.terminal import (
    CURSOR,
    FAINT,
    Pieces,
    has_colour,
    prints_blocks,
    split_into_characters,
    with_height,
)
from game_of_life.editor.stamp import rectangle_between
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell
from game_of_life.globals import DEAD
from game_of_life.pictures.ages import Ages

# The keys that move the cursor or the window, each with its direction as (down, right).
ARROWS: Final = {
    "KEY_UP": DIRECTIONS["up"],
    "KEY_DOWN": DIRECTIONS["down"],
    "KEY_LEFT": DIRECTIONS["left"],
    "KEY_RIGHT": DIRECTIONS["right"],
}
PANS: Final = {
    "k": DIRECTIONS["up"],
    "j": DIRECTIONS["down"],
    "h": DIRECTIONS["left"],
    "l": DIRECTIONS["right"],
    # These are blessed's names for Shift with an arrow.
    "KEY_SUP": DIRECTIONS["up"],
    "KEY_SDOWN": DIRECTIONS["down"],
    "KEY_SLEFT": DIRECTIONS["left"],
    "KEY_SRIGHT": DIRECTIONS["right"],
}
ZOOMS: Final = {"+": -1, "=": -1, "-": 1}


class Preview(NamedTuple):
    """A board, and the cells of a pattern that is not yet placed on it."""

    board: Board
    held: Board


class Canvas:
    """Close up, a cell is two characters wide, so that it looks square."""

    def __init__(self, board: Board) -> None:
        self.view = View(cell_width=2)
        self.cursor: Cell = Window(board.frame or Bounds(0, 0, 0, 0), 0).middle
        self.anchor: Cell | None = None  # The corner of the selection that is opposite the cursor.
        self.window = Window(Bounds(*self.cursor, *self.cursor), 0)
        self._margin = (0, 0)  # The empty lines above the board, and the columns on its left.
        self._height = 1
        self._shows_ages = has_colour()
        self._ages = Ages.old(board)

    def lay_out(self, board: Board, height: int, width: int) -> None:
        """Choose the part of the board to show. Keys and clicks need this, as well as drawing."""
        self.window = self.view.window(board, height, width)
        self._keep_cursor_in_window(board)
        self._height = height
        spare_lines = height - self.window.glyphs.height
        spare_columns = width - self.window.glyphs.width * self.view.glyph_width()
        self._margin = spare_lines // 2, max(spare_columns, 0) // 2

    def toggle_ages(self) -> str:
        if not has_colour():
            return "Ages need colour, but this terminal has none, or NO_COLOR is set."
        self._shows_ages = not self._shows_ages
        return "Ages are on. New cells are orange, old ones are blue." if self._shows_ages else ""

    def update_ages(self, now: Moment, is_next_frame: bool = False) -> None:
        """Add 1 to the ages after a step or a frame. After any other change, start them again."""
        if not self._shows_ages or self._ages.board is now.board:
            return
        if is_next_frame or now.before is self._ages.board:
            self._ages = self._ages.followed_by(now.board)
        elif now.before is None:
            self._ages = Ages.old(now.board)
        else:
            self._ages = Ages.old(now.before).followed_by(now.board)

    def draw(self, moment: Moment, shows_births: bool, shows_cursor: bool) -> list[Pieces]:
        if self.anchor:
            rows = self._draw_cells(moment, Ages.old(moment.board))
            self._mark_selection(rows)
        elif shows_births:
            return self._centred(self._widened(draw_births(moment.births, self.window)))
        else:
            rows = self._draw_cells(moment, self._ages)
        if shows_cursor:
            self._mark_cursor(rows, moment.board)
        return self._centred(rows)

    def draw_preview(self, preview: Preview) -> list[Pieces]:
        board = preview.board | preview.held
        rows = self._draw_cells(Moment.of(board), Ages.old(board))
        self._mark_held(rows, preview.held)
        return self._centred(rows)

    def selection(self) -> Bounds:
        """Return the rectangle from the anchor to the cursor. It always covers whole glyphs."""
        box = rectangle_between(self.anchor or self.cursor, self.cursor)
        return Window.around(box, self.window.zoom).cells

    def cell_at(self, y: int, x: int) -> Cell | None:
        """Return the cell at a place on the screen. If there are several, return the top-left."""
        glyphs = self.window.glyphs
        top, left = self._margin
        row = glyphs.top + y - top
        col = glyphs.left + (x - left) // (1 if self.window.zoom else 2)
        if not glyphs.holds((row, col)):
            return None
        high, wide = glyph_size(self.window.zoom)
        return row * high, col * wide

    def move_cursor(self, board: Board, down: int, right: int, wrap: bool = False) -> None:
        """Move the cursor by one glyph. With `wrap`, it can cross the edge of the grid."""
        high, wide = glyph_size(self.view.zoom)
        row, col = self.cursor[0] + down * high, self.cursor[1] + right * wide
        if board.covers((row, col)):
            self.cursor = row, col
            if not self.window.cells.holds(self.cursor):
                self.view.pan(self.window, down * high, right * wide)
        elif wrap and board.edges:
            self.show_cursor_at((row % board.edges.height, col % board.edges.width))

    def show_cursor_at(self, cell: Cell) -> None:
        self.cursor = cell
        if not self.window.cells.holds(cell):
            self.view.look_at(cell)

    def pan(self, down: int, right: int) -> None:
        """Move the window and the cursor by a quarter of the window's size."""
        down *= max(self.window.cells.height // 4, 1)
        right *= max(self.window.cells.width // 4, 1)
        self.view.pan(self.window, down, right)
        self.cursor = self.cursor[0] + down, self.cursor[1] + right

    def zoom_by(self, levels: int) -> None:
        """Zoom out. If `levels` is negative, zoom in towards the cursor."""
        if levels < 0 and self.view.zoom > 0:
            self.view.look_at(self.cursor)
        self.view.zoom_by(levels)

    def _keep_cursor_in_window(self, board: Board) -> None:
        top, left, bottom, right = self.window.cells_on(board)
        row, col = self.cursor
        self.cursor = min(max(row, top), bottom), min(max(col, left), right)

    def _draw_cells(self, moment: Moment, ages: Ages) -> list[Pieces]:
        if self._shows_ages:
            return draw_ages(ages, self.window)
        return self._widened(draw_cells(moment, self.window), "██" if prints_blocks() else "##")

    def _widened(self, rows: list[Pieces], block: str = "") -> list[Pieces]:
        """Close up, make each glyph two characters wide. `block` replaces the letters, if given."""
        if self.window.zoom:
            return rows
        wide_rows = []
        for row in rows:
            wide_row = []
            for glyph, colour in row:
                if glyph == DEAD:
                    wide_row.append((". ", FAINT))
                else:
                    wide_row.append((block or f"{glyph} ", colour))
            wide_rows.append(wide_row)
        return wide_rows

    def _centred(self, rows: list[Pieces]) -> list[Pieces]:
        top, left = self._margin
        empty_rows: list[Pieces] = [[]] * top
        indented_rows = [[(" " * left, ""), *row] for row in rows]
        return with_height(empty_rows + indented_rows, self._height)

    # Each mark has its own shape as well as its own colour, so it also shows without colours.

    def _mark_cursor(self, rows: list[Pieces], board: Board) -> None:
        high, wide = glyph_size(self.window.zoom)
        y = self.cursor[0] // high - self.window.glyphs.top
        x = self.cursor[1] // wide - self.window.glyphs.left
        rows[y] = self._split_into_glyphs(rows[y])
        if self.window.zoom:
            rows[y][x] = "+", CURSOR
        elif self.cursor in board:
            rows[y][x] = self._marked_glyph(), CURSOR
        else:
            rows[y][x] = "[]", CURSOR

    def _mark_selection(self, rows: list[Pieces]) -> None:
        shown = self.window.glyphs
        selected = Window.around(self.selection(), self.window.zoom).glyphs
        visible = shown.overlap(selected) or selected
        ys, xs = visible.moved(-shown.top, -shown.left).spans()
        marked = self._marked_glyph()
        for y in ys:
            rows[y] = self._split_into_glyphs(rows[y])
            for x in xs:
                glyph, _ = rows[y][x]
                if glyph[0] in (DEAD, " "):
                    rows[y][x] = "/" * len(glyph), CURSOR
                else:
                    rows[y][x] = marked or glyph, CURSOR

    def _mark_held(self, rows: list[Pieces], held: Board) -> None:
        marked = self._marked_glyph()
        for y, line in enumerate(glyph_lines(held, self.window)):
            rows[y] = self._split_into_glyphs(rows[y])
            for live in re.finditer(f"[^{re.escape(DEAD)} ]", line):
                glyph, _ = rows[y][live.start()]
                rows[y][live.start()] = marked or glyph, ORANGE

    def _marked_glyph(self) -> str:
        """Return the glyph for marked live cells, or "" if they should keep their own glyph."""
        if self.window.zoom and has_colour():  # Their own glyph shows more detail.
            return ""
        return ("▓" if prints_blocks() else "@") * self.view.glyph_width()

    def _split_into_glyphs(self, row: Pieces) -> Pieces:
        """Return the row with exactly one glyph in each piece."""
        if self.window.zoom == 0:
            return row
        return split_into_characters(row)
