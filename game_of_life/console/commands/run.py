"""The `run` command."""

import json
import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, islice
from math import gcd
from operator import or_
from typing import Final

from game_of_life.analysis.births import Moment, Tally
from game_of_life.console._opening import add_pattern, count, open_pattern
from game_of_life.console._progress import Progress
from game_of_life.console._summary import facts, print_summary
from game_of_life.display import heat
from game_of_life.display.messages import drop_unwritable_output
from game_of_life.engine import Board
from game_of_life.engine.limits import check_generation
from game_of_life.formats import Pattern, dumps, save
from game_of_life.formats.saving import FORMATS, check_writable
from game_of_life.pictures.saving import check_name

_MAX_FRAMES: Final = 200
_MAX_JSON_BIRTHS: Final = 4096 * 4096


class _Run:
    """A board on its way through the generations, with whatever counts the options ask for."""

    def __init__(self, board: Board, options: Namespace, progress: Progress) -> None:
        self.now = Moment.of(board)
        self._options, self._progress = options, progress
        if options.csv:
            self._print_row("generation", "population", "births", "deaths")
            self._print_row(board.generation, board.population, 0, 0)

    def _print_row(self, *fields: object) -> None:
        try:
            print(*fields, sep=",")
        except BrokenPipeError:
            if not self._options.o:
                raise
            drop_unwritable_output()  # The reader has gone, but the file is still wanted.

    def advance(self, count: int) -> None:
        if not (self._options.stats or self._options.csv):
            self.now = Moment.of(self._progress.step(self.now.board, count))
            return
        for _ in range(count):
            now = self.now = self.now.next(tally=self._options.stats)
            if self._options.csv:
                self._print_row(
                    now.board.generation, now.board.population, now.born.population, now.deaths
                )
            self._progress.done += 1

    def frames(self, count: int, animated: bool) -> Iterator[Sequence[Board]]:
        """Advance, and yield the layers of a picture at even strides, or only at the end."""
        stride = max(count // (_MAX_FRAMES - 1), 1)
        # A stride that is a multiple of 2 or 3 would freeze the common oscillators.
        while stride * (_MAX_FRAMES - 1) < count or gcd(stride, 6) > 1:
            stride += 1
        if animated:
            for done in range(0, count, stride):
                yield self._layers()
                self.advance(min(stride, count - done))
        else:
            self.advance(count)
        yield self._layers()

    def _layers(self) -> Sequence[Board]:
        board = self.now.board
        return (self.now.births.digits or [board - board]) if self._options.stats else [board]


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser)
    add = parser.add_argument
    add("-n", type=count, default=0, help="generations, such as 100 or 1e9 (default: 0)")
    add("-o", metavar="FILE", help="save as .rle, .cells, .lif, .mc (or those .gz), .png or .gif")
    add("--stats", action="store_true", help="add the map of births")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--to", choices=FORMATS, type=str.lower, help="print the pattern in this format")
    instead("--csv", action="store_true", help="print each step's population, births and deaths")
    instead("--json", action="store_true", help="print the summary as JSON")


def main(options: Namespace) -> None:
    is_picture = os.path.splitext(options.o or "")[1].lower() in (".png", ".gif")
    if options.stats and (options.to or options.csv) and not is_picture:
        options.usage_error("--stats cannot share standard output with --to or --csv")
    if options.o is not None:
        check_writable(options.o)  # Find out before a long run, not after it.
        check_name(options.o)
    pattern = open_pattern(options.pattern, options)
    check_generation(pattern.board.generation + options.n)
    if options.stats and not (is_picture or options.o):
        _check_map(pattern.board, Tally(0), options.json)

    with Progress(
        options.n, "generations", wanted=not (options.csv and sys.stdout.isatty())
    ) as progress:
        journey = _Run(pattern.board, options, progress)
        if is_picture:
            from game_of_life.pictures.painting import save_picture  # It needs the images extra.

            frames = journey.frames(options.n, animated=options.o.lower().endswith(".gif"))
            save_picture(frames, options.o, heat=options.stats)
        else:
            journey.advance(options.n)

    pattern = replace(pattern, board=journey.now.board)
    if options.o and not is_picture:
        save(pattern, options.o)
    with_map = options.stats and (options.json or not is_picture)
    _report(pattern, journey.now.births if with_map else None, options)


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
    if options.to:
        _write_utf8(dumps(pattern, options.to))
    elif options.json and births:
        # A piece at a time, because the list may be far larger than the tally.
        print(json.dumps(facts(pattern)).removesuffix("}"), end=', "births": [')
        entries = (f"[{row}, {col}, {count}]" for row, col, count in births.counts())
        sys.stdout.writelines(chain(islice(entries, 1), (f", {entry}" for entry in entries)))
        print("]}")
    elif options.json:
        print(json.dumps(facts(pattern)))
    elif not options.csv:
        print_summary(pattern)
        frame, screen = board.frame, shutil.get_terminal_size()
        if frame and frame.width <= screen.columns and frame.height <= screen.lines:
            print(f"\n{board}")
        if births:
            print("\nbirths (. none, A to Z 1 to 26 or more)")
            for row in births.rows(box) if (box := board.edges or births.bounds) else ():
                heat.print_letters(heat.letters(row))
            print()


def _write_utf8(text: str) -> None:
    """Write as a saved file would be, whatever the locale. A notebook takes only text."""
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(text.encode())
    else:
        print(end=text)
