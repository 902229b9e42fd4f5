"""Questions about a tree of squares: where its cells are, and whether it matches another."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import mul, or_
from typing import Final

from game_of_life.engine.geometry import Bounds, Strip, lowest_bit, to_digits
from game_of_life.engine.plane._quadtree import LEAF_SIDE, STRIDE, Node, leaf_rows

_PRIME: Final = 2**61 - 31
_MAX_SQUARES_SIDE_BY_SIDE: Final = 2**20


def _occupied(node: Node, top: int, left: int) -> list[tuple[Node, int, int]]:
    """List the quadrants that have live cells, each with its top-left corner."""
    half = 1 << (node.level - 1)
    return [
        (quad, top + half * (index >> 1), left + half * (index & 1))
        for index, quad in enumerate(node.quads)
        if quad.population
    ]


def is_alive(node: Node, row: int, col: int) -> bool:
    """Look up a cell, counted from the node's top-left corner."""
    if not (0 <= row < 1 << node.level and 0 <= col < 1 << node.level):
        return False
    while node.quads:
        half = 1 << (node.level - 1)
        node = node.quads[2 * (row // half) + col // half]
        row, col = row % half, col % half
    return bool((node.bits >> (row * STRIDE + col)) & 1)


def bounds_of(node: Node, top: int = 0, left: int = 0) -> tuple[int, int, int, int]:
    """Return the rectangle around a node's live cells. The node's corner is at (top, left)."""
    if node.bounds is None:
        if node.quads:
            boxes = [bounds_of(*quad) for quad in _occupied(node, 0, 0)]
            tops, lefts, bottoms, rights = zip(*boxes, strict=True)
            node.bounds = min(tops), min(lefts), max(bottoms), max(rights)
        else:
            columns = reduce(or_, leaf_rows(node))
            first, last = lowest_bit(node.bits) // STRIDE, (node.bits.bit_length() - 1) // STRIDE
            node.bounds = first, lowest_bit(columns), last, columns.bit_length() - 1
    box = node.bounds
    return top + box[0], left + box[1], top + box[2], left + box[3]


def strips_of(squares: list[tuple[Node, int]], top: int) -> Iterator[Strip]:
    """Yield the strips of a row of nodes, in reading order. Each node comes with its column."""
    if not squares:
        return
    first, _ = squares[0]
    if not first.quads:
        rows_of = {leaf: leaf_rows(leaf) for leaf in {leaf for leaf, _ in squares}}
        leaves = [(rows_of[leaf], left) for leaf, left in squares]
        for row in range(LEAF_SIDE):
            yield from [(top + row, left, rows[row]) for rows, left in leaves if rows[row]]
        return
    half = 1 << (first.level - 1)
    for down in (0, 1):
        quads = [
            (quad, left + half * right)
            for node, left in squares
            for right in (0, 1)
            if (quad := node.quads[2 * down + right]).population
        ]
        if len(quads) > _MAX_SQUARES_SIDE_BY_SIDE:
            raise ValueError(
                f"the cells are too many to list: past the limit of {_MAX_SQUARES_SIDE_BY_SIDE:,} "
                "occupied squares side by side; crop the board first"
            )
        yield from strips_of(quads, top + half * down)


def dots_of(root: Node, top: int, left: int, window: Bounds, scale: int) -> list[str]:
    """Draw a window as `Board.dots` describes, visiting only the nodes that it shows."""
    # A line has one bit for each cell. If a dot is as large as a leaf, it has one for each dot.
    unit = scale if scale >= LEAF_SIDE else 1
    line_start = window.left * scale // unit - LEAF_SIDE
    lines = [0] * window.height
    pending = _occupied(root, top, left)
    while pending:
        node, top, left = pending.pop()
        side = 1 << node.level
        if top // scale > window.bottom or (top + side - 1) // scale < window.top:
            continue
        if left // scale > window.right or (left + side - 1) // scale < window.left:
            continue
        if side <= scale:  # The node fits in a dot, so mark only its first and last rows.
            first, _, last, _ = bounds_of(node, top, left)
            marks = [(first, 1), (last, 1)]
        elif not node.quads:
            marks = [(row, bits) for row, bits in enumerate(leaf_rows(node), top) if bits]
        else:
            pending += _occupied(node, top, left)
            continue
        for row, bits in marks:
            if window.top <= row // scale <= window.bottom:
                lines[row // scale - window.top] |= bits << (left // unit - line_start)
    rows = (to_digits(line >> LEAF_SIDE, scale=scale // unit) for line in lines)
    return [row[: window.width].ljust(window.width, "0") for row in rows]


def same_cells(ours: Node, theirs: Node, matched: set[tuple[Node, Node]]) -> bool:
    """Say whether two trees have the same cells, even if they share no nodes."""
    if ours is theirs or (ours, theirs) in matched:
        return True
    if (ours.level, ours.population, ours.bits) != (theirs.level, theirs.population, theirs.bits):
        return False
    # We can record the match before we prove it, because any difference ends the whole comparison.
    matched.add((ours, theirs))
    return all(same_cells(a, b, matched) for a, b in zip(ours.quads, theirs.quads, strict=True))


def fingerprint_of(root: Node) -> int:
    """Return a number that is the same for the same shape, wherever it is."""
    if not root.population:
        return 0
    top, left, _, _ = bounds_of(root)
    return _checksum(root) * pow(2, -(top * STRIDE + left), _PRIME) % _PRIME


def _checksum(node: Node) -> int:
    """Add up 2 ** (row * STRIDE + col) for all live cells.

    Moving the cells multiplies this sum by a power of 2, and `fingerprint_of` divides that out.
    """
    if node.checksum is None:
        parts = map(mul, map(_checksum, node.quads), _quadrant_factors(node.level))
        node.checksum = (node.bits + sum(parts)) % _PRIME
    return node.checksum


@cache
def _quadrant_factors(level: int) -> tuple[int, ...]:
    half = 1 << (level - 1)
    return tuple(pow(2, half * offset, _PRIME) for offset in (0, 1, STRIDE, STRIDE + 1))


def count_nodes(root: Node) -> int:
    """Count the different nodes in a tree."""
    count, layer = 0, {root}
    while layer:
        count += len(layer)
        layer = {quad for node in layer for quad in node.quads if quad.population}
    return count


def count_squares(node: Node, known: dict[Node, int]) -> int:
    """Count a tree's occupied nodes, once for each place where a node is used."""
    if node not in known:
        known[node] = 1 + sum(count_squares(quad, known) for quad in node.quads if quad.population)
    return known[node]
