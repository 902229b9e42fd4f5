"""Limits on size. Past them, the engine raises an error instead of using all the memory or time."""

from typing import Final

from game_of_life.engine.geometry import Bounds

MAX_NUMBER: Final = 10**18
MAX_GRID_SIDE: Final = 16_384
_MAX_SQUARES: Final = 1_500_000
MAX_PICTURE_SIDE: Final = 65_536
_MAX_PICTURE_CELLS: Final = 2**26


class OutOfWorkError(Exception):
    """A search has done all the work that it was allowed."""


def check_generation(generation: int) -> None:
    if generation < 0:
        raise ValueError(f"a generation cannot be negative, but this one is {generation}")
    if generation > MAX_NUMBER:
        raise ValueError("the generation is past the limit of 10^18")


def check_coordinates(bounds: Bounds | None) -> None:
    if bounds and max(map(abs, bounds)) > MAX_NUMBER:
        raise ValueError("a cell's coordinate is past the limit of 10^18")


def check_squares(count: int) -> None:
    if count > _MAX_SQUARES:
        raise ValueError(
            f"the cells are too many or too scattered: past the limit of {_MAX_SQUARES:,} "
            "occupied squares; only a macrocell (.mc) file can have more"
        )


def check_picture(frame: Bounds) -> None:
    width, height = frame.width, frame.height
    if max(width, height) > MAX_PICTURE_SIDE or width * height > _MAX_PICTURE_CELLS:
        raise ValueError(
            f"a picture of {width:,} by {height:,} cells is past the limit of "
            f"{MAX_PICTURE_SIDE:,} on each side and {_MAX_PICTURE_CELLS:,} in all"
        )
