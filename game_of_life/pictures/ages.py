"""How long each cell has been alive or dead. We keep one board for each age."""

from typing import Final, NamedTuple

from game_of_life.engine import Board, Bounds

_OLD: Final = 4  # From this age on, all cells look alike.
_AS_BYTES: Final = bytes.maketrans(b"01", b"\0\1")
_HIGHEST_BIT: Final = bytes(ord("0") + byte.bit_length() for byte in range(256))


class Ages(NamedTuple):
    board: Board
    young: tuple[Board, Board, Board]  # The cells of age 1, age 2 and age 3.
    earlier: tuple[Board, Board]  # The board one generation ago, and two generations ago.

    @classmethod
    def old(cls, board: Board) -> "Ages":
        empty = board.cleared()
        return cls(board, (empty, empty, empty), (empty, empty))

    @classmethod
    def newborn(cls, board: Board) -> "Ages":
        return cls.old(board.cleared()).followed_by(board)

    def followed_by(self, board: Board) -> "Ages":
        """Return the ages on the next board. Each cell that is still alive gets one older."""
        age_1, age_2, _ = self.young
        young = board - self.board, age_1 & board, age_2 & board
        return Ages(board, young, (self.board, self.earlier[0]))

    def at(self, generation: int) -> "Ages":
        """Return the ages at a later generation. We can jump over all but the last few steps."""
        ages = self
        skipped = generation - self.board.generation - (_OLD - 1)
        if skipped > 0:
            ages = Ages.old(self.board.step(skipped))
        while ages.board.generation < generation:
            ages = ages.followed_by(ages.board.step())
        return ages

    def rows(self, window: Bounds, scale: int = 1) -> list[str]:
        """Draw a window as `Board.dots` does, but give each dot a digit from 0 to 6.

        0 is blank, 1 and 2 have just died, 3 is old, and 6 is newborn. If a dot covers several
        cells, it gets their highest digit.
        """
        layers = [*reversed(self.earlier), self.board, *reversed(self.young)]
        # `bits` has a byte for each dot, and each layer uses one bit of that byte. So one `|` adds
        # a whole layer. The highest bit that is set gives the dot's digit.
        bits = 0
        for place, layer in enumerate(layers):
            dots = "".join(layer.dots(window, scale)).encode().translate(_AS_BYTES)
            bits |= int.from_bytes(dots) << place
        digits = bits.to_bytes(window.height * window.width).translate(_HIGHEST_BIT).decode()
        return [digits[at : at + window.width] for at in range(0, len(digits), window.width)]
