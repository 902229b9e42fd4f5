"""The live view's picture of the board, with the cursor that draws on it."""

from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.console._glyphs import draw_ages, draw_births, draw_cells
from game_of_life.console._view import DIRECTIONS, View, Window, glyph_size
from game_of_life.display.terminal import (
    CURSOR,
    FAINT,
    Pieces,
    has_colour,
    prints_blocks,
    with_height,
)
from game_of_life.editor.stamp import rectangle_between
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell
from game_of_life.globals import DEAD
from game_of_life.pictures.ages import Ages

_UP, _DOWN, _LEFT, _RIGHT = (DIRECTIONS[name] for name in ("up", "down", "left", "right"))

# The keys that move the cursor or the window. KEY_SUP is blessed's name for Shift with Up.
ARROWS: Final = {"KEY_UP": _UP, "KEY_DOWN": _DOWN, "KEY_LEFT": _LEFT, "KEY_RIGHT": _RIGHT}
_SHIFTED: Final = {"KEY_SUP": _UP, "KEY_SDOWN": _DOWN, "KEY_SLEFT": _LEFT, "KEY_SRIGHT": _RIGHT}
PANS: Final = {"k": _UP, "j": _DOWN, "h": _LEFT, "l": _RIGHT} | _SHIFTED
ZOOMS: Final = {"+": -1, "=": -1, "-": 1}


class Canvas:
    """Close up, a cell is two characters wide, which makes it square."""

    def __init__(self, board: Board) -> None:
        self.view = View(cell_width=2)
        self.cursor: Cell = Window(board.frame or Bounds(0, 0, 0, 0), 0).middle
        self.anchor: Cell | None = None  # While selecting, the corner opposite the cursor.
        self.window = Window(Bounds(*self.cursor, *self.cursor), 0)
        self._margin, self._height = (0, 0), 1
        self._shows_ages, self._ages = has_colour(), Ages.old(board)

    def lay_out(self, board: Board, height: int, width: int) -> None:
        """Choose the window, which keys and clicks need even if it is not drawn."""
        self.window = self.view.window(board, height, width)
        self._keep_cursor_within(self.window.cells, board)
        glyphs, self._height = self.window.glyphs, height
        used = glyphs.width * self.view.glyph_width()
        self._margin = (height - glyphs.height) // 2, max(width - used, 0) // 2

    def toggle_ages(self) -> str:
        if not has_colour():
            return "Ages need colour, and NO_COLOR has turned it off."
        self._shows_ages = not self._shows_ages
        return "Ages are on: from orange for newborn to blue for old." if self._shows_ages else ""

    def update_ages(self, now: Moment, is_next_frame: bool = False) -> None:
        """Follow a step, or a frame of many. After an edit, a jump or going back, start again."""
        if not self._shows_ages or self._ages.board is now.board:
            return
        if is_next_frame or now.before is self._ages.board:
            self._ages = self._ages.followed_by(now.board)
        elif now.before is None:
            self._ages = Ages.old(now.board)
        else:
            self._ages = Ages.old(now.before).followed_by(now.board)

    def draw(self, moment: Moment, heat: bool, cursor: bool) -> list[Pieces]:
        if self.anchor:
            rows = self._cells(moment, Ages.old(moment.board))
            self._mark_selection(rows)
        elif heat:
            return self._centred(self._widened(draw_births(moment.births, self.window)))
        else:
            rows = self._cells(moment, self._ages)
        if cursor:
            self._mark_cursor(rows, self.cursor in moment.board)
        return self._centred(rows)

    def draw_preview(self, moment: Moment) -> list[Pieces]:
        """Draw a pattern that is not yet placed. Its cells are the moment's `born`."""
        ages = Ages.old(moment.board - moment.born).followed_by(moment.board)
        return self._centred(self._cells(moment, ages))

    def selection(self) -> Bounds:
        """Return the cells under the glyphs from the anchor to the cursor."""
        box = rectangle_between(self.anchor or self.cursor, self.cursor)
        return Window.around(box, self.window.zoom).cells

    def cell_at(self, y: int, x: int) -> Cell | None:
        """Return the cell under a place on the screen, or its corner if it covers many."""
        box, (high, wide) = self.window.glyphs, glyph_size(self.window.zoom)
        top, left = self._margin
        row, col = y - top, (x - left) // (1 if self.window.zoom else 2)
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

    def _cells(self, moment: Moment, ages: Ages) -> list[Pieces]:
        if self._shows_ages:
            return draw_ages(ages, self.window)
        return self._widened(draw_cells(moment, self.window), "██" if prints_blocks() else "##")

    def _widened(self, rows: list[Pieces], block: str = "") -> list[Pieces]:
        """Close up, draw each live cell as a block; or with none, put a space after its letter."""
        if self.window.zoom:
            return rows
        return [
            [(". ", FAINT) if glyph == DEAD else (block or f"{glyph} ", ink) for glyph, ink in row]
            for row in rows
        ]

    def _centred(self, rows: list[Pieces]) -> list[Pieces]:
        top, left = self._margin
        centred: list[Pieces] = [[]] * top + [[(" " * left, ""), *row] for row in rows]
        return with_height(centred, self._height)

    # Both marks differ in shape as well as in colour, so that they show under NO_COLOR too.

    def _mark_cursor(self, rows: list[Pieces], is_alive: bool) -> None:
        high, wide = glyph_size(self.window.zoom)
        y = self.cursor[0] // high - self.window.glyphs.top
        x = self.cursor[1] // wide - self.window.glyphs.left
        rows[y] = self._one_piece_a_glyph(rows[y])
        if self.window.zoom:
            rows[y][x] = "+", CURSOR
        else:
            rows[y][x] = "<>" if is_alive else "[]", CURSOR

    def _mark_selection(self, rows: list[Pieces]) -> None:
        shown = self.window.glyphs
        selected = Window.around(self.selection(), self.window.zoom).glyphs
        ys, xs = (shown.overlap(selected) or selected).moved(-shown.top, -shown.left).spans()
        for y in ys:
            rows[y] = self._one_piece_a_glyph(rows[y])
            for x in xs:
                glyph = rows[y][x][0]
                is_dead = glyph[0] in (DEAD, " ")
                rows[y][x] = "/" * len(glyph) if is_dead else glyph, CURSOR

    def _one_piece_a_glyph(self, row: Pieces) -> Pieces:
        if self.window.zoom == 0:
            return row
        return [(glyph, colour) for text, colour in row for glyph in text]
