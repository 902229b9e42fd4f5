"""The `run` command."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import gcd
from typing import Final

from game_of_life.console._births import as_stats
from game_of_life.console._opening import open_pattern
from game_of_life.console._progress import Progress
from game_of_life.console._reports import print_board, print_json, print_summary
from game_of_life.engine import Board
from game_of_life.engine._limits import check_generation
from game_of_life.engine._tally import Tally
from game_of_life.formats import Pattern, PatternError, dumps, save
from game_of_life.formats._writing import check_writable, format_of

__all__ = ["run"]

_MAX_FRAMES: Final = 200


class _Run:
    """A board on its way through the generations, with whatever counts the options ask for."""

    def __init__(self, board: Board, options: Namespace, progress: Progress) -> None:
        self.board, self.births = board, Tally()
        self._options, self._progress = options, progress
        if options.csv:
            print("generation,population,births,deaths")
            print(f"{board.generation},{board.population},0,0")

    def advance(self, count: int) -> None:
        if not (self._options.stats or self._options.csv):
            self.board = self._progress.step(self.board, count)
            return
        for _ in range(count):
            before, self.board = self.board, self.board.step()
            born = self.board - before
            if self._options.stats:
                self.births = self.births.add(born)
            if self._options.csv:
                died = before.population + born.population - self.board.population
                print(f"{self.board.generation},{self.board.population},{born.population},{died}")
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
        if self._options.stats:
            return self.births.planes or [self.board - self.board]
        return [self.board]


def run(options: Namespace) -> None:
    is_picture = os.path.splitext(options.o or "")[1].lower() in (".png", ".gif")
    if options.stats and (options.to or options.csv) and not is_picture:
        options.usage_error("--stats cannot share standard output with --to or --csv")
    if options.o is not None:
        _check_destination(options.o, is_picture)
    pattern = open_pattern(options)
    check_generation(pattern.board.generation + options.n)

    with Progress(options.n, wanted=not (options.csv and sys.stdout.isatty())) as progress:
        journey = _Run(pattern.board, options, progress)
        if is_picture:
            from game_of_life.console._painting import save_picture  # It needs the images extra.

            frames = journey.frames(options.n, animated=options.o.lower().endswith(".gif"))
            save_picture(frames, options.o, heat=options.stats)
        else:
            journey.advance(options.n)

    pattern = replace(pattern, board=journey.board)
    if options.o and not is_picture:
        save(pattern, options.o)
    _report(pattern, journey.births, options, with_map=options.stats and not is_picture)


def _check_destination(path: str, is_picture: bool) -> None:
    """Find out before a long run, not after it."""
    check_writable(path)
    if not is_picture:
        try:
            format_of(path)
        except PatternError as error:
            raise PatternError(f"{error}; or a picture's: .png, .gif") from None


def _report(pattern: Pattern, births: Tally, options: Namespace, with_map: bool) -> None:
    if options.to:
        # As bytes, so that the output is UTF-8 like a saved file, whatever the locale.
        sys.stdout.buffer.write(dumps(pattern, options.to).encode())
    elif options.json and options.stats:
        stats = as_stats(births, pattern.board)
        print_json(pattern, births=[[*cell, stats[cell]] for cell in sorted(stats)])
    elif options.json:
        print_json(pattern)
    elif not options.csv:
        print_summary(pattern)
        print_board(pattern)
        if with_map:
            print("\nbirths (. none, A to Z 1 to 26 or more)")
            as_stats(births, pattern.board).display()
