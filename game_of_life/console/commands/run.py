"""The `run` command, which advances a pattern and then shows, saves or converts it."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace

from game_of_life.analysis.births import Moment, Tally
from game_of_life.console._opening import add_pattern, count, open_pattern
from game_of_life.console._progress import Progress
from game_of_life.console.commands._run_output import (
    as_text,
    check_birth_map,
    frame_for,
    print_result,
    write_utf8,
)
from game_of_life.display import plot
from game_of_life.display.terminal import output_is_terminal
from game_of_life.engine import Board
from game_of_life.engine.limits import check_generation, check_picture
from game_of_life.formats import save
from game_of_life.formats.saving import FORMATS, check_writable
from game_of_life.system.streams import continue_if_pipe_closes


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
    add("--ages", action="store_true", help="colour each cell by its age, with a fading trail")


def main(options: Namespace) -> None:
    is_picture = _check_destination(options)
    if options.o:
        continue_if_pipe_closes()
    pattern = open_pattern(options.pattern, options)
    check_generation(pattern.board.generation + options.n)
    prints_map = options.stats and not is_picture
    if prints_map and not options.o:
        check_birth_map(pattern.board, Tally(0), options.json)

    prints_rows = (options.csv or options.to == "text") and output_is_terminal()
    with Progress(options.n, "generations", not prints_rows) as progress:
        simulation = _Simulation(pattern.board, options, progress)
        if is_picture:
            from game_of_life.pictures.saving import save_picture

            choices = {
                name: getattr(options, name) for name in ("every", "view", "cell", "fps", "ages")
            }
            save_picture(
                pattern.board,
                options.o,
                options.n,
                simulation.go_to,
                births=options.stats,
                **choices,
            )
        if options.to == "text":
            _print_text(pattern.board, simulation, options, is_picture)
        end = simulation.go_to(options.n)

    pattern = replace(pattern, board=end.board)
    if options.o and not is_picture:
        save(pattern, options.o)
    prints_births = prints_map or (options.stats and options.json)
    print_result(pattern, end.births if prints_births else None, options)
    if options.plot:
        print("\npopulation", *plot.chart(simulation.populations), sep="\n")


class _Simulation:
    """A board that steps forward, and keeps whatever counts the options ask for."""

    def __init__(self, board: Board, options: Namespace, progress: Progress) -> None:
        self._now, self._options, self._progress = Moment.of(board), options, progress
        self.populations = {board.generation: board.population} if options.plot else {}
        # A chart needs a sample for each column. HashLife is fastest with a power of two.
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


def _print_text(start: Board, simulation: _Simulation, options: Namespace, is_repeat: bool) -> None:
    """Print each board as it is made. If a picture has already run them all, repeat the run."""
    from game_of_life.pictures.framing import read_view  # Only when needed, for a quick start.

    times = range(0 if options.every else options.n, options.n + 1, options.every or 1)
    frame = read_view(options.view) if options.view else frame_for(start, times)
    check_picture(frame)
    board = start
    for time in times:
        if is_repeat:
            board = board.step(start.generation + time - board.generation)
        else:
            board = simulation.go_to(time).board
        gap = "" if time == times[0] else "\n"
        write_utf8(gap + as_text(board, frame, options.symbols) + "\n")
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
    if options.ages and not is_picture:
        options.usage_error("--ages goes with a picture, such as -o life.gif")
    if options.ages and options.stats:
        options.usage_error("a picture shows --ages or --stats, not both")
    if options.fps is not None and not (options.o or "").lower().endswith(".gif"):
        options.usage_error("--fps goes with an animation, such as -o life.gif")
    return is_picture


def _positive(text: str) -> int:
    if number := count(text):
        return number
    raise ArgumentTypeError("expected a number above 0")
