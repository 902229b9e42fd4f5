"""What `run` prints: a summary, a pattern's text, plain rows, JSON and the birth map."""

import shutil
import sys
from argparse import Namespace
from functools import reduce
from operator import or_
from typing import Final

from game_of_life.analysis.births import Tally
from game_of_life.console._summary import facts, print_summary
from game_of_life.display import heat
from game_of_life.display.terminal import has_colour, paint
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose
from game_of_life.engine.limits import check_picture
from game_of_life.formats import Pattern, dumps
from game_of_life.globals import ALIVE, DEAD
from game_of_life.stats import letter_for

_MAX_JSON_BIRTHS: Final = 4096 * 4096
_MAX_BOARDS_TO_FRAME: Final = 100_000  # We must step through all before we print the first.


def check_birth_map(board: Board, births: Tally, as_json: bool) -> None:
    """Raise ValueError if the birth map is too large to print.

    We know the size of a grid's map before the run. On the plane, we know it only afterwards.
    """
    if not as_json and (box := board.edges or births.bounds):
        heat.check_size(box.height, box.width)
    elif as_json and births.digits and reduce(or_, births.digits).population > _MAX_JSON_BIRTHS:
        raise ValueError(f"the list of births is past the limit of {_MAX_JSON_BIRTHS:,} cells")


def print_result(pattern: Pattern, births: Tally | None, options: Namespace) -> None:
    board = pattern.board
    if births:
        check_birth_map(board, births, options.json)
    if options.to == "text":
        pass  # The rows were printed during the run.
    elif options.to:
        write_utf8(dumps(pattern, options.to))
    elif options.json:
        _print_json(pattern, births)
    elif not options.csv:
        print_summary(pattern)
        frame = board.frame
        if frame and _fits_on_screen(frame) and not options.plot:
            print(f"\n{as_text(board, frame, options.symbols)}")
        if births:
            _print_birth_map(births, board.edges or births.bounds)


def _fits_on_screen(frame: Bounds) -> bool:
    columns, lines = shutil.get_terminal_size()
    return frame.width <= columns and frame.height <= lines


def _print_birth_map(births: Tally, box: Bounds | None) -> None:
    """Print the map as `Stats` does, but one row at a time, because it may be very large."""
    print("\nbirths (. none, A to Z 1 to 26 or more)")
    letters = "".join(letter_for(count) for count in range(256)).encode()
    rows = births.rows(box) if box else ()
    for counts in rows:
        if has_colour():
            print(paint((letter_for(count), heat.colour_for(count)) for count in counts))
        else:
            print(counts.translate(letters).decode())
    print()


def _print_json(pattern: Pattern, births: Tally | None) -> None:
    import json  # Imported only when needed, for a quick start.

    summary = json.dumps(facts(pattern))
    if not births:
        print(summary)
        return
    # Print one cell at a time, because the whole list might not fit in memory.
    print(summary.removesuffix("}"), end=', "births": [')
    separator = ""
    for row, col, count in births.counts():
        sys.stdout.write(f"{separator}[{row}, {col}, {count}]")
        separator = ", "
    print("]}")


def write_utf8(text: str) -> None:
    """Print text in UTF-8, like a saved file. A notebook takes no bytes, so it gets the text."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(text.encode())
    else:
        print(end=text)


def frame_for(board: Board, times: range) -> Bounds:
    """Return a box that holds the board after each of these numbers of steps."""
    if board.edges:
        return board.edges
    if times[_MAX_BOARDS_TO_FRAME:]:  # len() would fail on a very long range.
        raise ValueError(
            f"on the plane, this is past the limit of {_MAX_BOARDS_TO_FRAME:,} boards; "
            "give --view or --size"
        )
    frame, start = None, board.generation
    for time in times:
        board = board.step(start + time - board.generation)
        if frame := enclose([frame, board.bounds]):
            check_picture(frame)
    return frame or Bounds(0, 0, 0, 0)


def as_text(board: Board, frame: Bounds, symbols: str | None) -> str:
    """Draw the cells in a frame. `symbols` has the dead character and then the live one."""
    digits = "\n".join(board.dots(frame))
    return digits.translate(str.maketrans("01", symbols or DEAD + ALIVE))
