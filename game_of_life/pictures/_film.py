"""Choose the frames of a GIF, so that it never freezes and loops without a jump if it can."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import gcd
from typing import Final

from game_of_life.analysis.births import Moment
from game_of_life.analysis.ships import Spotter
from game_of_life.engine import Board
from game_of_life.engine.limits import MAX_NUMBER
from game_of_life.pictures._camera import Camera, Rows

# It goes on to a generation, counted from the start, and never back.
Run = Callable[[int], Moment]

_FRAMES: Final = 200
_MAX_FRAMES: Final = 1000
_MAX_LOOPS: Final = 100  # To wait for a gun's stream to reach the edge of the frame.
_MAX_CELLS_FIRED: Final = 10_000  # To look for ships among more would be slow.


def plain_run(board: Board) -> Run:
    now = board

    def run(time: int) -> Moment:
        nonlocal now
        now = now.step(board.generation + time - now.generation)
        return Moment.of(now)

    return run


def film(board: Board, count: int, every: int | None, camera: Camera, run: Run) -> Iterator[Rows]:
    """Return the frames of `count` generations, which are made one at a time."""
    if every and count // every >= _MAX_FRAMES:
        raise ValueError(f"that is past the limit of {_MAX_FRAMES:,} frames")
    camera = camera.prepared(board, count // (every or _stride_for(count)) + 1)
    camera.check_fit(board)

    # On the plane, the last generation may also be the one just before the first repeats.
    for length in (count,) if board.edges else (count, count + 1):
        # A count of births only ever grows, so it never loops.
        if camera.births or length % (every or 1):
            continue
        period = _period(board, length)
        if period and (loop := _loop(board, length, period, every, camera)):
            return loop
    return _without_a_repeated_end(camera.draw(_sampled(run, count, every)))


def _stride_for(count: int) -> int:
    """Return the shortest stride that leaves few enough frames."""
    return _avoiding_short_periods(max(count - 1, 0) // (_FRAMES - 1) + 1)


def _avoiding_short_periods(stride: int) -> int:
    """Lengthen a stride until it misses the commonest periods, 2 and 3."""
    while gcd(stride, 2 * 3) != 1:
        stride += 1
    return stride


def _sampled(run: Run, count: int, every: int | None) -> Iterator[Moment]:
    """Yield the start, the end, and moments evenly between."""
    time, stride, now = 0, every or _stride_for(count), run(0)
    yield now
    while time < count:
        time = min(time + stride, count)
        before, now = now, run(time)
        yield now
        # A stride that is a multiple of a rarer period would make an oscillator look still.
        if not every and time < count and before.board == now.board != now.board.step():
            stride = _avoiding_short_periods(stride + 1)


def _without_a_repeated_end(frames: Iterator[Rows]) -> Iterator[Rows]:
    """A GIF starts over by itself, so leave out a last frame that is the first again."""
    first = last = next(frames)
    is_only_frame = True
    for frame in frames:
        yield last
        last, is_only_frame = frame, False
    if is_only_frame or last != first:
        yield last


def _period(board: Board, length: int) -> int | None:
    """If `length` is whole periods of an oscillator or a gun, return the period."""
    if not 0 < length <= MAX_NUMBER - board.generation:
        return None
    periods = [n for n in range(1, min(length, _FRAMES) + 1) if length % n == 0]
    if not board.edges:
        if board - board.step(length):  # Some of its cells are not there at the end.
            return None
        periods.append(length)

    later = board
    for last_tried, period in pairwise([0, *periods]):
        later = later.step(period - last_tried)
        if later == board or _has_only_fired(board, later):
            return period
    return None


def _has_only_fired(gun: Board, later: Board) -> bool:
    if gun.edges or gun - later:
        return False
    fired = later - gun
    return fired.population < _MAX_CELLS_FIRED and bool(Spotter(gun).fleet(fired))


def _loop(
    board: Board, length: int, period: int, every: int | None, camera: Camera
) -> Iterator[Rows] | None:
    """Film whole periods, from a time after which the frame looks the same in each loop."""
    if not every and period <= _FRAMES < length:
        length = _FRAMES // period * period  # Fewer periods, and then no generation is skipped.
    stride = every or _stride_for(length - 1)
    times = range(0, length, stride)
    if board.generation + (_MAX_LOOPS + 2) * length > MAX_NUMBER:
        return None
    if not camera.frame:
        # Frame every phase, and enough of a gun's stream to see it go.
        camera = camera.framing(list(map(plain_run(board), [*times, length + 2 * period])))

    for _ in range(_MAX_LOOPS):
        first, again = camera.draw(map(plain_run(board), [0, length]))
        if first == again:
            return camera.draw(map(plain_run(board), times))
        board = board.step(length)
    return None
