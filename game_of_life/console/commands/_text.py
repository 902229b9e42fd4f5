"""`run --to text`: bare rows of cells, as a course's own files of expected output have them."""

from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose
from game_of_life.engine.limits import check_picture

_MAX_BOARDS_TO_FRAME: Final = 100_000  # Nothing is printed until all have been looked at.


def frame_for(board: Board, times: range) -> Bounds:
    """Return the whole of a grid; or on the plane, one box that holds each of those generations."""
    if board.edges:
        return board.edges
    if times[_MAX_BOARDS_TO_FRAME:]:
        raise ValueError(
            f"one frame for these is past the limit of {_MAX_BOARDS_TO_FRAME:,} boards; "
            "give --view or --size"
        )
    frame, start = None, board.generation
    for time in times:
        board = board.step(start + time - board.generation)
        if frame := enclose([frame, board.bounds]):
            check_picture(frame)
    return frame or Bounds(0, 0, 0, 0)


def as_text(board: Board, frame: Bounds, symbols: str) -> str:
    """Draw what is within a frame. `symbols` is the dead character and then the live one."""
    return "\n".join(board.dots(frame)).translate(str.maketrans("01", symbols))
