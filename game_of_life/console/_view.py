"""Which part of a board is on the screen, and how large."""

from dataclasses import dataclass
from typing import Final

from game_of_life.display.terminal import output_is_terminal
from game_of_life.editor.commands import VIEW_CHOICES
from game_of_life.editor.numbers import read_count, read_integer
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell, enclose
from game_of_life.engine.limits import MAX_NUMBER
from game_of_life.pictures.framing import action

DIRECTIONS: Final = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_MAX_ZOOM: Final = 64
_CLOSEST_BRAILLE: Final = 2
_MAX_CELLS_TO_SEARCH: Final = 6000  # Looking for spaceships among more would delay a frame.
_FRAMES_BETWEEN_SEARCHES: Final = 15  # Half a second of the live view.


def glyph_size(zoom: int) -> tuple[int, int]:
    """Return the rows and columns of cells under one glyph: 1 by 1, 2 by 1, 4 by 2, 8 by 4..."""
    return 1 << zoom, 1 << max(zoom - 1, 0)


@dataclass(frozen=True)
class Window:
    """A rectangle of glyphs. Glyph (0, 0) starts at cell (0, 0), whatever the zoom."""

    glyphs: Bounds
    zoom: int

    @classmethod
    def around(cls, cells: Bounds, zoom: int) -> "Window":
        high, wide = glyph_size(zoom)
        top, left, bottom, right = cells
        return cls(Bounds(top // high, left // wide, bottom // high, right // wide), zoom)

    @property
    def cells(self) -> Bounds:
        high, wide = glyph_size(self.zoom)
        top, left, bottom, right = self.glyphs
        return Bounds(top * high, left * wide, (bottom + 1) * high - 1, (right + 1) * wide - 1)

    @property
    def middle(self) -> Cell:
        high, wide = glyph_size(self.zoom)
        box = self.glyphs
        return (box.top + box.height // 2) * high, (box.left + box.width // 2) * wide

    def shows(self, box: Bounds) -> bool:
        return enclose([self.cells, box]) == self.cells


class View:
    """A centre and a zoom, which follow the pattern until a person sets them."""

    def __init__(self, cell_width: int = 1) -> None:
        self.following = True
        self.zoom = 0
        self.centre: Cell = (0, 0)
        self._cell_width = cell_width  # Characters to a cell, at zoom 0.
        self._opened = self._fitted = False
        self._keeps_ships = False
        # The board that was last searched for spaceships, and its box without those that escape.
        self._searched: Board | None = None
        self._action: Bounds | None = None
        self._frames_until_search = 0

    def window(self, board: Board, height: int, width: int) -> Window:
        """Return what to show of a board in this many lines and characters."""
        if self.following and (frame := self._frame_of(board)):
            old_zoom, old_centre = self.zoom, self.centre
            still_shown = self._fitted and self._place(board, height, width).shows(frame)
            self._fit(frame, height, width)
            # Do not move while the pattern plays within the window, so that its motion shows.
            if still_shown and self.zoom >= old_zoom - 1:
                self.zoom, self.centre = old_zoom, old_centre
            if not self._opened:
                self._avoid_solid_picture(board, height, width)
        self._opened = self._fitted = True
        return self._place(board, height, width)

    def fit(self, keep_ships: bool = False) -> None:
        """Show the pattern, and follow it from now on. `keep_ships` includes ships that escape."""
        self.following, self._opened, self._keeps_ships = True, True, keep_ships
        self.refit()

    def refit(self) -> None:
        """If the view is following, fit it again, because the pattern has changed suddenly."""
        self._fitted, self._searched = False, None

    def look_at(self, cell: Cell) -> None:
        row, col = (min(max(axis, -MAX_NUMBER), MAX_NUMBER) for axis in cell)
        self.following, self.centre = False, (row, col)

    def pan(self, shown: Window, down: int, right: int) -> None:
        """Move from what is shown, which near a grid's edge is not the centre asked for."""
        row, col = shown.middle
        self.look_at((row + down, col + right))

    def zoom_by(self, levels: int) -> None:
        """Zoom out; or in, if `levels` is negative."""
        self.following, self.zoom = False, min(max(self.zoom + levels, 0), _MAX_ZOOM)

    def glyph_width(self) -> int:
        return 1 if self.zoom else self._cell_width

    def _frame_of(self, board: Board) -> Bounds | None:
        """Return the box to follow. The search for it is slow, so it is reused for a few frames."""
        if board.edges or self._keeps_ships or not output_is_terminal():
            return board.frame
        searched = self._searched
        if searched is not board:
            self._frames_until_search -= 1
            is_later = searched is not None and searched.generation < board.generation
            if not is_later or self._frames_until_search < 0:
                box = action([board], _MAX_CELLS_TO_SEARCH)
                self._searched, self._frames_until_search = board, _FRAMES_BETWEEN_SEARCHES
                self._action = None if box == board.frame else box
        return self._action or board.frame

    def _fit(self, frame: Bounds, height: int, width: int) -> None:
        for zoom in range(_MAX_ZOOM + 1):
            self.zoom, needed = zoom, Window.around(frame, zoom).glyphs
            if needed.height <= height and needed.width * self.glyph_width() <= width:
                break
        self.centre = Window(needed, self.zoom).middle

    def _avoid_solid_picture(self, board: Board, height: int, width: int) -> None:
        """Open close up on a large soup, which from afar would be one filled rectangle."""
        frame = board.frame
        if frame and self.zoom > _CLOSEST_BRAILLE:
            scale = 1 << (self.zoom - _CLOSEST_BRAILLE)
            dots = "".join(board.dots(frame.scaled_down(scale), scale))
            if dots.count("1") > 0.95 * len(dots):
                self.zoom_by(_CLOSEST_BRAILLE - self.zoom)

    def _place(self, board: Board, height: int, width: int) -> Window:
        height, width = max(height, 1), max(width // self.glyph_width(), 1)
        high, wide = glyph_size(self.zoom)
        top, left = self.centre[0] // high - height // 2, self.centre[1] // wide - width // 2
        if board.edges:
            whole = Window.around(board.edges, self.zoom).glyphs
            height, width = min(height, whole.height), min(width, whole.width)
            top = min(max(top, 0), whole.height - height)
            left = min(max(left, 0), whole.width - width)
        return Window(Bounds(top, left, top + height - 1, left + width - 1), self.zoom)


def change_view(view: View, shown: Window, how: str) -> None:
    """Fit, zoom by N levels, pan by N cells or half a window, or centre on a cell."""
    match how.lower().replace(",", " ").split():
        case [] | ["fit"]:
            view.fit()
        case ["all"]:
            view.fit(keep_ships=True)
        case ["in" | "out" | "+" | "-" as way, *amount] if len(amount) <= 1:
            levels = read_count(amount[0]) if amount else 1
            view.zoom_by(levels if way in ("out", "-") else -levels)
        case [way, *amount] if way in DIRECTIONS and len(amount) <= 1:
            down, right = DIRECTIONS[way]
            half = (shown.cells.height if down else shown.cells.width) // 2
            cells = read_count(amount[0]) if amount else max(half, 1)
            view.pan(shown, down * cells, right * cells)
        case [row, col] if row.lstrip("+-").isdigit():
            view.look_at((read_integer(row), read_integer(col)))
        case _:
            raise ValueError(f"`v` takes {VIEW_CHOICES}")
