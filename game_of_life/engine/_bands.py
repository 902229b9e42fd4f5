"""How a grid is stored in Python integers, and how it steps.

An integer holds several rows, one after another. Each row is followed by one dead bit, so shifting
by one place cannot move a cell into the next row. A grid of up to 128 rows is one such integer.

A taller grid is stored in several integers, which we call bands. The rows go to each band in turn.
With three bands:

    band 0 holds rows 0, 3, 6      band 1 holds rows 1, 4, 7      band 2 holds rows 2, 5, 8

This is quick for two reasons. First, a band is small enough to stay in the processor's cache.
Second, band 0 holds exactly the rows above those of band 1, and band 2 holds the rows below. They
are already lined up, so only the first and the last band must be shifted by a row. A shift takes
four times as long as an & or a ^.
"""

from itertools import chain, pairwise
from typing import Final

from game_of_life.engine._adder import Count, add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds

Bands = tuple[int, ...]

_ROWS_PER_BAND: Final = 128


class Layout:
    """The size and edges of a grid, with the masks that all its generations share."""

    def __init__(self, rows: int, cols: int, wrap: bool) -> None:
        self.rows, self.cols, self.wrap = rows, cols, wrap
        self.edges = Bounds(0, 0, rows - 1, cols - 1)
        self._stride = cols + 1  # The number of bits from one row to the next.
        self._band_count = (rows + _ROWS_PER_BAND - 1) // _ROWS_PER_BAND
        self._row_mask = (1 << cols) - 1
        self._first_column = self._join([1] * _ROWS_PER_BAND)
        self._last_column = self._first_column << (cols - 1)
        heights = [len(range(band, rows, self._band_count)) for band in range(self._band_count)]
        masks = {height: self._join([self._row_mask] * height) for height in set(heights)}
        self._masks = [masks[height] for height in heights]

    def pack(self, rows: list[int]) -> Bands:
        """Turn a list of rows into bands."""
        return tuple(self._join(rows[band :: self._band_count]) for band in range(self._band_count))

    def row(self, bands: Bands, row: int) -> int:
        slot, band = divmod(row, self._band_count)
        return (bands[band] >> (slot * self._stride)) & self._row_mask

    def unpack(self, bands: Bands) -> list[int]:
        rows = [0] * self.rows
        for at, band in enumerate(bands):
            count = len(range(at, self.rows, self._band_count))
            rows[at :: self._band_count] = self._split(band, count)
        return rows

    def step(self, bands: Bands, rule: Rule) -> Bands:
        """Return the next generation."""
        stride, across = self._stride, self._add_across
        ends = [across(bands[0]), across(bands[-1])] if len(bands) > 1 else [across(bands[0])]
        (first_ones, first_twos), (last_ones, last_twos) = ends[0][1], ends[-1][1]
        # Shift by one row, to put the last band above the first, and the first below the last.
        above = last_ones << stride, last_twos << stride
        below_last = first_ones >> stride, first_twos >> stride
        # On a torus, the bottom row also lies above the top row, and the top row lies below it.
        bottom_slot, bottom_band = divmod(self.rows - 1, self._band_count)
        if self.wrap:
            _, (ones, twos) = across(bands[bottom_band] >> (bottom_slot * stride))
            above = above[0] | ones, above[1] | twos

        # `map` is lazy, so each middle band is added up just before use, and stays in the cache.
        sums = chain(ends[:1], map(across, bands[1:-1]), ends[1:], [((0, 0), below_last)])
        result = []
        for band, ((beside, middle), (_, below)) in enumerate(pairwise(sums)):
            if self.wrap and band == bottom_band:
                ones = (first_ones & self._row_mask) << (bottom_slot * stride)
                twos = (first_twos & self._row_mask) << (bottom_slot * stride)
                below = below[0] | ones, below[1] | twos
            result.append(next_cells(rule, bands[band], above, beside, below, self._masks[band]))
            above = middle
        return tuple(result)

    def _add_across(self, cells: int) -> tuple[Count, Count]:
        west, east = cells << 1, cells >> 1
        if self.wrap:
            west |= (cells & self._last_column) >> (self.cols - 1)
            east |= (cells & self._first_column) << (self.cols - 1)
        return add_across(west, cells, east)

    # These two methods work on halves. Taking one row at a time would copy the band for each row.

    def _join(self, rows: list[int]) -> int:
        if len(rows) == 1 or not any(rows):
            return rows[0]
        half = len(rows) // 2
        return self._join(rows[:half]) | (self._join(rows[half:]) << (half * self._stride))

    def _split(self, band: int, count: int) -> list[int]:
        if count == 1 or not band:
            return [band] * count
        half = count // 2
        lower = band >> (half * self._stride)
        upper = band ^ (lower << (half * self._stride))
        return self._split(upper, half) + self._split(lower, count - half)
