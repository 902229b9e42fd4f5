"""A grid is a board with edges."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Self, SupportsIndex

from game_of_life.engine._arguments import Rows, as_cell, read_rows, strips_of_cells, whole
from game_of_life.engine._bands import Bands, Layout
from game_of_life.engine._board import BitOperation, Board, Cost
from game_of_life.engine._rule import CONWAY, Rule, as_rule
from game_of_life.engine.geometry import (
    Bounds,
    Cell,
    CellLike,
    Strip,
    enclose,
    from_digits,
    lowest_bit,
    to_digits,
)
from game_of_life.engine.limits import MAX_GRID_SIDE


class Grid(Board):
    """A board of `rows` by `cols` cells. Cells outside it are dead, unless the edges wrap.

    >>> print(Grid(2, 5, [(0, 0), (0, 1), (1, 0)]).step())
    XX...
    XX...
    """

    def __init__(
        self,
        rows: SupportsIndex,
        cols: SupportsIndex,
        cells: Iterable[CellLike] = (),
        *,
        wrap: bool = False,
        rule: Rule | str = CONWAY,
        generation: SupportsIndex = 0,
    ) -> None:
        super().__init__(rule, generation)
        rows, cols = whole(rows, "rows"), whole(cols, "cols")
        if min(rows, cols) < 1:
            raise ValueError(f"a grid {cols} wide and {rows} high has no cells")
        if max(rows, cols) > MAX_GRID_SIDE:
            raise ValueError(
                f"a grid {cols:,} wide and {rows:,} high is past the limit of "
                f"{MAX_GRID_SIDE:,} cells on each side"
            )
        self._layout = Layout(rows, cols, bool(wrap))
        self._bands = self._bands_of(cells)

    @classmethod
    def from_rows(cls, rows: Rows, *, wrap: bool = False, rule: Rule | str = CONWAY) -> Self:
        """Make a grid from lists, an array or a picture as text. The rows give its size."""
        strips, width = read_rows(rows)
        return cls(len(strips), width, wrap=wrap, rule=rule).with_strips(strips)

    @classmethod
    def random(
        cls,
        rows: SupportsIndex,
        cols: SupportsIndex,
        *,
        density: float = 1 / 3,
        seed: SupportsIndex | None = None,
        wrap: bool = False,
        rule: Rule | str = CONWAY,
    ) -> Self:
        """Make a random grid, which is called a soup.

        `density` is the chance that each cell is alive. The same seed always gives the same cells.
        """
        from game_of_life.engine._soup import soup  # Imported only when needed, for a quick start.

        if not hasattr(density, "__float__"):
            raise TypeError(f"the density must be a number, not {density!r:.40}")
        if not 0 <= density <= 1:
            raise ValueError(f"the density must be from 0 to 1, not {density}")
        grid = cls(rows, cols, wrap=wrap, rule=rule)
        seed = None if seed is None else whole(seed, "the seed")
        return grid.with_strips(soup(grid.rows, grid.cols, float(density), seed))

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
            (row, lowest_bit(bits), row, bits.bit_length() - 1) for row, _, bits in self.strips()
        )

    @property
    def edges(self) -> Bounds:
        return self._layout.edges

    def flipped(self) -> Self:
        # `to_digits` puts the lowest bit first, and `int` reads it as the highest. That mirrors it.
        rows = ((row, 0, int(to_digits(bits, self.cols), 2)) for row, _, bits in self.strips())
        return self.with_strips(rows)

    def with_rule(self, rule: Rule | str) -> Self:
        grid = self._with_bands(self._bands, self._generation)
        grid._rule = as_rule(rule)
        return grid

    def __getitem__(self, cell: CellLike) -> bool:
        row, col = as_cell(cell)
        if self.wrap:
            row, col = row % self.rows, col % self.cols
        elif not self.edges.holds((row, col)):
            return False
        return bool((self._layout.row(self._bands, row) >> col) & 1)

    def __bool__(self) -> bool:
        return any(self._bands)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return (
            f"<Grid of {self.rows} rows and {self.cols} columns, "
            f"{'wrapped' if self.wrap else 'dead'} edges, {self._description()}>"
        )

    def strips(self) -> Iterator[Strip]:
        return ((row, 0, bits) for row, bits in enumerate(self._layout.unpack(self._bands)) if bits)

    def with_strips(self, strips: Iterable[Strip]) -> Self:
        return self._with_bands(self._pack(strips), self._generation)

    def dots(self, window: Bounds, scale: int = 1) -> list[str]:
        margin = "0" * min(max(-window.left, 0), window.width)
        visible = slice(max(window.left, 0), max(window.right + 1, 0))
        lines = []
        for dot_row in range(window.top, window.bottom + 1):
            bits = 0
            for row in range(max(dot_row * scale, 0), min((dot_row + 1) * scale, self.rows)):
                bits |= self._layout.row(self._bands, row)
            lines.append((margin + to_digits(bits, scale=scale)[visible]).ljust(window.width, "0"))
        return lines

    def cost(self) -> Cost:
        area = self.rows * self.cols
        return Cost(work=15 + area // 1500, memory=(area + self.rows) // 7)

    @cached_property
    def _population(self) -> int:
        return sum(map(int.bit_count, self._bands))

    def _key(self) -> Hashable:
        return self.rows, self.cols, self.wrap, self._rule, self._bands

    def _origin(self) -> object:
        return self._layout

    def _advance(self, count: int) -> Self:
        bands = saved = self._bands
        done = saved_at = 0
        while done < count:
            bands = self._layout.step(bands, self._rule)
            done += 1
            # A grid must repeat in the end. To notice that, we compare it with a saved generation,
            # and save a new one now and then. After a repeat, we can skip whole periods.
            if bands == saved:
                done = count - (count - done) % (done - saved_at)
            elif done > 2 * saved_at:
                saved, saved_at = bands, done
        return self._with_bands(bands, self._generation + count)

    def _selected(self, rule: Rule) -> Self:
        return self._with_bands(self._layout.step(self._bands, rule), self._generation)

    def _moved(self, down: int, right: int) -> Self:
        if not self.wrap:
            kept = self._cropped(self.edges.moved(-down, -right))
            return self.with_strips((row + down, right, bits) for row, _, bits in kept.strips())
        right, whole_row = right % self.cols, (1 << self.cols) - 1
        strips = []
        for row, _, bits in self.strips():
            # The cells that leave on the right come back on the left.
            rotated = (bits << right) | (bits >> (self.cols - right))
            strips.append(((row + down) % self.rows, 0, rotated & whole_row))
        return self.with_strips(strips)

    def _cropped(self, box: Bounds) -> Self:
        inside = self.edges.overlap(box) or Bounds(0, 0, -1, -1)
        mask = ((1 << inside.width) - 1) << inside.left
        return self & self.with_strips((inside.top + row, 0, mask) for row in range(inside.height))

    def _transposed(self) -> Self:
        digits = "".join(self.dots(self.edges))
        grid = type(self)(
            self.cols, self.rows, wrap=self.wrap, rule=self._rule, generation=self._generation
        )
        columns = (from_digits(digits[col :: self.cols]) for col in range(self.cols))
        return grid.with_strips((row, 0, bits) for row, bits in enumerate(columns))

    def _combine(self, cells: Iterable[CellLike], operation: BitOperation) -> Self:
        bands = tuple(map(operation, self._bands, self._bands_of(cells)))
        return self._with_bands(bands, self._generation)

    def _with_bands(self, bands: Bands, generation: int) -> Self:
        # Skipping __init__ lets every generation share one layout.
        grid = object.__new__(type(self))
        grid._layout, grid._rule = self._layout, self._rule
        grid._bands, grid._generation = bands, generation
        return grid

    def _bands_of(self, cells: Iterable[CellLike]) -> Bands:
        if isinstance(cells, Grid) and cells._layout.edges == self._layout.edges:
            return cells._bands
        if isinstance(cells, Board):
            # First check that its corners fit. A huge board may have too many cells to list.
            if box := cells.bounds:
                self._pack([(box.top, box.left, 1), (box.bottom, box.right, 1)])
            return self._pack(cells.strips())
        return self._pack(strips_of_cells(cells))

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
            rows[row] |= (bits << col) if col >= 0 else (bits >> -col)
        return self._layout.pack(rows)

    def _fingerprint(self) -> Hashable:
        # An integer's hash does not change if a bit moves by 61 places. So hash its bytes instead.
        return hash(tuple(band.to_bytes(band.bit_length() // 8 + 1) for band in self._bands))

    def _shift_from(self, earlier: Self) -> Cell | None:
        # Near an edge a moved pattern behaves differently, so only an exact repeat counts.
        return (0, 0) if self == earlier else None
