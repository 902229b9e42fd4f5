"""The `run` command, which advances a pattern and then shows, saves or converts it."""

import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from functools import reduce
from itertools import chain, islice
from operator import or_
from typing import Final

from game_of_life.analysis.births import Moment, Tally
from game_of_life.console._letters import print_row
from game_of_life.console._opening import add_pattern, count, open_pattern
from game_of_life.console._progress import Progress
from game_of_life.console._summary import facts, print_summary
from game_of_life.console.commands._text import as_text, frame_for
from game_of_life.display import heat, plot
from game_of_life.display.terminal import is_watched
from game_of_life.engine import Board
from game_of_life.engine.limits import check_generation, check_picture
from game_of_life.formats import Pattern, dumps, save
from game_of_life.formats.saving import FORMATS, check_writable
from game_of_life.globals import ALIVE, DEAD
from game_of_life.system.streams import carry_on_unread

_MAX_JSON_BIRTHS: Final = 4096 * 4096


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser)
    add = parser.add_argument
    add("-n", type=count, default=0, help="generations, such as 100 or 1e9 (default: 0)")
    add("-o", metavar="FILE", help="save as .rle, .cells, .lif, .mc (or those .gz), or a picture")
    add("--stats", action="store_true", help="add the map of births")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--plot", action="store_true", help="add a chart of the population over time")
    instead(
        "--to",
        choices=[*FORMATS, "text"],
        type=str.lower,
        help="print the pattern in this format; text is bare rows",
    )
    instead("--csv", action="store_true", help="print each step's population, births and deaths")
    instead("--json", action="store_true", help="print the summary as JSON")
    add = parser.add_argument_group(
        "pictures (-o with .svg, .png or .gif) and --to text"
    ).add_argument
    add("--every", type=_positive, metavar="K", help="show the start and every Kth generation")
    add("--view", metavar="WxH@ROW,COL", help="show just this much, from this top-left corner")
    add("--cell", type=_positive, metavar="PIXELS", help="the side of a cell")
    add("--fps", type=float, metavar="N", help="a GIF's frames a second (default: 12.5)")


def main(options: Namespace) -> None:
    is_picture = _check_destination(options)
    if options.o:
        carry_on_unread()
    pattern = open_pattern(options.pattern, options)
    check_generation(pattern.board.generation + options.n)
    prints_map = options.stats and not is_picture
    if prints_map and not options.o:
        _check_map(pattern.board, Tally(0), options.json)

    wanted = not ((options.csv or options.to == "text") and is_watched())
    with Progress(options.n, "generations", wanted) as progress:
        journey = _Journey(pattern.board, options, progress)
        if is_picture:
            from game_of_life.pictures.saving import save_picture

            choices = {name: getattr(options, name) for name in ("every", "view", "cell", "fps")}
            save_picture(
                pattern.board, options.o, options.n, journey.go_to, births=options.stats, **choices
            )
        if options.to == "text":
            _print_text(pattern.board, journey, options, is_picture)
        end = journey.go_to(options.n)

    pattern = replace(pattern, board=end.board)
    if options.o and not is_picture:
        save(pattern, options.o)
    _report(
        pattern, end.births if prints_map or (options.stats and options.json) else None, options
    )
    if options.plot:
        print("\npopulation", *plot.chart(journey.populations), sep="\n")


