"""The birth map as `Stats` displays it, for counts that come a row of bytes at a time."""

from typing import Final

from game_of_life.display.heat import BANDS, colour_for
from game_of_life.display.terminal import Pieces, has_colour, paint
from game_of_life.stats import letter_for

_PIECES: Final = [(letter_for(count), colour_for(count)) for count in range(256)]
_LETTERS: Final = bytes(ord(letter) for letter, _ in _PIECES)


def coloured(counts: bytes) -> Pieces:
    return [_PIECES[count] for count in counts]


def print_row(counts: bytes) -> None:
    print(paint(coloured(counts)) if has_colour() else counts.translate(_LETTERS).decode())


def legend(with_letters: bool) -> Pieces:
    pieces = []
    for band in BANDS:
        letters = [letter for letter, colour in _PIECES if colour == band.terminal]
        span = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
        label = f"{span} {band.label}" if with_letters else band.label
        pieces.append((f"  {label}", band.terminal))
    return pieces
