"""Why a cell lives or dies, in words."""

from game_of_life.engine import Board, Rule
from game_of_life.engine.geometry import Cell
from game_of_life.globals import ALIVE, DEAD


def neighbourhood(board: Board, cell: Cell) -> list[str]:
    """Draw the 3 by 3 cells around a cell, as that cell sees them."""
    row, col = cell
    return [
        "".join(
            ALIVE if _is_alive(board, row + down, col + right) else DEAD for right in (-1, 0, 1)
        )
        for down in (-1, 0, 1)
    ]


def count_neighbours(board: Board, cell: Cell) -> int:
    return "".join(neighbourhood(board, cell)).count(ALIVE) - (cell in board)


def lives_next(alive: bool, neighbours: int, rule: Rule) -> bool:
    return neighbours in (rule.survival if alive else rule.birth)


def explain(board: Board, cell: Cell) -> list[str]:
    """Return three sentences: how a cell stands, what happens to it next, and why."""
    alive, count, rule = cell in board, count_neighbours(board, cell), board.rule
    neighbours = f"{count} live neighbour{'' if count == 1 else 's'}"
    if alive:
        law = f"a live cell survives with {_either(rule.survival)}"
    else:
        law = f"a dead cell is born with {_either(rule.birth)}"
    return [
        f"Row {cell[0]}, column {cell[1]} is {'alive' if alive else 'dead'} and has {neighbours}.",
        f"Next it {_outcome(alive, count, rule)}.",
        f"Under {rule}, {law}.",
    ]


def _is_alive(board: Board, row: int, col: int) -> bool:
    if board.edges and board.wrap:
        row, col = row % board.edges.height, col % board.edges.width
    return (row, col) in board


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
