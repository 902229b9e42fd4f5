"""Describe a pattern: the summary that `run` prints, and the `info` and `patterns` commands."""

import json
import shutil
from argparse import Namespace

from game_of_life.console._opening import open_pattern
from game_of_life.engine import Grid, fate
from game_of_life.formats import Pattern
from game_of_life.formats._rulestring import rulestring
from game_of_life.patterns._classics import CLASSICS

__all__ = ["info", "list_patterns", "print_board", "print_json", "print_summary"]


def info(options: Namespace) -> None:
    pattern = open_pattern(options)
    if options.json:
        found = fate(pattern.board, options.limit)
        print_json(pattern, comments=pattern.comments, fate=vars(found))
        return
    print_summary(pattern)
    print(f"fate        {fate(pattern.board, options.limit)}")
    if any(pattern.comments):
        print("", *pattern.comments, sep="\n")


def list_patterns(_: Namespace) -> None:
    for name, classic in CLASSICS.items():
        print(f"{name:18}{classic.description}")
    print(f"{'random':18}a soup; takes --size, --density and --seed")


def print_summary(pattern: Pattern) -> None:
    board, box = pattern.board, pattern.board.bounds
    size = f"{box.width} by {box.height}, from row {box.top}, column {box.left}" if box else "empty"
    edges = "on the infinite plane"
    if isinstance(board, Grid):
        edges = f"on a {board.cols} by {board.rows} {'torus' if board.wrap else 'grid'}"
    if pattern.name:
        print(f"name        {pattern.name}")
    print(f"generation  {board.generation}")
    print(f"population  {board.population}")
    print(f"size        {size}")
    print(f"rule        {board.rule}, {edges}", flush=True)


def print_board(pattern: Pattern) -> None:
    """Print the board if it fits the screen."""
    frame, screen = pattern.board._frame(), shutil.get_terminal_size()
    if frame and frame.width <= screen.columns and frame.height <= screen.lines:
        print(f"\n{pattern.board}")


def print_json(pattern: Pattern, **more: object) -> None:
    board, box = pattern.board, pattern.board.bounds
    facts = {
        "name": pattern.name,
        "generation": board.generation,
        "population": board.population,
        "width": box.width if box else 0,
        "height": box.height if box else 0,
        "top": box.top if box else None,
        "left": box.left if box else None,
        "rule": rulestring(board),
    }
    print(json.dumps(facts | more))
