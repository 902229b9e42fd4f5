"""Choose the frames of a GIF, so that it never freezes and loops without a seam if it can."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import count as count_from
from itertools import groupby, islice
from math import gcd
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.engine import Board
from game_of_life.pictures._camera import Camera

# Given generations in rising order, counted from the start, it yields their moments.
Run = Callable[[Sequence[int]], Iterator[Moment]]

_FRAMES: Final = 200
_MAX_FRAMES: Final = 1000
_MAX_LAPS: Final = 16


def plain_run(board: Board, tally: bool = False) -> Run:
    def run(times: Sequence[int]) -> Iterator[Moment]:
        now = Moment.of(board)
        for time in times:
            yield (now := now.later(board.generation + time - now.board.generation, tally))

    return run


def film(board: Board, count: int, every: int | None, camera: Camera, run: Run) -> list[list[str]]:
    """Return the rows of each frame. `run` is used once, and must reach generation `count`."""
    if every and count // every >= _MAX_FRAMES:
        raise ValueError(
            f"that is past the limit of {_MAX_FRAMES:,} frames; show fewer generations"
        )

    def shoot(times: Sequence[int], run: Run = plain_run(board)) -> list[list[str]]:  # noqa: B008
        return camera.shoot(run(times), len(times))

    strides = iter([every]) if every else _strides(count)
    stride = next(strides)
    frames = shoot([*range(0, count, stride), count], run)
    if not camera.births:  # A count of births only ever grows.
        if loop := _loop(board, count, every, shoot):
            frames = shoot(loop)
        # If the last whole stride changed nothing though one generation would, it is in step.
        while not loop and len(frames) > 2 and frames[-2] == frames[-3]:
            if shoot([(count - 1) // stride * stride + 1]) == [frames[-2]] or not (
                stride := next(strides, 0)
            ):
                break
            frames = shoot([*range(0, count, stride), count])
    frames = [rows for rows, _ in groupby(frames)]
    if every and count > every and len(frames) == 1 and shoot([1]) != frames and not camera.births:
        warnings.warn(
            f"nothing is seen to move: it repeats every {every} generations", stacklevel=2
        )
    return frames[:-1] if len(frames) > 1 and frames[-1] == frames[0] else frames


def _strides(count: int) -> Iterator[int]:
    """Yield a few strides that leave few enough frames, and miss the commonest periods."""
    shortest = max(-(-count // (_FRAMES - 1)), 1)
    return islice((stride for stride in count_from(shortest) if gcd(stride, 6) == 1), 5)


def _loop(
    board: Board, count: int, every: int | None, shoot: Callable[[Sequence[int]], list[list[str]]]
) -> range | None:
    """If the run is whole periods of an oscillator or a gun, return generations that loop."""
    if board.edges and board.cost().work * count > 10**6:  # It would take long to run again.
        return None
    for length in (
        count,
        count + 1,
    ):  # Its last generation may be the first again, or the one before.
        if not board or not length or length % (every or 1) or board - board.step(length):
            continue
        if not every and length > _FRAMES:
            divisors = (n for n in range(1, _FRAMES + 1) if length % n == 0)
            period = next((n for n in divisors if not board - board.step(n)), 0)
            length = _FRAMES // period * period if period else length
        stride = every or next(_strides(length - 1))
        # A gun's stream must first reach the edge of the frame.
        for start in range(0, _MAX_LAPS * length, length):
            first, again = shoot([start, start + length])
            if first == again:
                return range(start, start + length, stride)
            if board.edges or board.step(start + length).population > 100 * board.population:
                break
    return None
