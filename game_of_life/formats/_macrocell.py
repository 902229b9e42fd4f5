"""Macrocell, Golly's format for huge patterns: HashLife's tree, one node to a line.

The file's leaves are 8 cells a side and ours are larger, so its smallest nodes are plain bits here.
"""

import re
from collections.abc import Iterator
from typing import Final

from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine._geometry import from_digits, moved, to_digits
from game_of_life.engine._quadtree import EMPTY, LEAF_LEVEL, STRIDE, Forest, Node
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_nodes
from game_of_life.formats._lines import Line, comment_lines, lines_of
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats._rulestring import origin, rulestring

__all__ = ["read", "write"]

_FILE_LEAF_LEVEL: Final = 3
_FILE_LEAF_SIDE: Final = 8
_MAX_LEVEL: Final = 100
# For each level within a leaf, the bits of its top-left square.
_MASKS: Final = {
    level: sum((1 << 2**level) - 1 << row * STRIDE for row in range(2**level))
    for level in range(_FILE_LEAF_LEVEL, LEAF_LEVEL + 1)
}

# A node of the file: its level, then its bits if it is smaller than our leaves, or else our node.
_Square = tuple[int, int | Node]


def read(text: str, draft: Draft, start: int) -> Board:
    """Read a file whose `[M2]` line is at offset `start`."""
    node_count = 0
    for line in lines_of(text):
        if _is_node(line, start):
            node_count += 1
            check_nodes(node_count)
        elif line.start != start:
            _read_prose(line, draft)

    board = draft.empty_board()
    plane = board if isinstance(board, Plane) else Plane()
    squares: list[_Square] = []
    for line in lines_of(text):
        if _is_node(line, start):
            is_leaf = line.text[0] in ".*$"
            squares.append(_leaf(line) if is_leaf else _branch(line, squares, plane._life.forest))
    if squares:
        plane = _planted(plane, squares[-1])
    if any(level > squares[-1][0] for level, _ in squares):
        raise PatternError("the last node is not the largest, so the file may be cut short")
    return _on_grid(plane, board) if isinstance(board, Grid) else plane


def _is_node(line: Line, start: int) -> bool:
    return line.start > start and not line.text.startswith("#")


def _read_prose(line: Line, draft: Draft) -> None:
    if line.text.startswith("#FRAME"):
        raise PatternError("this is a timeline of many patterns; save one frame", line.number)
    if line.text.startswith("#R"):
        draft.set_rule(line.text[2:], line.number)
    elif line.text.startswith("#G"):
        draft.set_generation(line.text[2:], line.number)
    else:
        draft.add_tagged(line.text)


def _leaf(line: Line) -> _Square:
    if not re.fullmatch(r"([.*]{0,8}\$){0,7}[.*]{0,8}\$?", line.text):
        raise PatternError("a leaf must be at most 8 by 8, in . * and $", line.number)
    rows = line.text.replace(".", "0").replace("*", "1").split("$")
    return _FILE_LEAF_LEVEL, from_digits("".join(row.ljust(STRIDE, "0") for row in rows))


def _branch(line: Line, squares: list[_Square], forest: Forest) -> _Square:
    if not re.fullmatch(r"[0-9]{1,18}(\s+[0-9]{1,18}){4}", line.text):
        raise PatternError("expected a leaf, or a node as 'level nw ne sw se'", line.number)
    level, *numbers = map(int, line.text.split())
    if level <= _FILE_LEAF_LEVEL:
        raise PatternError(f"a node of level {level} means more than two states", line.number)
    if level > _MAX_LEVEL:
        raise PatternError(f"level {level} is past the limit of {_MAX_LEVEL}", line.number)
    for number in filter(None, numbers):
        if number > len(squares):
            raise PatternError(f"node {number} is not defined on an earlier line", line.number)
        if squares[number - 1][0] != level - 1:
            raise PatternError(f"node {number} is not of level {level - 1}", line.number)

    quads = [squares[number - 1][1] if number else 0 for number in numbers]
    if level > LEAF_LEVEL:
        nodes = [quad if isinstance(quad, Node) else EMPTY[level - 1] for quad in quads]
        return level, forest.join(*nodes)
    pairs = zip(quads, _offsets(level), strict=True)
    bits = sum(quad << offset for quad, offset in pairs if isinstance(quad, int))
    return level, forest.leaf(bits) if level == LEAF_LEVEL else bits


def _offsets(level: int) -> tuple[int, ...]:
    """Return the bit at which each quadrant of a square within a leaf starts."""
    half = 1 << level - 1
    return 0, half, half * STRIDE, half * STRIDE + half


def _planted(plane: Plane, root: _Square) -> Plane:
    level, square = root
    if isinstance(square, Node) and square.quads:
        return plane._with_root(square)
    bits, half = square.bits if isinstance(square, Node) else square, 1 << level - 1
    rows = ((row, 0, bits >> row * STRIDE & (1 << STRIDE) - 1) for row in range(2 * half))
    return plane._with_strips(moved(rows, (1 - half, -half)))


def _on_grid(plane: Plane, grid: Grid) -> Grid:
    # The corners first: a tree that is far too large may have too many cells to list.
    if box := plane.bounds:
        grid._with_strips(moved([(box.top, box.left, 1), (box.bottom, box.right, 1)], origin(grid)))
    return grid._with_strips(moved(plane._strips(), origin(grid)))


def write(pattern: Pattern) -> Iterator[str]:
    board = pattern.board
    yield f"[M2] (game-of-life)\n#R {rulestring(board)}\n"
    if board.generation:
        yield f"#G {board.generation}\n"
    if pattern.name:
        yield from comment_lines("#N", pattern.name)
    for comment in pattern.comments:
        yield from comment_lines("#C", comment)

    if not isinstance(board, Plane):
        row, col = origin(board)
        board = Plane()._with_strips(moved(board._strips(), (-row, -col)))
    numbering = _Numbering()
    numbering.of_node(board._root)
    # Golly wants a root even when there are no cells.
    yield from numbering.lines or ["$\n", "4 0 0 0 1\n"]


class _Numbering:
    """Gives each different square a line, children first, and the number of that line."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self._nodes: dict[Node, int] = {}

    def of_node(self, node: Node) -> int:
        if node.population and node not in self._nodes:
            if node.quads:
                self._nodes[node] = self._of_branch(node.level, map(self.of_node, node.quads))
            else:
                self._nodes[node] = self._of_bits(node.level, node.bits)
        return self._nodes.get(node, 0)

    def _of_bits(self, level: int, bits: int) -> int:
        if not (bits := bits & _MASKS[level]):
            return 0
        if level > _FILE_LEAF_LEVEL:
            quads = (self._of_bits(level - 1, bits >> offset) for offset in _offsets(level))
            return self._of_branch(level, quads)
        digits = to_digits(bits)
        rows = (
            digits[at : at + _FILE_LEAF_SIDE].rstrip("0") for at in range(0, len(digits), STRIDE)
        )
        return self._of_line("$".join(rows).replace("0", ".").replace("1", "*") + "$")

    def _of_branch(self, level: int, quads: Iterator[int]) -> int:
        return self._of_line(" ".join(map(str, (level, *quads))))

    def _of_line(self, line: str) -> int:
        check_nodes(len(self.lines) + 1)
        return self.lines.setdefault(line + "\n", len(self.lines) + 1)
