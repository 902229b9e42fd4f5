"""Pages of text: the board, its births and its neighbour counts, with rulers."""

import shutil
from functools import reduce
from operator import or_
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.analysis.explain import count_neighbours, lives_next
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

_RULER_AND_PROMPT: Final = 3  # Lines.
# Up to this many rows or columns, each is numbered.
_MAX_FULLY_NUMBERED: Final = 12
# A pipe has no size, and a transcript must not depend on the terminal that it was made from.
_PIPED_SIZE: Final = (50, 100)
_USUAL_LABEL_WIDTH: Final = 5


def board_page(moment: Moment, view: View, lines_below: int) -> tuple[list[str], Window]:
    window = _window(moment.board, view, lines_below)
    return _with_rulers(draw_cells(moment, window), window), window


def births_page(moment: Moment, view: View) -> list[str]:
    if view.following and not moment.board.edges and moment.births.digits:
        # Births leave a trail, far beyond where the cells are now.
        whole = View()
        whole.fit(keep_ships=True)
        window = _window(reduce(or_, moment.births.digits), whole)
    else:
        window = _window(moment.board, view)
    lines = _with_rulers(draw_births(moment.births, window), window)
    since = f"births from generation {moment.births.since}"
    lines.append(
        paint([(since, ""), *births_legend(with_letters=True)]) if output_is_terminal() else since
    )
    if window.zoom:
        high, wide = glyph_size(window.zoom)
        rounded = ", rounded down to A, B, D, H, P or Z" if window.zoom > 1 else ""
        lines.append(f"A letter is the busiest of {high} rows by {wide}{rounded}.")
    return lines


def neighbours_page(board: Board, view: View) -> list[str]:
    """Show the counts for as many cells as fit, around the middle of the view."""
    close_up = View(cell_width=3)
    close_up.look_at(view.centre)
    window = _window(board, close_up)
    if (box := board.frame) and not board.edges and view.following:
        # On the plane, show just the pattern and the ring of cells that it can touch.
        ring = box.widened(1)
        close_up.look_at(Window(ring, 0).middle)
        window = _window(board, close_up)
        window = Window(ring, 0) if window.shows(ring) else window
    top, left, bottom, right = window.cells
    rows = [[_count(board, (r, c)) for c in range(left, right + 1)] for r in range(top, bottom + 1)]
    key = "live neighbours;  + will be born,  - will die,  * survives"
    lines = [*_with_rulers(rows, window, glyph_width=3), key]
    if (box and not window.shows(box)) or not (board.edges or output_is_terminal()):
        lines.append(f"rows {top} to {bottom}, columns {left} to {right}; `v R C` looks elsewhere")
    return lines


def describe_window(board: Board, window: Window) -> str:
    """Say what the window shows, unless that is obvious."""
    frame = board.frame
    is_cropped = frame is not None and not window.shows(frame)
    if not (is_cropped or window.zoom) and (board.edges or output_is_terminal()):
        return ""
    top, left, bottom, right = window.cells
    if board.edges:
        bottom, right = min(bottom, board.edges.bottom), min(right, board.edges.right)
    place = f"rows {top} to {bottom}, columns {left} to {right}"
    if is_cropped:
        return f"{place}; `v all` shows all"
    return f"{place}; `v in` zooms in" if window.zoom else place


def _count(board: Board, cell: Cell) -> tuple[str, str]:
    alive, count = cell in board, count_neighbours(board, cell)
    if lives_next(alive, count, board.rule):
        return (f"{count}* ", SURVIVOR) if alive else (f"{count}+ ", NEWBORN)
    return (f"{count}- ", DYING) if alive else (f"{count}  ", "" if count else FAINT)


def _window(board: Board, view: View, lines_below: int = 4) -> Window:
    if not output_is_terminal():
        window, frame = view.window(board, *_PIPED_SIZE), board.frame
        if view.following:
            window = Window.around(frame or Bounds(0, 0, 0, 0), window.zoom)
        return window
    columns, lines = shutil.get_terminal_size()
    height = lines - _RULER_AND_PROMPT - lines_below
    window = view.window(board, height, columns - _USUAL_LABEL_WIDTH - 1)
    if _label_width(window) > _USUAL_LABEL_WIDTH:
        # Long row numbers need more room; allow one more digit, as the zoom may change too.
        window = view.window(board, height, columns - _label_width(window) - 2)
    return window


def _label_width(window: Window) -> int:
    return max(len(str(window.cells.top)), len(str(window.cells.bottom))) + 1


def _with_rulers(rows: list[Pieces], window: Window, glyph_width: int = 1) -> list[str]:
    """Add rulers on a terminal; in a pipe, the plain ruler of the assignment's game."""
    if not output_is_terminal():
        return [*(paint(row).rstrip() for row in rows), "=" * (window.glyphs.width * glyph_width)]
    high, _ = glyph_size(window.zoom)
    label_width = _label_width(window)
    lines = [
        paint([(" " * label_width + line, FAINT)]) for line in _column_ruler(window, glyph_width)
    ]
    for glyph_row, row in enumerate(rows, window.glyphs.top):
        is_numbered = len(rows) <= _MAX_FULLY_NUMBERED or glyph_width > 1 or glyph_row % 5 == 0
        label = f"{glyph_row * high} " if is_numbered else ""
        lines.append(paint([(label.rjust(label_width), FAINT), *row]))
    return lines


def _column_ruler(window: Window, glyph_width: int) -> tuple[str, str]:
    """Number every tenth column. Under that, mark every fifth; or of a few, give last digits."""
    _, wide = glyph_size(window.zoom)
    has_digits = wide == 1 and (window.glyphs.width <= _MAX_FULLY_NUMBERED or glyph_width > 1)
    numbers = marks = ""
    for index, glyph in enumerate(range(window.glyphs.left, window.glyphs.right + 1)):
        label, at = str(glyph * wide), index * glyph_width
        has_room = len(numbers) <= at <= max(window.glyphs.width * glyph_width - len(label), 0)
        # The first column is numbered too, if its number ends before the next tenth column.
        numbered = has_room and (glyph % 10 == 0 or (index == 0 and -glyph % 10 > len(label)))
        if numbered:
            numbers = numbers.ljust(at) + label + " "
            mark = "|"
        else:
            mark = "'" if glyph % 5 == 0 else " "
        marks += (label[-1] if has_digits else mark).ljust(glyph_width)
    return numbers.rstrip(), marks.rstrip()
