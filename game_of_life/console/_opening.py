"""PATTERN and the options that shape its board, which four commands share."""

import os
import re
import warnings
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from typing import Final

from game_of_life.display.messages import Notice, collected_warnings
from game_of_life.display.terminal import is_watched
from game_of_life.editor.numbers import read_count
from game_of_life.editor.reshaping import move_onto, with_rulestring
from game_of_life.engine import Board, Bounds, Grid, Plane
from game_of_life.formats import Pattern
from game_of_life.patterns.lookup import find_pattern
from game_of_life.system import keyboard

_SOUP_SIZE: Final = (40, 16)


def add_pattern(parser: ArgumentParser, nargs: str | None = None) -> None:
    what = "a file, a name, RLE, `random`, or - for standard input"
    parser.add_argument("pattern", metavar="PATTERN", nargs=nargs, help=what)
    add = parser.add_argument_group("the board").add_argument
    add("--size", type=_board_size, metavar="WxH", help="a grid's width and height, or `drawn`")
    add("--plane", action="store_true", help="have no edges; --size then sizes `random`")
    add("--wrap", action="store_true", help="join the grid's edges, as a torus")
    add("--rule", help="such as B36/S23 or HighLife; or with edges, B3/S23:T30,20")
    add("--transpose", action="store_true", help="swap rows and columns on opening")
    add("--symbols", type=_symbols, metavar="DL", help="dead and live cells, as in --symbols=-X")
    add("--density", type=_density, metavar="D", help="how full `random` is (default: a third)")
    add("--seed", type=int, metavar="N", help="repeat the same `random`")


def open_pattern(word: str | None, options: Namespace, default: Board | None = None) -> Pattern:
    """Open PATTERN, on the board that --size, --wrap and --rule ask for."""
    if word == "random" and not os.path.isfile("random"):
        return _soup(options)
    words = options.pattern if isinstance(options.pattern, list) else [word]
    if "random" not in words:
        if options.density is not None or options.seed is not None:
            options.usage_error("--density and --seed go with the pattern `random`")
        if options.plane and options.size:
            options.usage_error("--plane has no edges, so --size goes with it only for `random`")

    blank = Pattern(Plane() if default is None else default)
    pattern = blank if word is None else find_pattern(word, options.symbols, options.transpose)
    board, target = pattern.board, _board_for(pattern, options)
    # On a grid of its own size, or of the size that it was drawn at, every cell stays put.
    centre = target.edges not in (board.edges, pattern.drawn)
    return replace(pattern, board=move_onto(target, board, centre))


def _soup(options: Namespace) -> Pattern:
    """Sow a soup. If we choose the seed we tell it, so that a find can be repeated."""
    if options.transpose:
        options.usage_error("`random` has no rows to swap, so --transpose does not go with it")
    target = _board_for(Pattern(Grid(*_SOUP_SIZE[::-1])), options)
    width, height = _size_of(target.edges) or options.size or _SOUP_SIZE
    seed = int.from_bytes(os.urandom(4)) if options.seed is None else options.seed
    density = 1 / 3 if options.density is None else options.density
    soup = Grid.random(height, width, density=density, seed=seed)
    if options.seed is not None or density in (0, 1):
        return Pattern(target | soup, "random")
    warnings.warn(f"this soup is --seed {seed}", Notice, stacklevel=1)
    return Pattern(target | soup, "random", (f"a {width}x{height} soup from --seed {seed}",))


def open_to_view(options: Namespace, default: Board) -> tuple[Pattern, str]:
    """Return the pattern with its warnings, which the first screen would wipe if printed now."""
    with collected_warnings() as notes:
        pattern = open_pattern(options.pattern, options, default)
    if options.pattern == "-" and is_watched():
        keyboard.reopen()
    return pattern, "\n".join(notes)


def _board_for(pattern: Pattern, options: Namespace) -> Board:
    """Return the empty board that the options make of a pattern's own."""
    board = pattern.board
    try:
        target = with_rulestring(board.cleared(), options.rule) if options.rule else board.cleared()
    except ValueError as error:
        raise ValueError(f"--rule: {error}") from None
    names_edges = ":" in (options.rule or "")
    if options.plane:
        if options.wrap or options.size == "drawn" or (names_edges and target.edges):
            options.usage_error("--plane has no edges, but another option asks for some")
        return Plane(rule=target.rule, generation=board.generation)

    size, wrap = options.size or _size_of(target.edges), options.wrap or target.wrap
    if size == "drawn" or (wrap and not size):
        size = _size_of(pattern.drawn or board.edges)
        if not size:
            options.usage_error("this pattern is not drawn on a grid, so give --size WxH")
    if names_edges and (size, wrap) != (_size_of(target.edges), target.wrap):
        options.usage_error("--rule names other edges than --size and --wrap do")
    if size:
        return Grid(size[1], size[0], wrap=wrap, rule=target.rule, generation=board.generation)
    return target


def _size_of(box: Bounds | None) -> tuple[int, int] | None:
    return (box.width, box.height) if box else None


def _board_size(text: str) -> tuple[int, int] | str:
    return "drawn" if text.lower() == "drawn" else size(text)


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


def _symbols(text: str) -> str:
    if len(text) != 2 or text[0] == text[1] or not text.isprintable():
        raise ArgumentTypeError(f"expected a dead and a live character, such as -X, not {text!r}")
    return text


def _density(text: str) -> float:
    if not re.fullmatch(r"0*\.[0-9]+|0+|1(\.0*)?", text):
        raise ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")
    return float(text)
