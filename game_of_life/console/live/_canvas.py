"""The live view's picture of the board, with the cursor that draws on it."""

from game_of_life.analysis.births import Moment
from game_of_life.console._glyphs import draw_births, draw_cells
from game_of_life.console._view import View, Window, glyph_size
from game_of_life.display.terminal import CURSOR, FAINT, Pieces, prints_blocks
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell
from game_of_life.globals import DEAD


class Canvas:
    """Close up, a cell is two characters wide, which makes it square."""

    def __init__(self, board: Board) -> None:
        self.view = View(cell_width=2)
        self.cursor: Cell = Window(board.frame or Bounds(0, 0, 0, 0), 0).middle
        self.window = Window(Bounds(*self.cursor, *self.cursor), 0)
        self._margin, self._height = (0, 0), 1

    def lay_out(self, board: Board, height: int, width: int) -> None:
        """Choose the window, which keys and clicks go by whether or not it is drawn."""
        self.window = self.view.window(board, height, width)
        self._keep_cursor_within(self.window.cells, board)
        glyphs, self._height = self.window.glyphs, height
        used = glyphs.width * self.view.glyph_width()
        self._margin = (height - glyphs.height) // 2, max(width - used, 0) // 2

    def draw(self, moment: Moment, heat: bool, cursor: bool) -> list[Pieces]:
        window, height, (top, left) = self.window, self._height, self._margin
        rows = draw_births(moment.births, window) if heat else draw_cells(moment, window)
        if window.zoom == 0:
            rows = _widened(rows, heat)
        if cursor:
            self._mark_cursor(rows)
        centred: list[Pieces] = [[]] * top + [[(" " * left, ""), *row] for row in rows]
        return (centred + [[]] * height)[:height]

    def cell_at(self, y: int, x: int) -> Cell | None:
        """Return the cell under a place on the screen, or its corner if it covers many."""
        box, (high, wide) = self.window.glyphs, glyph_size(self.window.zoom)
        row, col = y - self._margin[0], (x - self._margin[1]) // (1 if self.window.zoom else 2)
        if not (0 <= row < box.height and 0 <= col < box.width):
            return None
        return (box.top + row) * high, (box.left + col) * wide

    def move_cursor(self, board: Board, down: int, right: int) -> None:
        """Move by one glyph, and scroll if that leaves the window."""
        high, wide = glyph_size(self.view.zoom)
        cell = self.cursor[0] + down * high, self.cursor[1] + right * wide
        if board.covers(cell):
            self.cursor = cell
            if not self.window.shows(Bounds(*cell, *cell)):
                self.view.pan(self.window, down * high, right * wide)

    def show_cursor_at(self, cell: Cell) -> None:
        self.cursor = cell
        if not self.window.shows(Bounds(*cell, *cell)):
            self.view.look_at(cell)

    def pan(self, down: int, right: int) -> None:
        """Move by a quarter of the window, and take the cursor along."""
        down *= max(self.window.cells.height // 4, 1)
        right *= max(self.window.cells.width // 4, 1)
        self.view.pan(self.window, down, right)
        self.cursor = self.cursor[0] + down, self.cursor[1] + right

    def zoom_by(self, levels: int) -> None:
        """Zoom out, or zoom in on the cursor."""
        if levels < 0 < self.view.zoom:
            self.view.look_at(self.cursor)
        self.view.zoom_by(levels)

    def _keep_cursor_within(self, box: Bounds, board: Board) -> None:
        top, left, bottom, right = box
        if board.edges:
            bottom, right = min(bottom, board.edges.bottom), min(right, board.edges.right)
        self.cursor = min(max(self.cursor[0], top), bottom), min(max(self.cursor[1], left), right)

    def _mark_cursor(self, rows: list[Pieces]) -> None:
        """Mark it by shape as well as by colour, so that it shows under NO_COLOR too."""
        high, wide = glyph_size(self.window.zoom)
        y = self.cursor[0] // high - self.window.glyphs.top
        x = self.cursor[1] // wide - self.window.glyphs.left
        if self.window.zoom:
            rows[y] = [(glyph, colour) for text, colour in rows[y] for glyph in text]
            rows[y][x] = "+", CURSOR
        else:
            rows[y][x] = "[]" if rows[y][x][0].startswith(DEAD) else "<>", CURSOR


def _widened(rows: list[Pieces], heat: bool) -> list[Pieces]:
    block = "██" if prints_blocks() else "##"
    return [
        [
            (". ", FAINT) if glyph == DEAD else (f"{glyph} " if heat else block, colour)
            for glyph, colour in row
        ]
        for row in rows
    ]
