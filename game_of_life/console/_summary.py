"""The facts about a pattern that both `run` and `info` print."""

from typing import Any

from game_of_life import analysis
from game_of_life.display.terminal import wrapped_beside
from game_of_life.engine import Board
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import rulestring
from game_of_life.patterns.lookup import comments_that_apply

Record = dict[str, Any]  # The facts about one pattern, as `info --json` prints them.


def print_fact(label: str, fact: object) -> None:
    print(wrapped_beside(f"{label:12}", str(fact)), flush=True)


def print_summary(pattern: Pattern) -> None:
    board, box = pattern.board, pattern.board.bounds
    size = "empty"
    if box:
        size = f"{box.width} by {box.height}, from row {box.top}, column {box.left}"
    if pattern.name:
        print_fact("name", pattern.name)
    print_fact("generation", board.generation)
    print_fact("population", board.population)
    print_fact("size", size)
    print_fact("rule", rule_and_edges(board))


def rule_and_edges(board: Board) -> str:
    if board.edges is None:
        return f"{board.rule}, on the infinite plane"
    surface = "torus" if board.wrap else "grid"
    return f"{board.rule}, on a {surface} of {board.edges.width} by {board.edges.height}"


def facts(pattern: Pattern) -> dict[str, object]:
    """Return the summary as a dictionary, ready to print as JSON."""
    board, box = pattern.board, pattern.board.bounds
    width, height, top, left = 0, 0, None, None
    if box:
        width, height, top, left = box.width, box.height, box.top, box.left
    return {
        "name": pattern.name,
        "generation": board.generation,
        "population": board.population,
        "width": width,
        "height": height,
        "top": top,
        "left": left,
        "rule": rulestring(board),
    }


def record_of(pattern: Pattern, limit: int | None) -> Record:
    """Find out how a pattern ends, and return that with its other facts."""
    found = analysis.outcome(pattern.board, limit)
    return facts(pattern) | {"comments": comments_that_apply(pattern), "outcome": found.as_dict()}
