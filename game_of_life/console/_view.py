"""Which part of a board is on the screen, and how far it is zoomed out.

A "glyph" is one symbol on the screen. At zoom 0, a glyph shows one cell. At each higher zoom, it
covers twice as many rows.
"""

from dataclasses import dataclass
from typing import Final

from game_of_life.display.terminal import output_is_terminal
from game_of_life.editor.numbers import read_count, read_integer
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell, enclose
from game_of_life.engine.limits import MAX_NUMBER
from game_of_life.pictures.framing import active_area

# Each direction is (down, right).
DIRECTIONS: Final = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_MAX_ZOOM: Final = 64
_FIRST_BRAILLE_ZOOM: Final = 2  # At this zoom, each dot of a braille character is one cell.
_MAX_CELLS_TO_SEARCH: Final = 6000  # It would be too slow to look for spaceships among more cells.
_FRAMES_BETWEEN_SEARCHES: Final = 15  # This is half a second in the live view.


def glyph_size(zoom: int) -> tuple[int, int]:
    """Return how many rows and columns of cells one glyph covers.

    >>> [glyph_size(zoom) for zoom in range(4)]
    [(1, 1), (2, 1), (4, 2), (8, 4)]
    """
    rows = 1 << zoom
    return rows, max(rows // 2, 1)


@dataclass(frozen=True)
class Window:
    """A rectangle of glyphs. At every zoom, glyph (0, 0) starts at cell (0, 0)."""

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

    def cells_on(self, board: Board) -> Bounds:
        """Return `cells`, without any that are beyond the bottom or right edge of a grid."""
        top, left, bottom, right = self.cells
        if board.edges:
            bottom = min(bottom, board.edges.bottom)
            right = min(right, board.edges.right)
        return Bounds(top, left, bottom, right)

    def shows(self, box: Bounds) -> bool:
        """Return True if the whole box is inside the window."""
        return enclose([self.cells, box]) == self.cells


class View:
    """A centre and a zoom. They follow the pattern, until a person pans or zooms."""

    def __init__(self, cell_width: int = 1) -> None:
        self.is_following = True
        self.zoom = 0
        self.centre: Cell = (0, 0)
        self._cell_width = cell_width  # The width of a cell at zoom 0, in characters.
        self._is_first_window = True
        self._needs_refit = True
        self._includes_ships = False  # Whether to follow the spaceships that fly away too.
        # The last board that we searched for such spaceships, and its area without them.
        self._searched_board: Board | None = None
        self._active_area: Bounds | None = None
        self._frames_until_search = 0

    def window(self, board: Board, height: int, width: int) -> Window:
        """Return the part of a board to show in this many lines and characters."""
        if self.is_following and (box := self._box_to_follow(board)):
            old_zoom, old_centre = self.zoom, self.centre
            still_fits = not self._needs_refit and self._window_on(board, height, width).shows(box)
            self._fit_to(box, height, width)
            # If the view always moved with the pattern, a glider would seem to stand still.
            if still_fits and self.zoom >= old_zoom - 1:
                self.zoom, self.centre = old_zoom, old_centre
            if self._is_first_window:
                self._avoid_solid_picture(board)
        self._is_first_window = False
        self._needs_refit = False
        return self._window_on(board, height, width)

    def fit(self, include_ships: bool = False) -> None:
        """Show the whole pattern, and follow it from now on."""
        self.is_following = True
        self._is_first_window = False
        self._includes_ships = include_ships
        self.refit()

    def refit(self) -> None:
        """Call this when the pattern has changed a lot. A view that follows it will fit again."""
        self._needs_refit = True
        self._searched_board = None

    def look_at(self, cell: Cell) -> None:
        row, col = cell
        self.is_following = False
        self.centre = _within_limits(row), _within_limits(col)

    def pan(self, shown: Window, down: int, right: int) -> None:
        # Near the edge of a grid, the middle of the window is not the same as `self.centre`.
        row, col = shown.middle
        self.look_at((row + down, col + right))

    def zoom_by(self, levels: int) -> None:
        """Zoom out. If `levels` is negative, zoom in."""
        self.is_following = False
        self.zoom = min(max(self.zoom + levels, 0), _MAX_ZOOM)

    def glyph_width(self) -> int:
        """Return the width of one glyph, in characters."""
        return 1 if self.zoom else self._cell_width

    def _box_to_follow(self, board: Board) -> Bounds | None:
        """On the plane, leave out the spaceships that fly away."""
        if board.edges or self._includes_ships or not output_is_terminal():
            return board.frame
        searched = self._searched_board
        if searched is not board:
            # The search is slow, so we use its result again for the next few frames.
            self._frames_until_search -= 1
            is_later = searched is not None and searched.generation < board.generation
            if not is_later or self._frames_until_search < 0:
                area = active_area([board], _MAX_CELLS_TO_SEARCH)
                self._active_area = None if area == board.frame else area
                self._searched_board = board
                self._frames_until_search = _FRAMES_BETWEEN_SEARCHES
        return self._active_area or board.frame

    def _fit_to(self, box: Bounds, height: int, width: int) -> None:
        """Centre the box, at the closest zoom that shows all of it."""
        for zoom in range(_MAX_ZOOM + 1):
            self.zoom = zoom
            needed = Window.around(box, zoom)
            if needed.glyphs.height <= height and needed.glyphs.width * self.glyph_width() <= width:
                break
        self.centre = needed.middle

    def _avoid_solid_picture(self, board: Board) -> None:
        """From far away, a large soup looks like one filled rectangle. So zoom in on it."""
        frame = board.frame
        if frame and self.zoom > _FIRST_BRAILLE_ZOOM:
            scale = 1 << (self.zoom - _FIRST_BRAILLE_ZOOM)
            dots = "".join(board.dots(frame.scaled_down(scale), scale))
            if dots.count("1") > 0.95 * len(dots):
                self.zoom_by(_FIRST_BRAILLE_ZOOM - self.zoom)

    def _window_on(self, board: Board, height: int, width: int) -> Window:
        """Return the window around the centre. On a grid, keep it inside the edges."""
        height = max(height, 1)
        width = max(width // self.glyph_width(), 1)
        high, wide = glyph_size(self.zoom)
        top = self.centre[0] // high - height // 2
        left = self.centre[1] // wide - width // 2
        if board.edges:
            grid = Window.around(board.edges, self.zoom).glyphs
            height, width = min(height, grid.height), min(width, grid.width)
            top = min(max(top, 0), grid.height - height)
            left = min(max(left, 0), grid.width - width)
        return Window(Bounds(top, left, top + height - 1, left + width - 1), self.zoom)


def _within_limits(coordinate: int) -> int:
    return min(max(coordinate, -MAX_NUMBER), MAX_NUMBER)


def change_view(view: View, shown: Window, how: str) -> None:
    """Run the command `v`. `how` is the text after it, such as "out 2" or "left"."""
    match how.lower().replace(",", " ").split():
        case [] | ["fit"]:
            view.fit()
        case ["all"]:
            view.fit(include_ships=True)
        case ["in" | "+", *amount] if len(amount) <= 1:
            view.zoom_by(-_read_amount(amount, default=1))
        case ["out" | "-", *amount] if len(amount) <= 1:
            view.zoom_by(_read_amount(amount, default=1))
        case ["up" | "down" | "left" | "right" as direction, *amount] if len(amount) <= 1:
            down, right = DIRECTIONS[direction]
            window_size = shown.cells.height if down else shown.cells.width
            cells = _read_amount(amount, default=max(window_size // 2, 1))
            view.pan(shown, down * cells, right * cells)
        case [row, col] if row.lstrip("+-").isdigit():
            view.look_at((read_integer(row), read_integer(col)))
        case _:
            raise ValueError("expected `v fit`, `v out 2`, `v left 10` or `v 4 8`")


def _read_amount(words: list[str], default: int) -> int:
    return read_count(words[0]) if words else default
