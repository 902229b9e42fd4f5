"""Choose the frames of a GIF, so that it never freezes and loops without a seam if it can."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import gcd
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.analysis.ships import Spotter
from game_of_life.engine import Board
from game_of_life.pictures._camera import Camera

# Given generations in rising order, counted from the start, it yields their moments.
Run = Callable[[Sequence[int]], Iterator[Moment]]

_FRAMES: Final = 200
_MAX_FRAMES: Final = 1000
_MAX_LAPS: Final = 100


def plain_run(board: Board, tally: bool = False) -> Run:
    def run(times: Sequence[int]) -> Iterator[Moment]:
        now = Moment.of(board)
        for time in times:
            yield (now := now.later(board.generation + time - now.board.generation, tally))

    return run


def film(board: Board, count: int, every: int | None, camera: Camera, run: Run) -> list[list[str]]:
    """Return the rows of each frame. `run` is used once, and must reach generation `count`."""
    if every and count // every >= _MAX_FRAMES:
        raise ValueError(f"that is past the limit of {_MAX_FRAMES:,} frames")

    def shoot(times: Sequence[int], run: Run | None = None) -> list[list[str]]:
        return camera.shoot((run or plain_run(board))(times), count // stride + 1)

    stride, *other_strides = [every] if every else _strides(count)
    frames = shoot([*range(0, count, stride), count], run)
    may_loop = not board.edges or frames[0] == frames[-1]
    if camera.births:
        pass  # A count of births only ever grows, so it neither loops nor falls in step.
    elif may_loop and (loop := _loop(board, count, every, camera)):
        frames = shoot(loop)
    else:
        for other in other_strides:
            # If the last whole stride changed nothing, though one generation would, it is in step.
            last = (count - 1) // stride * stride
            if len(frames) < 3 or frames[-2] != frames[-3] or shoot([last + 1]) == [frames[-2]]:
                break
            camera.reframe()  # It saw only one phase.
            frames = shoot([*range(0, count, stride := other), count])

    frames = [rows for rows, _ in groupby(frames)]
    if every and count > every and len(frames) == 1 and not camera.births and shoot([1]) != frames:
        warnings.warn(f"nothing is seen to move, at a stride of {every}", stacklevel=2)
    return frames[:-1] if len(frames) > 1 and frames[-1] == frames[0] else frames


def _strides(count: int) -> list[int]:
    """List a few strides that leave few enough frames, and miss the commonest periods."""
    shortest = max(-(-count // (_FRAMES - 1)), 1)
    return [stride for stride in range(shortest, shortest + 15) if gcd(stride, 6) == 1]


def _loop(board: Board, count: int, every: int | None, camera: Camera) -> range | None:
    """If the run is whole periods of an oscillator or a gun, return generations that loop."""

    def repeats(period: int) -> bool:
        later = board.step(period)
        if board - later or not (fired := later - board):
            return later == board
        return not board.edges and fired.population < 10_000 and bool(Spotter(board).fleet(fired))

    # The last generation may be the first over again, or the one just before that.
    for length in (count,) if board.edges else (count, count + 1):
        if not length or length % (every or 1) or board - board.step(length):
            continue
        divisors = [n for n in range(1, min(length, _FRAMES + 1)) if length % n == 0]
        if not (period := next(filter(repeats, (*divisors, length)), 0)):
            continue
        if not every and period <= _FRAMES < length:
            length = _FRAMES // period * period
        stride, run = every or _strides(length - 1)[0], plain_run(board)
        # Frame every phase, and enough of a gun's stream to see it go.
        camera.reframe()
        camera.shoot(run([*range(0, length, stride), length + 2 * period]), length // stride)
        for start in range(0, _MAX_LAPS * length, length):
            first, again = camera.shoot(run([start, start + length]), length // stride)
            if first == again:  # The stream has reached the edge of the frame.
                return range(start, start + length, stride)
    return None
