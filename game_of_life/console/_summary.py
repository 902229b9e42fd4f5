"""The facts about a pattern that `run` and `info` both give."""

from game_of_life.display.terminal import wrapped_beside
from game_of_life.formats import Pattern
from game_of_life.formats.rulestring import rulestring


def print_fact(label: str, fact: object) -> None:
    print(wrapped_beside(f"{label:12}", str(fact)), flush=True)


def print_summary(pattern: Pattern) -> None:
    board, box = pattern.board, pattern.board.bounds
    size = f"{box.width} by {box.height}, from row {box.top}, column {box.left}" if box else "empty"
    place = "on the infinite plane"
    if edges := board.edges:
        place = f"on a {edges.width} by {edges.height} {'torus' if board.wrap else 'grid'}"
    if pattern.name:
        print_fact("name", pattern.name)
    print_fact("generation", board.generation)
    print_fact("population", board.population)
    print_fact("size", size)
    print_fact("rule", f"{board.rule}, {place}")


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
