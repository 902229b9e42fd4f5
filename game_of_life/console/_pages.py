"""Pages of text: the board, its births and its neighbour counts, with rulers."""

import shutil
from functools import reduce
from operator import or_
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.console._glyphs import draw_births, draw_cells
from game_of_life.console._letters import legend
from game_of_life.console._view import View, Window, glyph_size
from game_of_life.display.terminal import DYING, FAINT, NEWBORN, SURVIVOR, Pieces, is_watched, paint
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell
from game_of_life.lessons.explain import count_neighbours, lives_next

_RULER_AND_PROMPT: Final = 3  # Lines.
# Up to this many rows or columns, each is numbered.
_FEW: Final = 12
# A pipe has no size, and a transcript must not depend on the terminal that it was made from.
_PIPED_SIZE: Final = (50, 100)
_GUTTER: Final = 5


def board_page(moment: Moment, view: View, lines_below: int) -> tuple[list[str], Window]:
    window = _window(moment.board, view, lines_below)
    return _framed(draw_cells(moment, window), window), window


def births_page(moment: Moment, view: View) -> list[str]:
    if view.following and not moment.board.edges and moment.births.digits:
        # Births leave a trail, far beyond where the cells are now.
        whole = View()
        whole.fit(keep_ships=True)
        window = _window(reduce(or_, moment.births.digits), whole)
    else:
        window = _window(moment.board, view)
    lines = _framed(draw_births(moment.births, window), window)
    since = f"births from generation {moment.births.since}"
    lines.append(paint([(since, ""), *legend(with_letters=True)]) if is_watched() else since)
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
    lines = [*_framed(rows, window, glyph_width=3), key]
    if (box and not window.shows(box)) or not (board.edges or is_watched()):
        lines.append(f"rows {top} to {bottom}, columns {left} to {right}; `v R C` looks elsewhere")
    return lines


def whereabouts(board: Board, window: Window) -> str:
    """Say what the window shows, unless that is plain to see."""
    frame = board.frame
    partial = frame is not None and not window.shows(frame)
    if not (partial or window.zoom) and (board.edges or is_watched()):
        return ""
    top, left, bottom, right = window.cells
    if board.edges:
        bottom, right = min(bottom, board.edges.bottom), min(right, board.edges.right)
    place = f"rows {top} to {bottom}, columns {left} to {right}"
    return place + ("; `v all` shows all" if partial else "; `v in` zooms in" * bool(window.zoom))


def _count(board: Board, cell: Cell) -> tuple[str, str]:
    alive, count = cell in board, count_neighbours(board, cell)
    if lives_next(alive, count, board.rule):
        return (f"{count}* ", SURVIVOR) if alive else (f"{count}+ ", NEWBORN)
    return (f"{count}- ", DYING) if alive else (f"{count}  ", "" if count else FAINT)


def _window(board: Board, view: View, lines_below: int = 4) -> Window:
    if not is_watched():
        window, frame = view.window(board, *_PIPED_SIZE), board.frame
        if view.following:
            window = Window.around(frame or Bounds(0, 0, 0, 0), window.zoom)
        return window
    columns, lines = shutil.get_terminal_size()
    window = view.window(board, lines - _RULER_AND_PROMPT - lines_below, columns - _GUTTER - 1)
    if _gutter(window) > _GUTTER:
        # Long row numbers need more room; allow one more digit, as the zoom may change too.
        window = view.window(
            board, lines - _RULER_AND_PROMPT - lines_below, columns - _gutter(window) - 2
        )
    return window


def _gutter(window: Window) -> int:
    return max(len(str(window.cells.top)), len(str(window.cells.bottom))) + 1


def _framed(rows: list[Pieces], window: Window, glyph_width: int = 1) -> list[str]:
    """Add rulers on a terminal; in a pipe, the plain ruler of the assignment's game."""
    if not is_watched():
        return [*(paint(row).rstrip() for row in rows), "=" * (window.glyphs.width * glyph_width)]
    high, _ = glyph_size(window.zoom)
    gutter = _gutter(window)
    lines = [paint([(" " * gutter + line, FAINT)]) for line in _column_ruler(window, glyph_width)]
    for glyph_row, row in enumerate(rows, window.glyphs.top):
        is_numbered = len(rows) <= _FEW or glyph_width > 1 or glyph_row % 5 == 0
        label = f"{glyph_row * high} " if is_numbered else ""
        lines.append(paint([(label.rjust(gutter), FAINT), *row]))
    return lines


def _column_ruler(window: Window, glyph_width: int) -> tuple[str, str]:
    """Number every tenth column. Under that, mark every fifth; or of a few, give last digits."""
    _, wide = glyph_size(window.zoom)
    has_digits = wide == 1 and (window.glyphs.width <= _FEW or glyph_width > 1)
    numbers = marks = ""
    for index, glyph in enumerate(range(window.glyphs.left, window.glyphs.right + 1)):
        label, at = str(glyph * wide), index * glyph_width
        has_room = len(numbers) <= at <= max(window.glyphs.width * glyph_width - len(label), 0)
        numbered = has_room and (glyph % 10 == 0 or (index == 0 and -glyph % 10 > len(label)))
        if numbered:
            numbers = numbers.ljust(at) + label + " "
        mark = "|" if numbered else "'" if glyph % 5 == 0 else " "
        marks += (label[-1] if has_digits else mark).ljust(glyph_width)
    return numbers.rstrip(), marks.rstrip()
