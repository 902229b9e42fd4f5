"""Step a board until it dies or repeats."""

from bisect import bisect_left
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final, Literal, SupportsIndex

from game_of_life.engine._arguments import whole
from game_of_life.engine._board import Board
from game_of_life.engine.geometry import Cell
from game_of_life.engine.limits import MAX_NUMBER

# The default search counts its work and never reads the clock, so it always gives the same answer.
DEFAULT_GENERATIONS: Final = 20_000  # Nearly every small random board ends long before this.
DEFAULT_WORK: Final = 2_000_000  # About two seconds, in the units of Board.cost.
_MAX_REMEMBERED: Final = 100_000  # Fingerprints. This many take some tens of megabytes.


@dataclass(frozen=True, kw_only=True)
class Fate:
    """How a pattern ends. `str` describes it in words.

    From generation `since`, the pattern repeats every `period` generations. Each time, it has moved
    by `shift`, which is (rows down, columns right). If the pattern dies, only `since` is given.
    If the fate is unknown, all three are None. `searched` is how many generations we stepped.
    """

    kind: Literal["dies", "still", "oscillates", "moves", "unknown"]
    since: int | None = None
    period: int | None = None
    shift: Cell | None = None
    searched: int = 0

    def __str__(self) -> str:
        since = f" from generation {self.since}" if self.since else ""
        match self.kind:
            case "dies":
                return f"dies at generation {self.since}"
            case "still":
                return f"still life{since}"
            case "oscillates":
                return f"period {self.period}{since}"
            case "moves":
                down, right = self.shift or (0, 0)
                ways = {"down": down, "up": -down, "right": right, "left": -right}
                path = " and ".join(f"{cells} {way}" for way, cells in ways.items() if cells > 0)
                pace = "generation" if self.period == 1 else f"{self.period} generations"
                return f"moves {path} every {pace}{since}"
            case _:
                return f"no repeat found within the limit of {self.searched} generations"


def fate(board: Board, limit: SupportsIndex | None = None) -> Fate:
    """Step a board until it dies or repeats, for at most `limit` generations.

    Without a limit, a large board is searched for fewer generations than a small one.

    >>> from game_of_life.engine import Plane
    >>> print(fate(Plane([(0, 0), (0, 1), (0, 2), (1, 1)])))
    period 2 from generation 9
    """
    if not isinstance(board, Board):
        raise TypeError(f"expected a board, such as a pattern's .board, not {type(board).__name__}")
    if limit is not None:
        generations = whole(limit, "the limit")
        if generations < 0:
            raise ValueError(f"the limit cannot be negative, but it is {generations}")
        return find_repeat(board, generations, lambda _: False)
    work = 0

    def has_worked_enough(now: Board) -> bool:
        nonlocal work
        work += now.cost().work
        return work > DEFAULT_WORK

    return find_repeat(board, DEFAULT_GENERATIONS, has_worked_enough)


def find_repeat(board: Board, limit: int | None, should_stop: Callable[[Board], bool]) -> Fate:
    """Search as `fate` does. Call `should_stop` on each generation, and stop if it returns True."""
    last = min(MAX_NUMBER if limit is None else limit, MAX_NUMBER - board.generation)
    # For each fingerprint, the steps at which we saw it. We remember one step in every `stride`.
    seen: dict[Hashable, list[int]] = {}
    now, steps, stride = board, 0, 1
    while now:
        fingerprint = now._fingerprint()
        for earlier in seen.get(fingerprint, ()):
            # Two fingerprints can be equal by chance, so compare the cells too.
            if shift := now._shift_from(board.step(earlier)):
                return _repeating(board, earlier, steps - earlier, shift, stride, last)
        if steps % stride == 0:
            seen.setdefault(fingerprint, []).append(steps)
        if len(seen) > _MAX_REMEMBERED:
            # Remember half as many. A repeat is then noticed a little late, but none is missed.
            stride *= 2
            seen = _thinned(seen, stride)
        is_out_of_time = now.generation == MAX_NUMBER or steps >= last + stride - 1
        if is_out_of_time or (should_stop(now) and steps):
            return Fate(kind="unknown", searched=min(steps, last))
        now, steps = now.step(), steps + 1
    if steps > last:
        return Fate(kind="unknown", searched=last)
    return Fate(kind="dies", since=now.generation, searched=steps)


def _thinned(seen: dict[Hashable, list[int]], stride: int) -> dict[Hashable, list[int]]:
    """Keep only the steps that are multiples of `stride`."""
    result = {}
    for fingerprint, steps in seen.items():
        if kept := [step for step in steps if step % stride == 0]:
            result[fingerprint] = kept
    return result


def _repeating(
    board: Board, seen_at: int, period: int, shift: Cell, stride: int, last: int
) -> Fate:
    """Find the generation at which the repeats began. It is less than `stride` before `seen_at`."""

    def repeats(steps: int) -> bool:
        start = board.step(steps)
        return start.step(period)._shift_from(start) is not None

    first = bisect_left(range(seen_at), True, max(seen_at - stride + 1, 0), key=repeats)
    if first + period > last:
        return Fate(kind="unknown", searched=last)
    kind: Literal["still", "oscillates", "moves"] = "oscillates" if period > 1 else "still"
    if any(shift):
        kind = "moves"
    return Fate(
        kind=kind,
        since=board.generation + first,
        period=period,
        shift=shift,
        searched=first + period,
    )
