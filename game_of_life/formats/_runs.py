"""The body of an RLE file: runs of dead cells (b), live cells (o) and row ends ($)."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

from game_of_life.engine._geometry import Cell, Strip, from_digits, lowest_bit, to_digits
from game_of_life.formats._limits import check_cells
from game_of_life.formats._pattern import PatternError

__all__ = ["decode", "encode"]

# A stretch of one row, short enough to spell out cell by cell; or the end of a row.
_STRETCH: Final = r"([^$]{0,9999}[bo])|([0-9]*)\$"
_LONG_RUN: Final = r"([0-9]{3,}.)"
_LONGEST_STRIP: Final = 2**16


def decode(body: str, corner: Cell, first_line: int, life_history: bool) -> Iterator[Strip]:
    """Yield the live cells of a body whose top-left corner is at `corner`."""
    spell = cache(_spell)
    row, col = corner
    cells_in_long_runs = 0
    for match in re.finditer(_STRETCH, _normalise(body, first_line, life_history)):
        stretch, row_ends = match.groups()
        if not stretch:
            row, col = row + _count(row_ends), corner[1]
            continue
        for index, piece in enumerate(re.split(_LONG_RUN, stretch)):
            if index % 2 == 0:
                # Short runs are spelt out in bulk, which is far faster than one at a time.
                parts = re.split(r"([0-9][0-9]?.)", piece)
                parts[1::2] = map(spell, parts[1::2])
                digits = "".join(parts).replace("b", "0").replace("o", "1")
                yield row, col, from_digits(digits)
                col += len(digits)
                continue
            length = _count(piece[:-1])
            if piece.endswith("o"):
                cells_in_long_runs += length
                check_cells(cells_in_long_runs)
                for done in range(0, length, _LONGEST_STRIP):
                    yield row, col + done, (1 << min(length - done, _LONGEST_STRIP)) - 1
            col += length


def _normalise(body: str, first_line: int, life_history: bool) -> str:
    """Check every symbol, and leave only digits, b, o and $."""
    alive, dead = ("oxyACE", "b.BD") if life_history else ("oxyA", "b.")
    if stray := re.search(rf"[^0-9${alive}{dead}\s]", body):
        line = first_line + body.count("\n", 0, stray.start())
        if "A" <= stray[0] <= "X":
            raise PatternError(f"cell state {stray[0]!r} cannot run as plain alive or dead", line)
        raise PatternError(f"unexpected {stray[0]!r} among the runs of b, o and $", line)
    table = str.maketrans(alive + dead, "o" * len(alive) + "b" * len(dead), " \t\n")
    body = re.sub(r"\s", "", body.translate(table))
    if "0" * 20 in body.translate(str.maketrans("123456789", "0" * 9)):
        raise PatternError("the length of a run is past the limit of 10^18")
    return body


def _count(digits: str) -> int:
    # Golly reads a count of 0 as it reads no count.
    return int(digits or 0) or 1


def _spell(run: str) -> str:
    return run[-1] * _count(run[:-1])


def encode(strips: Iterable[Strip], corner: Cell) -> Iterator[str]:
    """Yield the runs for strips in reading order, and the final mark."""
    abbreviate = cache(lambda digits: _run(len(digits), "bo"[int(digits[0])]))
    row, col = corner
    for next_row, next_col, digits in _stretches(strips):
        row_ends = _run(next_row - row, "$")
        gap = _run(next_col - (corner[1] if row_ends else col), "b")
        yield row_ends + gap + "".join(map(abbreviate, re.findall("0+|1+", digits)))
        row, col = next_row, next_col + len(digits)
    yield "!"


def _run(length: int, symbol: str) -> str:
    return f"{length}{symbol}" if length > 1 else symbol * length


def _stretches(strips: Iterable[Strip]) -> Iterator[tuple[int, int, str]]:
    """Spell strips from first live cell to last, and join those that touch."""
    pieces: list[str] = []
    row = start = end = 0
    for next_row, col, bits in strips:
        skipped = lowest_bit(bits)
        if (next_row, col + skipped) != (row, end) or not pieces:
            if pieces:
                yield row, start, "".join(pieces)
            row, start, pieces = next_row, col + skipped, []
        pieces.append(to_digits(bits >> skipped))
        end = col + bits.bit_length()
    if pieces:
        yield row, start, "".join(pieces)
