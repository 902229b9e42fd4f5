"""What `run` prints: a summary, a pattern's text, bare rows, JSON and the birth map."""

import shutil
import sys
from argparse import Namespace
from functools import reduce
from itertools import chain, islice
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
_MAX_BOARDS_TO_FRAME: Final = 100_000  # Nothing is printed until all have been looked at.


def check_birth_map(board: Board, births: Tally, as_json: bool) -> None:
    """A grid's map is known to be too large before the run; a plane's, only after it."""
    if not as_json and (box := board.edges or births.bounds):
        heat.check_size(box.height, box.width)
    elif as_json and births.digits and reduce(or_, births.digits).population > _MAX_JSON_BIRTHS:
        raise ValueError(f"the list of births is past the limit of {_MAX_JSON_BIRTHS:,} cells")


def print_result(pattern: Pattern, births: Tally | None, options: Namespace) -> None:
    board = pattern.board
    if births:
        check_birth_map(board, births, options.json)
    if options.to == "text":
        pass  # It was printed on the way.
    elif options.to:
        write_utf8(dumps(pattern, options.to))
    elif options.json:
        _print_json(pattern, births)
    elif not options.csv:
        print_summary(pattern)
        frame, screen = board.frame, shutil.get_terminal_size()
        fits = frame and frame.width <= screen.columns and frame.height <= screen.lines
        if frame and fits and not options.plot:
            print(f"\n{as_text(board, frame, options.symbols)}")
        if births:
            _print_birth_map(births, board.edges or births.bounds)


def _print_birth_map(births: Tally, box: Bounds | None) -> None:
    """Print it as `Stats` does, but a row at a time, since it may be very large."""
    print("\nbirths (. none, A to Z 1 to 26 or more)")
    letters = "".join(letter_for(count) for count in range(256)).encode()
    for counts in births.rows(box) if box else ():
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
    # A piece at a time, because the list may be far larger than the tally.
    print(summary.removesuffix("}"), end=', "births": [')
    entries = (f"[{row}, {col}, {count}]" for row, col, count in births.counts())
    sys.stdout.writelines(chain(islice(entries, 1), (f", {entry}" for entry in entries)))
    print("]}")


def write_utf8(text: str) -> None:
    """Write as a saved file would be, whatever the locale. A notebook takes only text."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(text.encode())
    else:
        print(end=text)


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


def as_text(board: Board, frame: Bounds, symbols: str | None) -> str:
    """Draw what is within a frame. `symbols` is the dead character and then the live one."""
    return "\n".join(board.dots(frame)).translate(str.maketrans("01", symbols or DEAD + ALIVE))
