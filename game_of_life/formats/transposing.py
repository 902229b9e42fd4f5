"""Swap a pattern's rows and columns, for files that list their cells the other way round."""

from dataclasses import replace

from game_of_life.engine import Bounds
from game_of_life.formats._pattern import Pattern


def transposed(pattern: Pattern) -> Pattern:
    """Move each cell from (row, col) to (col, row). Edges and the drawn size swap with them."""
    board = pattern.board.turned().flipped()
    if board.edges is None and (box := board.bounds):
        # A plane turns about the corner of its bounds, so that corner has yet to swap.
        board = board.moved(box.left - box.top, box.top - box.left)
    drawn = pattern.drawn
    if drawn:
        drawn = Bounds(drawn.left, drawn.top, drawn.right, drawn.bottom)
    return replace(pattern, board=board, drawn=drawn)
