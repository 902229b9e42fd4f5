"""The plane as a tree of squares.

A node of level k is a square that is 2**k cells wide. The smallest node is a leaf, and it stores
its cells as the bits of an integer. A larger node has four quadrants, which are nodes of the level
below. A node never changes and does not store its position. So the same node can be used in many
places, and in many generations.
"""

import struct
from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from game_of_life.engine._board import BitOperation
from game_of_life.engine.geometry import Bounds, Strip
from game_of_life.engine.limits import check_squares

# We use leaves of 32 by 32. A side of 16 is faster only on the most regular patterns.
LEAF_LEVEL: Final = 5
LEAF_SIDE: Final = 1 << LEAF_LEVEL
# Cell (row, col) of a leaf is bit row * STRIDE + col, which leaves room for a leaf beside it.
STRIDE: Final = 2 * LEAF_SIDE
_MAX_LEVEL: Final = 128

_FIRST_COLUMN: Final = sum(1 << (row * STRIDE) for row in range(2 * LEAF_SIDE))
_LEAF_ROWS: Final = struct.Struct(f"<{LEAF_SIDE}Q")


class Node:
    """A square of cells. Its quadrants are north-west, north-east, south-west, south-east."""

    __slots__ = ("bits", "bounds", "checksum", "level", "population", "quads", "sides")

    def __init__(self, level: int, population: int, quads: "tuple[Node, ...]", bits: int) -> None:
        self.level = level
        self.population = population
        self.quads = quads
        self.bits = bits
        # `_survey.py` and `_single_step.py` calculate these three when they first need them.
        self.bounds: tuple[int, int, int, int] | None = None
        self.checksum: int | None = None
        self.sides = -1


def _empty_nodes() -> dict[int, Node]:
    nodes = {LEAF_LEVEL: Node(LEAF_LEVEL, 0, (), 0)}
    for level in range(LEAF_LEVEL + 1, _MAX_LEVEL + 1):
        nodes[level] = Node(level, 0, (nodes[level - 1],) * 4, 0)
    return nodes


EMPTY: Final = _empty_nodes()


def leaf_rows(leaf: Node) -> tuple[int, ...]:
    return _LEAF_ROWS.unpack(leaf.bits.to_bytes(_LEAF_ROWS.size, "little"))


def rectangle(box: Bounds) -> int:
    """Return the bits of a rectangle within a leaf, or within a block of four leaves."""
    row = ((1 << box.width) - 1) << box.left
    first_column = _FIRST_COLUMN & ((1 << (box.height * STRIDE)) - 1)
    return (row * first_column) << (box.top * STRIDE)  # Multiplying copies it to each row.


def block_of(nw: int, ne: int, sw: int, se: int) -> int:
    """Lay the bits of four leaves side by side in one integer."""
    return nw | (ne << LEAF_SIDE) | ((sw | (se << LEAF_SIDE)) << (LEAF_SIDE * STRIDE))


