"""Convert between a plane and a numbered list of its different squares, for macrocell files.

This is the only way for other packages to reach a plane's tree. The squares are numbered from 1,
and 0 means an empty square. Each square comes after its quadrants, so the last is the whole plane.
"""

from typing import Final

from game_of_life.engine.geometry import Bounds, from_digits, to_digits
from game_of_life.engine.plane._plane import CENTRE_ROW, Plane
from game_of_life.engine.plane._quadtree import EMPTY, LEAF_LEVEL, STRIDE, Node, rectangle

# The smallest square is 8 by 8. It is given as rows of 0 and 1, without the final zeros.
TILE_LEVEL: Final = 3
Tile = list[str]
# A larger square is given as its level, and then the numbers of its quadrants in reading order.
Branch = tuple[int, ...]

_MAX_LEVEL: Final = 100
# For each level within one of our leaves, the bits of its top-left square.
_MASKS: Final = {
    level: rectangle(Bounds(0, 0, 2**level - 1, 2**level - 1))
    for level in range(TILE_LEVEL, LEAF_LEVEL + 1)
}


class Builder:
    """Makes a plane from its squares, without ever listing its cells."""

    def __init__(self, empty: Plane) -> None:
        self._empty, self._forest = empty, empty._futures.forest
        # Each square's level and its node. A square smaller than a leaf has bits instead.
        self._squares: list[tuple[int, int | Node]] = []

    def add_tile(self, rows: Tile) -> None:
        bits = from_digits("".join(row.ljust(STRIDE, "0") for row in rows))
        self._squares.append((TILE_LEVEL, bits))

    def add_branch(self, level: int, *numbers: int) -> None:
        if level > _MAX_LEVEL:
            raise ValueError(f"level {level} is past the limit of {_MAX_LEVEL}")
        for number in filter(None, numbers):
            if number > len(self._squares):
                raise ValueError(f"node {number} is not defined on an earlier line")
            if self._squares[number - 1][0] != level - 1:
                raise ValueError(f"node {number} is not of level {level - 1}")
        quads = [self._squares[number - 1][1] if number else 0 for number in numbers]
        if level > LEAF_LEVEL:
            nodes = [quad if isinstance(quad, Node) else EMPTY[level - 1] for quad in quads]
            self._squares.append((level, self._forest.join(*nodes)))
        else:
            pairs = zip(quads, _offsets(level), strict=True)
            bits = sum(quad << offset for quad, offset in pairs if isinstance(quad, int))
            self._squares.append((level, self._forest.leaf(bits) if level == LEAF_LEVEL else bits))

    def finish(self) -> Plane:
        if not self._squares:
            return self._empty
        level, root = self._squares[-1]
        if any(other > level for other, _ in self._squares):
            raise ValueError("the last node is not the largest, so the file may be cut short")
        if isinstance(root, Node) and root.quads:
            return self._empty._with_root(root)
        # The whole pattern is no larger than a leaf.
        bits = root.bits if isinstance(root, Node) else root
        half = 1 << (level - 1)
        return self._empty.with_strips(
            (CENTRE_ROW - half + row, -half, (bits >> (row * STRIDE)) % 2**STRIDE)
            for row in range(2 * half)
        )


def squares_of(plane: Plane, limit: int) -> list[Tile | Branch]:
    numbering = _Numbering(limit)
    numbering.of_node(plane._root)
    return [_tile(square) if isinstance(square, int) else square for square in numbering.squares]


class _Numbering:
    """Gives a number to each different square."""

    def __init__(self, limit: int) -> None:
        self.squares: dict[int | Branch, int] = {}
        self._nodes: dict[Node, int] = {}
        self._limit = limit

    def of_node(self, node: Node) -> int:
        if node.population and node not in self._nodes:
            if node.quads:
                self._nodes[node] = self._of_square((node.level, *map(self.of_node, node.quads)))
            else:
                self._nodes[node] = self._of_bits(node.level, node.bits)
        return self._nodes.get(node, 0)

    def _of_bits(self, level: int, bits: int) -> int:
        if not (bits := bits & _MASKS[level]):
            return 0
        if level == TILE_LEVEL:
            return self._of_square(bits)
        return self._of_square(
            (level, *(self._of_bits(level - 1, bits >> at) for at in _offsets(level)))
        )

    def _of_square(self, square: int | Branch) -> int:
        number = self.squares.setdefault(square, len(self.squares) + 1)
        if number > self._limit:
            raise ValueError(f"past the limit of {self._limit:,} nodes")
        return number


def _tile(bits: int) -> Tile:
    digits = to_digits(bits)
    return [digits[at : at + STRIDE].rstrip("0") for at in range(0, len(digits), STRIDE)]


def _offsets(level: int) -> tuple[int, ...]:
    """Return the bit at which each quadrant of a square within a leaf starts."""
    half = 1 << (level - 1)
    return 0, half, half * STRIDE, half * STRIDE + half
