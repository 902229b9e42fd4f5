"""Pages of text that show the board, its births or its neighbour counts, with rulers."""

import shutil
from functools import reduce
from operator import or_
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.analysis.explain import lives_next
from game_of_life.console._glyphs import births_legend, draw_births, draw_cells
from game_of_life.console._view import View, Window, glyph_size
from game_of_life.display.terminal import (
    DYING,
    FAINT,
    NEWBORN,
    SURVIVOR,
    Pieces,
    output_is_terminal,
    paint,
)
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell

_LINES_FOR_RULER_AND_PROMPT: Final = 3
_MAX_FULLY_NUMBERED: Final = 12  # If there are no more rows or columns than this, we number all.
# Lines and columns. A pipe gets a fixed size, so that a script prints the same text everywhere.
_PIPED_SIZE: Final = (50, 100)
_USUAL_LABEL_WIDTH: Final = 5


def board_page(moment: Moment, view: View, lines_below: int) -> tuple[list[str], Window]:
    """Return the page, and the window that it shows."""
    window = _window(moment.board, view, lines_below)
    return _with_rulers(draw_cells(moment, window), window), window


def births_page(moment: Moment, view: View) -> list[str]:
    if view.is_following and not moment.board.edges and moment.births.digits:
        # Cells may have been born far from where the pattern is now. Show all those places.
        ever_born = reduce(or_, moment.births.digits)
        wide_view = View()
        wide_view.fit(include_ships=True)
        window = _window(ever_born, wide_view)
    else:
        window = _window(moment.board, view)
    lines = _with_rulers(draw_births(moment.births, window), window)
    caption = [(f"births from generation {moment.births.since}", "")]
    if output_is_terminal():
        caption += births_legend(with_letters=True)
    lines.append(paint(caption))
    if window.zoom:
        high, wide = glyph_size(window.zoom)
        rounded = ", rounded down to A, B, D, H, P or Z" if window.zoom > 1 else ""
        lines.append(f"A letter is the highest count in {high} by {wide} cells{rounded}.")
    return lines


def neighbours_page(board: Board, view: View) -> list[str]:
    """Show the neighbour counts of the cells around the middle of the view."""
    close_up = View(cell_width=3)
    close_up.look_at(view.centre)
    window = _window(board, close_up)
    frame = board.frame
    if frame and not board.edges and view.is_following:
        # On the plane, show only the pattern and the cells next to it, if they fit.
        needed = Window(frame.widened(1), 0)
        close_up.look_at(needed.middle)
        window = _window(board, close_up)
        if window.shows(needed.cells):
            window = needed

    row_numbers, col_numbers = window.cells.spans()
    rows = []
    for row in row_numbers:
        rows.append([_draw_count(board, (row, col)) for col in col_numbers])
    lines = _with_rulers(rows, window, glyph_width=3)
    lines.append("live neighbours;  + will be born,  - will die,  * survives")
    if _needs_position(board, window):
        lines.append(f"{_position(board, window)}; `v R C` looks elsewhere")
    return lines


def describe_window(board: Board, window: Window) -> str:
    """Say which rows and columns the window shows. Return "" if the reader can already see that."""
    if _is_cropped(board, window):
        return f"{_position(board, window)}; `v all` shows all"
    if window.zoom:
        return f"{_position(board, window)}; `v in` zooms in"
    return _position(board, window) if _needs_position(board, window) else ""


def _is_cropped(board: Board, window: Window) -> bool:
    frame = board.frame
    return frame is not None and not window.shows(frame)


def _needs_position(board: Board, window: Window) -> bool:
    # A grid starts at (0, 0), and a terminal has rulers. A plane in a pipe has neither.
    return _is_cropped(board, window) or not (board.edges or output_is_terminal())


def _position(board: Board, window: Window) -> str:
    top, left, bottom, right = window.cells_on(board)
    return f"rows {top} to {bottom}, columns {left} to {right}"


def _draw_count(board: Board, cell: Cell) -> tuple[str, str]:
    """Return the text and the colour that show a cell's neighbour count."""
    is_alive = cell in board
    count = board.count_neighbours(cell)
    if lives_next(is_alive, count, board.rule):
        return (f"{count}* ", SURVIVOR) if is_alive else (f"{count}+ ", NEWBORN)
    if is_alive:
        return f"{count}- ", DYING
    return f"{count}  ", "" if count else FAINT


def _window(board: Board, view: View, lines_below: int = 4) -> Window:
    """Choose the window for a page. Leave room for the rulers, and for `lines_below` more lines."""
    if not output_is_terminal():
        window = view.window(board, *_PIPED_SIZE)
        if view.is_following:  # Leave out the empty cells around the pattern.
            window = Window.around(board.frame or Bounds(0, 0, 0, 0), window.zoom)
        return window
    columns, lines = shutil.get_terminal_size()
    height = lines - _LINES_FOR_RULER_AND_PROMPT - lines_below
    window = view.window(board, height, columns - _USUAL_LABEL_WIDTH - 1)
    if _label_width(window) > _USUAL_LABEL_WIDTH:
        # Long row numbers need more room. Allow one more digit, because the zoom may change too.
        window = view.window(board, height, columns - _label_width(window) - 2)
    return window


def _label_width(window: Window) -> int:
    """Return the width of the longest row number, with a space after it."""
    return max(len(str(window.cells.top)), len(str(window.cells.bottom))) + 1


def _with_rulers(rows: list[Pieces], window: Window, glyph_width: int = 1) -> list[str]:
    """On a terminal, number the rows and columns. In a pipe, add a line of = as `World` does."""
    if not output_is_terminal():
        lines = [paint(row).rstrip() for row in rows]
        return [*lines, "=" * (window.glyphs.width * glyph_width)]
    label_width = _label_width(window)
    numbers, ticks = _column_ruler(window, glyph_width)
    indent = " " * label_width
    lines = [paint([(indent + numbers, FAINT)]), paint([(indent + ticks, FAINT)])]

    high, _ = glyph_size(window.zoom)
    numbers_every_row = len(rows) <= _MAX_FULLY_NUMBERED or glyph_width > 1
    for glyph_row, row in enumerate(rows, window.glyphs.top):
        label = ""
        if numbers_every_row or glyph_row % 5 == 0:
            label = f"{glyph_row * high} "
        lines.append(paint([(label.rjust(label_width), FAINT), *row]))
    return lines


def _column_ruler(window: Window, glyph_width: int) -> tuple[str, str]:
    """Return two lines. The first numbers every tenth column, and the second marks every fifth.

    If there are only a few columns, the second line has the last digit of each column's number.
    """
    _, wide = glyph_size(window.zoom)
    _, glyph_cols = window.glyphs.spans()
    shows_digits = wide == 1 and (len(glyph_cols) <= _MAX_FULLY_NUMBERED or glyph_width > 1)
    ruler_width = len(glyph_cols) * glyph_width
    numbers = ticks = ""
    for index, glyph_col in enumerate(glyph_cols):
        label = str(glyph_col * wide)
        x = index * glyph_width
        has_room = len(numbers) <= x <= max(ruler_width - len(label), 0)
        # Number the first column too, if its number would end before the next number begins.
        columns_to_next_number = -glyph_col % 10
        wants_number = glyph_col % 10 == 0 or (index == 0 and columns_to_next_number > len(label))
        tick = "'" if glyph_col % 5 == 0 else " "
        if has_room and wants_number:
            numbers = numbers.ljust(x) + label + " "
            tick = "|"
        if shows_digits:
            tick = label[-1]
        ticks += tick.ljust(glyph_width)
    return numbers.rstrip(), ticks.rstrip()
