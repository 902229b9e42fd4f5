"""Move a board's cells to a board with another rule or other edges."""

from game_of_life.engine import Board, Grid, Plane, Rule
from game_of_life.engine._geometry import moved
from game_of_life.formats._rulestring import empty_board, rulestring

__all__ = ["blank_like", "move_onto", "size_of"]


def size_of(board: Board) -> tuple[int, int] | None:
    """Return a grid's width and height, or None for the plane."""
    return (board.cols, board.rows) if isinstance(board, Grid) else None


def blank_like(board: Board, rule: str) -> Grid | Plane:
    """Return an empty board under a rule, with this board's edges unless the rule names others."""
    if ":" not in rule:
        _, colon, edges = rulestring(board).partition(":")
        rule = f"{Rule.parse(rule)}{colon}{edges}"
    return empty_board(rule, board.generation)


def move_onto(target: Grid | Plane, board: Board, centre: bool = False) -> Board:
    """Copy the cells to an empty board. They are centred if asked, or if they must be to fit."""
    box = board.bounds
    if box is None or isinstance(target, Plane):
        return target | board
    if box.height > target.rows or box.width > target.cols:
        raise ValueError(
            f"the pattern is {box.width}x{box.height}, so part would lie outside "
            f"a {target.cols}x{target.rows} grid"
        )
    fits = target._covers((box.top, box.left)) and target._covers((box.bottom, box.right))
    if fits and not centre:
        return target | board
    top, left = target.rows // 2 - box.height // 2, target.cols // 2 - box.width // 2
    return target._with_strips(moved(board._strips(), (top - box.top, left - box.left)))
