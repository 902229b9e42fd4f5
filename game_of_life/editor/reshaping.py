"""Change a board's rule or its edges, and keep its cells."""

from game_of_life.engine import Board, Plane
from game_of_life.formats.rulestring import empty_board


def with_rulestring(board: Board, text: str) -> Board:
    """Change the rule, and the edges too if the text names them."""
    if ":" not in text:
        return board.with_rule(text)
    return move_onto(empty_board(text, board.generation), board)


def move_onto(target: Board, board: Board, centre: bool = False) -> Board:
    """Copy the cells to the empty board `target`.

    The cells keep their positions, unless `centre` is True or some would be outside the target.
    """
    box, edges = board.bounds, target.edges
    if box and edges and (centre or edges.overlap(box) != box):
        if box.height > edges.height or box.width > edges.width:
            raise ValueError(
                f"the pattern is {box.width}x{box.height}, so part would lie outside "
                f"a grid of {edges.width}x{edges.height}"
            )
        top = edges.height // 2 - box.height // 2
        left = edges.width // 2 - box.width // 2
        board = Plane(board).moved(top - box.top, left - box.left)
    return target | board
