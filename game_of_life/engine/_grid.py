"""The finite board."""

import operator
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Self

from game_of_life.engine._bands import Bands, Layout
from game_of_life.engine._board import BitOperation, Board
from game_of_life.engine._geometry import Bounds, Cell, Strip, enclose, lowest_bit, to_digits
from game_of_life.engine._limits import MAX_GRID_SIDE
from game_of_life.engine._rule import CONWAY, Rule

__all__ = ["Grid"]


class Grid(Board):
    """A board of `rows` by `cols` cells. Beyond the edge all is dead, unless the edges wrap.

    >>> print(Grid(2, 5, [(0, 0), (0, 1), (1, 0)]).step())
    XX...
    XX...
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        cells: Iterable[Cell] = (),
        *,
        wrap: bool = False,
        rule: Rule | str = CONWAY,
        generation: int = 0,
    ) -> None:
        super().__init__(rule, generation)
        rows, cols = operator.index(rows), operator.index(cols)
        if min(rows, cols) < 1:
            raise ValueError(f"a grid {cols} wide and {rows} high has no cells")
        if max(rows, cols) > MAX_GRID_SIDE:
            raise ValueError(
                f"a grid {cols:,} wide and {rows:,} high is past the limit of "
                f"{MAX_GRID_SIDE:,} a side"
            )
        self._layout = Layout(rows, cols, bool(wrap))
        self._bands = self._bands_of(cells)

    @property
    def rows(self) -> int:
        return self._layout.rows

    @property
    def cols(self) -> int:
        return self._layout.cols

    @property
    def wrap(self) -> bool:
        return self._layout.wrap

    @property
    def population(self) -> int:
        return self._population

    @property
    def bounds(self) -> Bounds | None:
        return enclose(
            (row, lowest_bit(bits), row, bits.bit_length() - 1) for row, _, bits in self._strips()
        )

    def __contains__(self, cell: Cell) -> bool:
        row, col = cell
        return self._covers(cell) and bool(self._layout.row(self._bands, row) >> col & 1)

    def __bool__(self) -> bool:
        return any(self._bands)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return (
            f"<Grid of {self.rows} rows and {self.cols} columns, "
            f"{'wrapped' if self.wrap else 'dead'} edges, {self.rule}, "
            f"generation {self.generation}, population {self.population}>"
        )

    @cached_property
    def _population(self) -> int:
        return sum(band.bit_count() for band in self._bands)

    def _key(self) -> Hashable:
        return self.rows, self.cols, self.wrap, self._rule, self._bands

    def _advance(self, count: int) -> Self:
        bands = landmark = self._bands
        done = landmark_at = 0
        while done < count:
            bands = self._layout.step(bands, self._rule)
            done += 1
            # A finite world must repeat at last. Once it does, whole laps can be skipped.
            if bands == landmark:
                done = count - (count - done) % (done - landmark_at)
            elif done > 2 * landmark_at:
                landmark, landmark_at = bands, done
        return self._with_bands(bands, self._generation + count)

    def _combine(self, cells: Iterable[Cell], operation: BitOperation) -> Self:
        bands = tuple(map(operation, self._bands, self._bands_of(cells)))
        return self._with_bands(bands, self._generation)

    def _with_strips(self, strips: Iterable[Strip]) -> Self:
        return self._with_bands(self._pack(strips), self._generation)

    def _with_bands(self, bands: Bands, generation: int) -> Self:
        # Skipping __init__ lets every generation share one layout.
        grid = object.__new__(type(self))
        grid._layout, grid._rule = self._layout, self._rule
        grid._bands, grid._generation = bands, generation
        return grid

    def _bands_of(self, cells: Iterable[Cell]) -> Bands:
        if isinstance(cells, Grid) and (cells.rows, cells.cols) == (self.rows, self.cols):
            return cells._bands
        if isinstance(cells, Board):
            # Its corners first: a board that is far too large may have too many cells to list.
            if box := cells.bounds:
                self._pack([(box.top, box.left, 1), (box.bottom, box.right, 1)])
            return self._pack(cells._strips())
        return self._pack((operator.index(row), operator.index(col), 1) for row, col in cells)

    def _pack(self, strips: Iterable[Strip]) -> Bands:
        height, width = self.rows, self.cols
        rows = [0] * height
        for row, col, bits in strips:
            if not bits:
                continue
            first, last = col + lowest_bit(bits), col + bits.bit_length() - 1
            if not (0 <= row < height and first >= 0 and last < width):
                raise ValueError(
                    f"live cells reach row {row}, column {first if first < 0 else last}, outside "
                    f"the grid, which is {width} wide and {height} high"
                )
            rows[row] |= bits << col if col >= 0 else bits >> -col
        return self._layout.pack(rows)

    def _covers(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def _frame(self) -> Bounds:
        return Bounds(0, 0, self.rows - 1, self.cols - 1)

    def _strips(self) -> Iterator[Strip]:
        for row in range(self.rows):
            if bits := self._layout.row(self._bands, row):
                yield row, 0, bits

    def _dots(self, window: Bounds, scale: int = 1) -> list[str]:
        margin = "0" * min(max(-window.left, 0), window.width)
        visible = slice(max(window.left, 0), max(window.right + 1, 0))
        lines = []
        for dot_row in range(window.top, window.bottom + 1):
            bits = 0
            for row in range(max(dot_row * scale, 0), min((dot_row + 1) * scale, self.rows)):
                bits |= self._layout.row(self._bands, row)
            lines.append((margin + to_digits(bits, scale=scale)[visible]).ljust(window.width, "0"))
        return lines

    def _fingerprint(self) -> Hashable:
        # An integer's own hash cannot tell a cell from one 61 places along, so hash its bytes.
        return hash(tuple(band.to_bytes(band.bit_length() // 8 + 1) for band in self._bands))

    def _shift_from(self, earlier: Self) -> Cell | None:
        # Near an edge a moved pattern behaves differently, so only an exact repeat counts.
        return (0, 0) if self == earlier else None

    def _weight(self) -> int:
        return self.rows * (self.cols + 1) // 7

    def _work(self) -> int:
        return 15 + self.rows * self.cols // 1500
