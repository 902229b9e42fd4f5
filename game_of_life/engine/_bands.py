"""How a finite grid lies in Python integers, and how it steps.

An integer holds rows end to end, with one dead guard bit after each, so that a shift by one place
cannot carry a cell into the next row. A grid of up to 64 rows is a single such integer.

A taller grid deals its rows out like cards, into several integers called bands. With three bands:

    band 0 holds rows 0, 3, 6      band 1 holds rows 1, 4, 7      band 2 holds rows 2, 5, 8

A band is small enough to stay in the processor's cache. Better still, the rows above those of
band 1 are exactly band 0, already lined up, and the rows below are band 2. Only the first and the
last band need a vertical shift, and a shift costs four times as much as an & or a ^.
"""

from collections.abc import Iterable
from typing import Final

from game_of_life.engine._adder import Count, add_across, next_cells
from game_of_life.engine._rule import Rule

__all__ = ["Bands", "Layout"]

Bands = tuple[int, ...]

_ROWS_PER_BAND: Final = 64


class Layout:
    """The size and edges of a grid, with the masks that all its generations share."""

    def __init__(self, rows: int, cols: int, wrap: bool) -> None:
        self.rows, self.cols, self.wrap = rows, cols, wrap
        self._stride = cols + 1
        self._band_count = (rows + _ROWS_PER_BAND - 1) // _ROWS_PER_BAND
        self._row_mask = (1 << cols) - 1
        self._first_column = sum(1 << slot * self._stride for slot in range(_ROWS_PER_BAND + 1))
        self._last_column = self._first_column << cols - 1
        heights = [len(range(band, rows, self._band_count)) for band in range(self._band_count)]
        masks = {height: self._join([self._row_mask] * height) for height in set(heights)}
        self._masks = [masks[height] for height in heights]

    def pack(self, rows: list[int]) -> Bands:
        """Deal a list of rows into bands."""
        return tuple(self._join(rows[band :: self._band_count]) for band in range(self._band_count))

    def row(self, bands: Bands, row: int) -> int:
        slot, band = divmod(row, self._band_count)
        return bands[band] >> slot * self._stride & self._row_mask

    def step(self, bands: Bands, rule: Rule) -> Bands:
        """Return the next generation."""
        # An extra band at each end gives every real band one above it and one below it.
        padded = [bands[-1] << self._stride, *bands, bands[0] >> self._stride]
        if self.wrap:
            slot, band = divmod(self.rows - 1, self._band_count)
            padded[0] |= bands[band] >> slot * self._stride
            padded[band + 2] |= (bands[0] & self._row_mask) << slot * self._stride

        result = []
        _, above = self._add_across(padded[0])
        beside, middle = self._add_across(padded[1])
        for index, mask in enumerate(self._masks, start=1):
            next_beside, below = self._add_across(padded[index + 1])
            result.append(next_cells(rule, padded[index], above, beside, below, mask))
            above, beside, middle = middle, next_beside, below
        return tuple(result)

    def _add_across(self, cells: int) -> tuple[Count, Count]:
        west, east = cells << 1, cells >> 1
        if self.wrap:
            west |= (cells & self._last_column) >> self.cols - 1
            east |= (cells & self._first_column) << self.cols - 1
        return add_across(west, cells, east)

    def _join(self, rows: Iterable[int]) -> int:
        return sum(bits << slot * self._stride for slot, bits in enumerate(rows) if bits)
