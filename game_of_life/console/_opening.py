"""From PATTERN and its options to a board."""

import os
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Final

from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine._geometry import moved
from game_of_life.formats import Pattern, PatternError, load
from game_of_life.formats._rulestring import empty_board, rulestring
from game_of_life.patterns import named, names
from game_of_life.patterns._lookup import suggestion
from game_of_life.patterns._soup import soup

__all__ = ["find_pattern", "open_pattern", "with_rule"]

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
    return replace(pattern, board=_move_onto(target, board, centre=_size(target) != _size(board)))


def with_rule(board: Board, text: str) -> Board:
    """Change the rule, and the edges too if it names them. Cells move only if they must."""
    return _move_onto(_blank(board, text), board, centre=False)


def _board_for(board: Board, options: Namespace) -> Grid | Plane:
    """Return the empty board that the options make of this one."""
    try:
        target = _blank(board, options.rule or str(board.rule))
    except ValueError as error:
        raise ValueError(f"--rule: {error}") from None
    size = options.size or _size(target)
    wrap = options.wrap or (isinstance(target, Grid) and target.wrap)
    if ":" in (options.rule or "") and (
        size != _size(target) or wrap != getattr(target, "wrap", False)
    ):
        options.usage_error("--rule names other edges than --size and --wrap do")
    if size:
        return Grid(size[1], size[0], wrap=wrap, rule=target.rule, generation=board.generation)
    if wrap:
        options.usage_error("--wrap needs a grid, so give --size too")
    return target


def _blank(board: Board, rule: str) -> Grid | Plane:
    edges = "" if ":" in rule else "".join(rulestring(board).partition(":")[1:])
    empty_board(rule)  # So that a refusal quotes the rule as it was typed.
    return empty_board(rule + edges, board.generation)


def _size(board: Board) -> tuple[int, int] | None:
    return (board.cols, board.rows) if isinstance(board, Grid) else None


def _move_onto(target: Grid | Plane, board: Board, centre: bool) -> Board:
    box = board.bounds
    if box is None or isinstance(target, Plane):
        return target | board
    if box.height > target.rows or box.width > target.cols:
        raise ValueError(
            f"the pattern is {box.width}x{box.height}, so part would lie outside "
            f"a {target.cols}x{target.rows} grid"
        )
    if (
        not centre
        and target._covers((box.top, box.left))
        and target._covers((box.bottom, box.right))
    ):
        return target | board
    top, left = target.rows // 2 - box.height // 2, target.cols // 2 - box.width // 2
    return target._with_strips(moved(board._strips(), (top - box.top, left - box.left)))