def rows_of(root: Node, box: Bounds) -> list[int]:
    """Return the rows in a box of whole leaves. The box is measured from the tree's centre."""
    top, left, _, _ = tiles = box.scaled_down(LEAF_SIDE)
    leaves = [[0] * tiles.width for _ in range(tiles.height)]
    corner = -(1 << (root.level - LEAF_LEVEL - 1))
    pending = [(root, corner - top, corner - left)]
    while pending:
        node, row, col = pending.pop()
        if node.quads and node.population:
            half = 1 << (node.level - LEAF_LEVEL - 1)
            pending += [
                (quad, row + half * (at // 2), col + half * (at % 2))
                for at, quad in enumerate(node.quads)
            ]
        elif node.population:
            leaves[row][col] = node.bits
    rows = []
    for line in leaves:
        # A word is 32 bits. Each row of a leaf has one word of cells, and then one empty word.
        words = array("I", b"".join(bits.to_bytes(_LEAF_ROWS.size, "little") for bits in line))
        rows += [
            int.from_bytes(words[2 * row :: 2 * LEAF_SIDE], "little") for row in range(LEAF_SIDE)
        ]
    return rows


class Forest:
    """Makes nodes. If it is asked for the same square again, it returns the same node."""

    def __init__(self) -> None:
        self.nodes: dict[int | tuple[Node, ...], Node] = {}

    def leaf(self, bits: int) -> Node:
        if not bits:
            return EMPTY[LEAF_LEVEL]
        node = self.nodes.get(bits)
        if node is None:
            node = self.nodes[bits] = Node(LEAF_LEVEL, bits.bit_count(), (), bits)
        return node

    def join(self, nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        quads = nw, ne, sw, se
        node = self.nodes.get(quads)
        if node is None:
            population = nw.population + ne.population + sw.population + se.population
            level = nw.level + 1
            node = Node(level, population, quads, 0) if population else EMPTY[level]
            self.nodes[quads] = node
        return node

    def grow(self, node: Node) -> Node:
        """Return a square of twice the side, with this one in the middle."""
        nw, ne, sw, se = node.quads
        empty = EMPTY[nw.level]
        return self.join(
            self.join(empty, empty, empty, nw),
            self.join(empty, empty, ne, empty),
            self.join(empty, sw, empty, empty),
            self.join(se, empty, empty, empty),
        )

    def trim(self, node: Node) -> Node:
        """Remove empty borders, so that equal patterns have trees of the same shape."""
        while node.level > LEAF_LEVEL + 1:
            nw, ne, sw, se = node.quads
            middle = nw.quads[3], ne.quads[2], sw.quads[1], se.quads[0]
            if sum(quad.population for quad in middle) < node.population:
                break
            node = self.join(*middle)
        return node

    def combine(self, ours: Node, theirs: Node, operation: BitOperation) -> Node:
        """Merge two squares that share a centre, cell by cell."""
        merged: dict[tuple[Node, Node], Node] = {}
        while ours.level < theirs.level:
            ours = self.grow(ours)
        while theirs.level < ours.level:
            theirs = self.grow(theirs)
        return self._merge(ours, theirs, operation, merged)

    def _merge(
        self,
        ours: Node,
        theirs: Node,
        operation: BitOperation,
        merged: dict[tuple[Node, Node], Node],
    ) -> Node:
        if not theirs.population:
            return ours if operation(1, 0) else theirs
        if not ours.population:
            return theirs if operation(0, 1) else ours
        if ours is theirs:
            return ours if operation(1, 1) else EMPTY[ours.level]
        if not ours.quads:
            return self.leaf(operation(ours.bits, theirs.bits))
        node = merged.get((ours, theirs))
        if node is None:
            (a, b, c, d), (e, f, g, h) = ours.quads, theirs.quads
            node = merged[ours, theirs] = self.join(
                self._merge(a, e, operation, merged),
                self._merge(b, f, operation, merged),
                self._merge(c, g, operation, merged),
                self._merge(d, h, operation, merged),
            )
        return node

    def build(self, strips: Iterable[Strip]) -> Node:
        """Make the tree of these cells, centred on (0, 0), from the leaves up."""
        return self._from_tiles(_cut_into_tiles(strips))

    def build_from_rows(self, rows: list[int], box: Bounds) -> Node:
        """Do the opposite of `rows_of`."""
        place, tiles = box.scaled_down(LEAF_SIDE), {}
        leaf = array("I", bytes(_LEAF_ROWS.size))
        for row in range(place.height):
            band = rows[row * LEAF_SIDE : (row + 1) * LEAF_SIDE]
            words = array("I", b"".join(bits.to_bytes(box.width // 8, "little") for bits in band))
            for col in range(place.width):
                leaf[::2] = words[col :: place.width]
                if bits := int.from_bytes(leaf, "little"):
                    tiles[place.top + row, place.left + col] = bits
        return self._from_tiles(tiles)

    def _from_tiles(self, tiles: dict[tuple[int, int], int]) -> Node:
        squares = len(tiles)
        layer = {place: self.leaf(bits) for place, bits in tiles.items()}
        tiles.clear()  # This frees its memory.
        # Join the nodes in fours, one level at a time, until only the four at the centre remain.
        middle = {(-1, -1), (-1, 0), (0, -1), (0, 0)}
        level = LEAF_LEVEL
        while not middle.issuperset(layer):
            parents = {(row >> 1, col >> 1) for row, col in layer}
            squares += len(parents)
            check_squares(squares)
            layer = {
                (row, col): self._gather(layer, 2 * row, 2 * col, level) for row, col in parents
            }
            level += 1
        return self._gather(layer, -1, -1, level)

    def _gather(self, layer: dict[tuple[int, int], Node], row: int, col: int, level: int) -> Node:
        places = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
        return self.join(*[layer.get(place, EMPTY[level]) for place in places])


def _cut_into_tiles(strips: Iterable[Strip]) -> dict[tuple[int, int], int]:
    """Cut the cells into tiles of a leaf's size. Each key is a row and column, counted in tiles."""
    tiles: dict[tuple[int, int], int] = defaultdict(int)
    for row, col, bits in strips:
        tile_row, inner_row = divmod(row, LEAF_SIDE)
        first_tile, inner_col = divmod(col, LEAF_SIDE)
        bits <<= inner_col
        count = bits.bit_length() // LEAF_SIDE + 1
        pieces = struct.unpack(f"<{count}I", bits.to_bytes(4 * count, "little"))
        for tile_col, piece in enumerate(pieces, first_tile):
            if piece:
                tiles[tile_row, tile_col] |= piece << (inner_row * STRIDE)
        check_squares(len(tiles))
    return tiles