class _Journey:
    """A board on its way through the generations, with whatever counts the options ask for."""

    def __init__(self, board: Board, options: Namespace, progress: Progress) -> None:
        self._now, self._options, self._progress = Moment.of(board), options, progress
        self.populations = {board.generation: board.population} if options.plot else {}
        # A chart needs a stop for each column. HashLife leaps best by a power of two.
        self._stride = 1 << max((options.n // plot.COLUMNS).bit_length() - 1, 0)
        if options.csv:
            print("generation,population,births,deaths")
            print(board.generation, board.population, 0, 0, sep=",")

    def go_to(self, time: int) -> Moment:
        """Go on to a generation, counted from the start."""
        while (done := self._progress.done) < time:
            to_next_stop = self._stride - done % self._stride if self._options.plot else time
            self._advance(min(time - done, to_next_stop))
        return self._now

    def _advance(self, count: int) -> None:
        options = self._options
        if options.stats or options.csv:
            now = self._now = self._now.next(tally=options.stats)
            self._progress.count_one()
        else:
            now = self._now = Moment.of(self._progress.step(self._now.board, count))
        if options.csv:
            births = now.born.population
            print(now.board.generation, now.board.population, births, now.deaths, sep=",")
        elif options.plot and (
            self._progress.done % self._stride == 0 or self._progress.done == options.n
        ):
            self.populations[now.board.generation] = now.board.population


def _print_text(start: Board, journey: _Journey, options: Namespace, is_second: bool) -> None:
    """Print each board as it is made. If a picture has used up the journey, run it again."""
    from game_of_life.pictures.framing import read_view  # Only when needed, for a quick start.

    times = range(0 if options.every else options.n, options.n + 1, options.every or 1)
    frame = read_view(options.view) if options.view else frame_for(start, times)
    check_picture(frame)
    board = start
    for time in times:
        if is_second:
            board = board.step(start.generation + time - board.generation)
        else:
            board = journey.go_to(time).board
        gap = "" if time == times[0] else "\n"
        _write_utf8(gap + as_text(board, frame, options.symbols or DEAD + ALIVE) + "\n")
        sys.stdout.flush()


def _check_destination(options: Namespace) -> bool:
    """Find any fault before a long run, not after it. Say whether a picture is wanted."""
    is_picture = False
    if options.o is not None:
        from game_of_life.pictures import saving  # Imported only when needed, for a quick start.

        check_writable(options.o)
        saving.check_name(options.o)
        is_picture = saving.is_picture(options.o)
    if options.stats and (options.to or options.csv) and not is_picture:
        options.usage_error("--stats cannot share standard output with --to or --csv")
    if (options.every or options.view) and not (is_picture or options.to == "text"):
        options.usage_error("--every and --view go with a picture, such as -o a.svg, or --to text")
    if options.cell and not is_picture:
        options.usage_error("--cell goes with a picture, such as -o life.svg")
    if options.fps is not None and not (options.o or "").lower().endswith(".gif"):
        options.usage_error("--fps goes with an animation, such as -o life.gif")
    return is_picture


def _check_map(board: Board, births: Tally, as_json: bool) -> None:
    """A grid's map is known to be too large before the run; a plane's, only after it."""
    if not as_json and (box := board.edges or births.bounds):
        heat.check_size(box.height, box.width)
    elif as_json and births.digits and reduce(or_, births.digits).population > _MAX_JSON_BIRTHS:
        raise ValueError(f"the list of births is past the limit of {_MAX_JSON_BIRTHS:,} cells")


def _report(pattern: Pattern, births: Tally | None, options: Namespace) -> None:
    board = pattern.board
    if births:
        _check_map(board, births, options.json)
    if options.to == "text":
        pass  # It was printed on the way.
    elif options.to:
        _write_utf8(dumps(pattern, options.to))
    elif options.json:
        _print_json(pattern, births)
    elif not options.csv:
        print_summary(pattern)
        frame, screen = board.frame, shutil.get_terminal_size()
        if (
            frame
            and frame.width <= screen.columns
            and frame.height <= screen.lines
            and not options.plot
        ):
            print(f"\n{as_text(board, frame, options.symbols or DEAD + ALIVE)}")
        if births:
            print("\nbirths (. none, A to Z 1 to 26 or more)")
            for row in births.rows(box) if (box := board.edges or births.bounds) else ():
                print_row(row)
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


def _write_utf8(text: str) -> None:
    """Write as a saved file would be, whatever the locale. A notebook takes only text."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(text.encode())
    else:
        print(end=text)


def _positive(text: str) -> int:
    if number := count(text):
        return number
    raise ArgumentTypeError("expected a number above 0")
