"""Move, mirror and crop a tree of squares. A node that appears many times is handled once."""

from collections.abc import Callable

from game_of_life.engine.geometry import Bounds, from_digits, to_digits
from game_of_life.engine.limits import check_squares
from game_of_life.engine.plane._quadtree import (
    EMPTY,
    LEAF_SIDE,
    STRIDE,
    Forest,
    Node,
    block_of,
    rectangle,
)

_WHOLE_LEAF = rectangle(Bounds(0, 0, LEAF_SIDE - 1, LEAF_SIDE - 1))


def moved(forest: Forest, root: Node, down: int, right: int) -> Node:
    # Add empty space, so that the cells will still be inside the tree.
    level_needed = max(abs(down), abs(right)).bit_length() + 2
    for _ in range(max(level_needed - root.level, 1)):
        root = forest.grow(root)
    # Make a block from the tree and three empty squares. Then cut a new tree out of that block.
    # To move the cells down, we cut the new tree from higher up.
    block = [EMPTY[root.level]] * 4
    block[2 * (down > 0) + (right > 0)] = root
    return _cut_out(forest, tuple(block), -down, -right, {})


def _cut_out(
    forest: Forest, block: tuple[Node, ...], row: int, col: int, known: dict[object, Node]
) -> Node:
    """From a block of four squares, cut one square of the same size that starts at (row, col)."""
    nw, ne, sw, se = block
    if not (nw.population or ne.population or sw.population or se.population):
        return nw
    side = 1 << nw.level
    row, col = row % side, col % side
    if not (row or col):
        return nw
    if block not in known:  # Every block of one level is cut at the same place.
        check_squares(len(known))
        if nw.quads:
            # The block has 4 by 4 pieces. Each quadrant of the answer lies in 2 by 2 of them.
            pieces = [
                [*left.quads[at : at + 2], *beside.quads[at : at + 2]]
                for left, beside in ((nw, ne), (sw, se))
                for at in (0, 2)
            ]
            first_y, first_x = 2 * row // side, 2 * col // side
            blocks = [
                (*pieces[y][x : x + 2], *pieces[y + 1][x : x + 2])
                for y in (first_y, first_y + 1)
                for x in (first_x, first_x + 1)
            ]
            known[block] = forest.join(*[_cut_out(forest, b, row, col, known) for b in blocks])
        else:
            cells = block_of(nw.bits, ne.bits, sw.bits, se.bits)
            known[block] = forest.leaf((cells >> (row * STRIDE + col)) & _WHOLE_LEAF)
    return known[block]


def flipped(forest: Forest, root: Node) -> Node:
    return _mirrored(forest, root, (1, 0, 3, 2), lambda text, row: _row(text, row)[::-1], {})


def transposed(forest: Forest, root: Node) -> Node:
    return _mirrored(forest, root, (0, 2, 1, 3), lambda text, row: text[row::STRIDE], {})


def _row(digits: str, row: int) -> str:
    return digits[row * STRIDE : row * STRIDE + LEAF_SIDE]


def _mirrored(
    forest: Forest,
    node: Node,
    order: tuple[int, ...],
    new_row: Callable[[str, int], str],
    known: dict[Node, Node],
) -> Node:
    """Put each node's quadrants in a new order, and make each leaf's rows from its digits."""
    if node.population and node not in known:
        if node.quads:
            quads = [_mirrored(forest, node.quads[at], order, new_row, known) for at in order]
            known[node] = forest.join(*quads)
        else:
            digits = to_digits(node.bits, LEAF_SIDE * STRIDE)
            rows = (new_row(digits, row).ljust(STRIDE, "0") for row in range(LEAF_SIDE))
            known[node] = forest.leaf(from_digits("".join(rows)))
    return known.get(node, node)


def cropped(forest: Forest, node: Node, box: Bounds, known: dict[object, Node]) -> Node:
    """Keep the cells within a rectangle, which is counted from the node's top-left corner."""
    side = 1 << node.level
    whole = Bounds(0, 0, side - 1, side - 1)
    inside = whole.overlap(box)
    if not (inside and node.population):
        return EMPTY[node.level]
    if inside == whole:
        return node
    if not node.quads:
        return forest.leaf(node.bits & rectangle(inside))
    if (node, inside) not in known:
        corners = ((0, 0), (0, side // 2), (side // 2, 0), (side // 2, side // 2))
        quads = [
            cropped(forest, quad, inside.moved(-row, -col), known)
            for quad, (row, col) in zip(node.quads, corners, strict=True)
        ]
        known[node, inside] = forest.join(*quads)
    return known[node, inside]
