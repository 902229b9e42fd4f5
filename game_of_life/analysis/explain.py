"""Explain in English why a cell lives or dies."""

from game_of_life.engine import Board, Rule
from game_of_life.engine.geometry import Cell
from game_of_life.globals import ALIVE, DEAD


def neighbourhood(board: Board, cell: Cell) -> list[str]:
    """Return a cell and its eight neighbours, as three rows of text."""
    row, col = cell
    lines = []
    for r in (row - 1, row, row + 1):
        line = ""
        for c in (col - 1, col, col + 1):
            line += ALIVE if board[r, c] else DEAD
        lines.append(line)
    return lines


def lives_next(alive: bool, neighbours: int, rule: Rule) -> bool:
    return neighbours in (rule.survival if alive else rule.birth)


def describe_cell(board: Board, cell: Cell) -> str:
    row, col = cell
    state = "alive" if cell in board else "dead"
    count = board.count_neighbours(cell)
    neighbours = "neighbour" if count == 1 else "neighbours"
    return f"Row {row}, column {col} is {state} and has {count} live {neighbours}."


def explain(board: Board, cell: Cell) -> list[str]:
    """Return three sentences: what a cell is now, what happens to it next, and why."""
    alive, count, rule = cell in board, board.count_neighbours(cell), board.rule
    if alive:
        law = f"a live cell survives with {_either(rule.survival)}"
    else:
        law = f"a dead cell is born with {_either(rule.birth)}"
    return [
        describe_cell(board, cell),
        f"Next it {_outcome(alive, count, rule)}.",
        f"Under {rule}, {law}.",
    ]


def _outcome(alive: bool, count: int, rule: Rule) -> str:
    if lives_next(alive, count, rule):
        return "survives" if alive else "is born"
    if not alive:
        return "stays dead"
    if count < min(rule.survival, default=0):
        return "dies of underpopulation"
    return "dies of overcrowding" if count > max(rule.survival, default=8) else "dies"


def _either(counts: frozenset[int]) -> str:
    if not counts:
        return "no number of neighbours"
    *others, last = map(str, sorted(counts))
    return f"{', '.join(others)} or {last}" if others else f"exactly {last}"
