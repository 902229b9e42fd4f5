"""The facts about a pattern that `run` and `info` both give."""

from typing import Any

from game_of_life import analysis
from game_of_life.display.terminal import wrapped_beside
from game_of_life.engine import Board
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import rulestring

Record = dict[str, Any]  # An object of `info --json`.


def print_fact(label: str, fact: object) -> None:
    print(wrapped_beside(f"{label:12}", str(fact)), flush=True)


def print_summary(pattern: Pattern) -> None:
    board, box = pattern.board, pattern.board.bounds
    size = f"{box.width} by {box.height}, from row {box.top}, column {box.left}" if box else "empty"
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
    return f"{board.rule}, on a {board.edges.width} by {board.edges.height} {surface}"


def facts(pattern: Pattern) -> dict[str, object]:
    """Return the summary as the keys of a JSON object."""
    board, box = pattern.board, pattern.board.bounds
    return {
        "name": pattern.name,
        "generation": board.generation,
        "population": board.population,
        "width": box.width if box else 0,
        "height": box.height if box else 0,
        "top": box.top if box else None,
        "left": box.left if box else None,
        "rule": rulestring(board),
    }


def record_of(pattern: Pattern, limit: int | None) -> Record:
    """Find what becomes of a pattern, and add that to its facts."""
    found = analysis.outcome(pattern.board, limit)
    return facts(pattern) | {
        "comments": pattern.comments,
        "fate": vars(found.whole_repeat),
        "outcome": found.as_dict(),
    }
