"""How long each cell has been alive or dead, kept as a few boards."""

from typing import Final, NamedTuple

from game_of_life.engine import Board, Bounds

_OLD: Final = 4  # From this age on, all cells look alike.
_AS_BYTES: Final = bytes.maketrans(b"01", b"\0\1")
_HIGHEST_BIT: Final = bytes(ord("0") + byte.bit_length() for byte in range(256))


class Ages(NamedTuple):
    """A board, with its cells of age 1, 2 and 3, and with the two boards that came before it."""

    board: Board
    young: tuple[Board, Board, Board]
    earlier: tuple[Board, Board]

    @classmethod
    def old(cls, board: Board) -> "Ages":
        empty = board.cleared()
        return cls(board, (empty, empty, empty), (empty, empty))

    @classmethod
    def newborn(cls, board: Board) -> "Ages":
        return cls.old(board.cleared()).followed_by(board)

    def followed_by(self, board: Board) -> "Ages":
        """Make every cell that is still alive on the next board one older."""
        age_1, age_2, _ = self.young
        young = board - self.board, age_1 & board, age_2 & board
        return Ages(board, young, (self.board, self.earlier[0]))

    def at(self, generation: int) -> "Ages":
        """Step on to a later generation. Only the last few steps need be taken one by one."""
        ages = self
        skipped = generation - self.board.generation - (_OLD - 1)
        if skipped > 0:
            ages = Ages.old(self.board.step(skipped))
        while ages.board.generation < generation:
            ages = ages.followed_by(ages.board.step())
        return ages

    def rows(self, window: Bounds, scale: int = 1) -> list[str]:
        """Draw a window as `Board.dots` does, with the number of a band of `AGES` for each dot.

        0 is blank, 1 and 2 have died, 3 is old and 6 is newborn. Where a dot covers several cells,
        the highest number wins.
        """
        layers = [*reversed(self.earlier), self.board, *reversed(self.young)]
        # Each dot gets a byte, and each layer one bit of it, so one | draws a whole layer.
        bits = 0
        for place, layer in enumerate(layers):
            dots = "".join(layer.dots(window, scale)).encode().translate(_AS_BYTES)
            bits |= int.from_bytes(dots) << place
        digits = bits.to_bytes(window.height * window.width).translate(_HIGHEST_BIT).decode()
        return [digits[at : at + window.width] for at in range(0, len(digits), window.width)]
