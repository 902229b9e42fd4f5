"""From PATTERN and its options to a board."""

import os
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Final

from game_of_life.console._reshaping import blank_like, move_onto, size_of
from game_of_life.engine import Board, Grid, Plane
from game_of_life.formats import Pattern, PatternError, load
from game_of_life.patterns import named, names
from game_of_life.patterns._lookup import suggestion
from game_of_life.patterns._soup import soup

__all__ = ["find_pattern", "open_pattern"]

_RANDOM_SIZE: Final = (40, 16)


def find_pattern(word: str) -> Pattern:
    """Open the file at a path, or failing that, the pattern with that name."""
    path = os.path.expanduser(word)
    if not os.path.exists(path) or os.path.isdir(path):
        with suppress(PatternError):
            return named(word)
    if path != "-" and not os.path.lexists(path):
        hint = suggestion(word, [*names(), "random"]) or "; `game-of-life patterns` lists the names"
        raise PatternError(f"{word}: no such file or named pattern{hint}")
    return load(path)


def open_pattern(options: Namespace, default: Board | None = None) -> Pattern:
    """Open PATTERN, on the board that --size, --wrap and --rule ask for."""
    if options.pattern == "random" and not os.path.isfile("random"):
        width, height = _RANDOM_SIZE
        grid = _board_for(Grid(height, width), options)
        box = grid._frame() or Grid(height, width)._frame()
        density = 1 / 3 if options.density is None else options.density
        return Pattern(grid._with_strips(soup(box, density, options.seed)), "random")
    if options.density is not None or options.seed is not None:
        options.usage_error("--density and --seed go with the pattern `random`")

    if options.pattern is None:
        pattern = Pattern(Plane() if default is None else default)
    else:
        pattern = find_pattern(options.pattern)
    board, target = pattern.board, _board_for(pattern.board, options)
    return replace(
        pattern, board=move_onto(target, board, centre=size_of(target) != size_of(board))
    )


def _board_for(board: Board, options: Namespace) -> Grid | Plane:
    """Return the empty board that the options make of this one."""
    try:
        target = blank_like(board, options.rule or str(board.rule))
    except ValueError as error:
        raise ValueError(f"--rule: {error}") from None
    size = options.size or size_of(target)
    wraps_already = isinstance(target, Grid) and target.wrap
    wrap = options.wrap or wraps_already
    if ":" in (options.rule or "") and (size, wrap) != (size_of(target), wraps_already):
        options.usage_error("--rule names other edges than --size and --wrap do")
    if size:
        return Grid(size[1], size[0], wrap=wrap, rule=target.rule, generation=board.generation)
    if wrap:
        options.usage_error("--wrap needs a grid, so give --size too")
    return target
