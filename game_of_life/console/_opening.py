"""PATTERN and the options that shape its board, which four commands share."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Final

from game_of_life.display.messages import collected_warnings
from game_of_life.engine import Board, Grid, Plane
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import empty_board
from game_of_life.patterns.lookup import find_pattern
from game_of_life.sandbox.numbers import read_count
from game_of_life.sandbox.reshaping import move_onto

_SOUP: Final = Grid(16, 40)


def add_pattern(parser: ArgumentParser, nargs: str | None = None) -> None:
    what = "a file, a name, `random`, or - for standard input"
    parser.add_argument("pattern", metavar="PATTERN", nargs=nargs, help=what)
    add = parser.add_argument_group("the board").add_argument
    add("--size", type=size, metavar="WxH", help="centre the pattern on a grid, width by height")
    add("--wrap", action="store_true", help="join the grid's edges, as a torus")
    add("--rule", help="a rule such as B36/S23, or with edges, B3/S23:T30,20")
    add("--density", type=_density, metavar="D", help="how full `random` is (default: a third)")
    add("--seed", type=int, metavar="N", help="repeat the same `random`")


def open_pattern(word: str | None, options: Namespace, default: Board | None = None) -> Pattern:
    """Open PATTERN, on the board that --size, --wrap and --rule ask for."""
    if word == "random" and not os.path.isfile("random"):
        target = _board_for(_SOUP, options)
        box = target.edges or _SOUP.edges
        density = 1 / 3 if options.density is None else options.density
        soup = Grid.random(box.height, box.width, density=density, seed=options.seed)
        return Pattern(target | soup, "random")
    if options.density is not None or options.seed is not None:
        options.usage_error("--density and --seed go with the pattern `random`")

    pattern = (
        Pattern(Plane() if default is None else default) if word is None else find_pattern(word)
    )
    board, target = pattern.board, _board_for(pattern.board, options)
    return replace(pattern, board=move_onto(target, board, centre=target.edges != board.edges))


def open_to_view(options: Namespace, default: Board) -> tuple[Pattern, str]:
    """Return the pattern with its warnings, which the first screen would wipe if printed now."""
    with collected_warnings() as warnings:
        pattern = open_pattern(options.pattern, options, default)
    if options.pattern == "-" and sys.stdout.isatty():
        # The pattern used up standard input, so the keys must come from the terminal itself.
        with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty") as terminal:
            os.dup2(terminal.fileno(), sys.stdin.fileno())
    return pattern, "\n".join(warnings)


def _board_for(board: Board, options: Namespace) -> Board:
    """Return the empty board that the options make of this one."""
    rule = options.rule or board.rule
    names_edges = ":" in (options.rule or "")
    try:
        target = (
            empty_board(options.rule, board.generation)
            if names_edges
            else (board - board).with_rule(rule)
        )
    except ValueError as error:
        raise ValueError(f"--rule: {error}") from None
    own_size = (target.edges.width, target.edges.height) if target.edges else None
    size, wrap = options.size or own_size, options.wrap or target.wrap
    if names_edges and (size, wrap) != (own_size, target.wrap):
        options.usage_error("--rule names other edges than --size and --wrap do")
    if size:
        return Grid(size[1], size[0], wrap=wrap, rule=target.rule, generation=board.generation)
    if wrap:
        options.usage_error("--wrap needs a grid, so give --size too")
    return target


def count(text: str) -> int:
    try:
        return read_count(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"0*([1-9][0-9]{0,30})[xX]0*([1-9][0-9]{0,30})", text)
    if not match:
        raise ArgumentTypeError(f"expected a width and a height such as 60x30, not {text!r}")
    return int(match[1]), int(match[2])


def _density(text: str) -> float:
    if not re.fullmatch(r"0*\.[0-9]+|0+|1(\.0*)?", text):
        raise ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")
    return float(text)
