"""Find what becomes of a pattern, even if it sends out spaceships and so never repeats.

Leap ahead, twice as far each time. After each leap, lift off the spaceships on the outskirts, and
step the core that is left. If the core comes back, perhaps with new spaceships beside it, we have a
forecast: the core goes round for ever, and every ship flies straight on.

Something could still be in a ship's way, so the forecast is tested by one leap, so long that any
two things which could ever meet have met. If the board is then just as forecast, it had settled.

It may have settled well before we looked. Flying the ships backward gives the forecast for earlier
generations too, and a binary search finds the first one that obeys it.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import inf, lcm
from operator import index
from typing import Final, NamedTuple

from game_of_life.analysis._census import Ash, Entry
from game_of_life.analysis._outcome import Outcome
from game_of_life.analysis.ships import Ship, Spotter, flown
from game_of_life.engine import Board, Fate, Grid, Plane, fate
from game_of_life.engine.limits import MAX_NUMBER, OutOfWorkError

# The search is bounded by work, not by the clock, so that it always gives one answer.
_WORK: Final = 5_500_000
_WORK_PAST_A_LIMIT: Final = 1_000_000
_MAX_CELLS: Final = 100_000  # More than this are not searched for ships.
_FIRST_LEAP: Final = 64


class _Forecast(NamedTuple):
    """From its generation on, the core repeats every `period`, and sends out `fired` each time."""

    core: Plane
    period: int
    ships: list[Ship]
    fired: list[Ship]


def outcome(board: Board, limit: int | None = None) -> Outcome:
    """Find out how a board ends, if that is within `limit` generations."""
    fate(board, 0 if limit is None else min(limit, 0))  # It checks the same arguments.
    limit = None if limit is None else index(limit)
    if isinstance(board, Plane):
        return _Search(board, limit).outcome()
    # Nothing can leave a grid, so in the end it repeats as a whole.
    found = fate(board, max(_WORK // board.cost().work, 1) if limit is None else limit)
    steps = found.searched if found.since is None else found.since - board.generation
    return Outcome.of_fate(found, board.step(steps))


def census(board: Board) -> list[Entry]:
    """Count the objects on a settled board, commonest first. Refuse any other board."""
    found = outcome(board)
    if found.kind == "gun" or found.since != board.generation:
        raise ValueError(f"the board has not settled, so it has no census; its outcome is: {found}")
    return found.census


class _Search:
    def __init__(self, board: Plane, limit: int | None) -> None:
        # A new plane has learnt nothing, so its work does not depend on what came before.
        self._start = board.with_rule(board.rule)
        self._limit, self._visited = limit, [self._start]
        self._spotter = Spotter(self._start)
        self._budget: float = _WORK if limit is None else _WORK_PAST_A_LIMIT
        self._other_work = 0

    def outcome(self) -> Outcome:
        found, first = None, self._start.generation
        with suppress(OutOfWorkError):
            found = next(filter(None, map(self._look, self._leaps())), None)
        self._start.limit_work(inf)
        if isinstance(found, _Forecast):
            found = self._traced_back(found)
        limit = MAX_NUMBER if self._limit is None else self._limit
        if found and (found.since or 0) - first <= limit:
            return found
        searched = min(self._visited[-1].generation - first, limit)
        board = [each for each in self._visited if each.generation - first <= searched][-1]
        population = board.step(first + searched - board.generation).population
        return Outcome(kind="unknown", population=population, searched=searched)

    @property
    def _work(self) -> float:
        return self._start.work_done + self._spotter.work + self._other_work

    def _leaps(self) -> Iterator[Plane]:
        """Go as far as a limit asks, whatever that costs; beyond it, as far as the work allows."""
        board, start = self._start, self._start
        while True:
            board.limit_work(board.work_done + self._budget - self._work)
            yield board
            age = board.generation - start.generation
            leap, is_asked_for = max(age, _FIRST_LEAP), age < (self._limit or 0)
            is_vast = board.population > max(_MAX_CELLS, 2 * start.population) * (
                10 if is_asked_for else 1
            )
            if (
                is_vast
                or board.generation + leap > MAX_NUMBER
                or (self._work > self._budget and not is_asked_for)
            ):
                return
            board.limit_work(inf if is_asked_for else board.work_done + self._budget - self._work)
            self._visited.append(board := board.step(leap))
            if is_asked_for:
                self._budget = self._work + _WORK_PAST_A_LIMIT

    def _look(self, board: Plane) -> Outcome | _Forecast | None:
        # Each look may take longer than the last, so that long periods are found in the end.
        patience = 5000 + int(self._work) // 6
        longest = max(board.generation - self._start.generation, 2)
        here, before = board.bounds, self._visited[-2:][0].bounds
        # A large spaceship falls apart into pieces that are not ships, so try the whole board.
        if board is self._start or not (here and before and here.overlap(before)):
            steps = min(max(6 * patience // board.cost().work, 2), longest)
            self._other_work += steps * board.cost().work
            if (found := fate(board, steps)).since is not None:
                return self._repeating(board.step(found.since - board.generation), found)
        if board.population > _MAX_CELLS:
            return None
        ships = self._spotter.escapers(board)
        core = board - flown(ships, 0)
        for period in self._likely_periods(core, longest, patience):
            later = core.step(period)
            if not core - later and (fired := self._spotter.fleet(later - core)) is not None:
                forecast = _Forecast(core, period, ships, fired)
                return forecast if self._comes_true(forecast, board) else None
        return None

    def _likely_periods(self, core: Plane, longest: int, patience: int) -> Iterator[int]:
        """Yield each time that all the core's cells are alive again. A grid finds those soonest."""
        arena: Board = core
        work, room = 3 * core.cost().work, core.bounds and core.bounds.widened(32)
        if room and max(room.height, room.width) < 5000 and room.height * room.width < 4000 * work:
            cells = core.moved(-room.top, -room.left)
            arena = Grid(room.height, room.width, cells, rule=core.rule)
            work = arena.cost().work // 2
        count = min(longest, max(patience // work, 6))
        for period, later in enumerate(islice(arena.generations(), 1, count + 1), start=1):
            self._other_work += work
            if not arena - later:
                yield period

    def _comes_true(self, forecast: _Forecast, board: Plane) -> bool:
        core, period, ships, fired = forecast
        if not (box := board.bounds) or not (ships or fired):
            return True
        # Two courses that differ at all do so by a cell or more in every laps * laps generations.
        laps = lcm(*(ship.period for ship in ships + fired))
        leap = lcm(period, laps)
        while leap < laps * laps * (max(box.height, box.width) + 8):
            leap *= 2
        ages = range(0, leap, period) if fired else ()
        self._other_work += 5 * len(ages) * len(flown(fired, 0))
        if board.generation + leap > MAX_NUMBER or (fired and self._work > self._budget):
            return False
        cells = flown(ships, leap) + [cell for age in ages for cell in flown(fired, age)]
        later = board.step(leap)
        return later.population == core.population + len(cells) and later == core | cells

    def _traced_back(self, forecast: _Forecast) -> Outcome:
        core, period, ships, fired = forecast
        if fired:  # The gun's own ships cannot be flown back beyond it, so they stay with it.
            later = self._visited[-1].step(period)
            ships = [ship for ship in ships if not all(cell in later for cell in flown([ship], 0))]

        machine = self._visited[-1] - flown(ships, 0)

        def obeys(board: Plane) -> bool:
            age = board.generation - core.generation
            flying = flown(ships, age)
            if not all(cell in board for cell in flying):
                return False
            rest = board - flying
            if rest - (later := rest.step(period)) or not fired:
                return later == rest
            # A gun must differ from what it will be only by the ships that it has yet to fire.
            future = machine.step(period + age % period)
            return not rest - future and bool(self._spotter.fleet(future - rest))

        start = self._first(obeys)
        whole_period = lcm(period, *(ship.period for ship in ships))
        if not (fired or ships) and core:
            found = Fate(kind="oscillates" if period > 1 else "still", period=period, shift=(0, 0))
            return self._ending(start, found)
        if not (fired or core) and len({ship.velocity for ship in ships}) <= 1:
            return self._ending(start, fate(start, whole_period))
        return Outcome(
            kind="gun" if fired else "settles",
            population=start.population,
            since=start.generation,
            period=period if fired else whole_period,
            searched=core.generation - self._start.generation,
            _ash=Ash(
                core - core if fired else core,
                period,
                [flown([ship], 0) for ship in fired or ships],
            ),
        )

    def _repeating(self, board: Plane, found: Fate) -> Outcome:
        """Trace back a repeat of the whole board, moved or not."""
        period, shift = found.period or 1, found.shift or (0, 0)
        self._visited.append(board)
        return self._ending(
            self._first(lambda then: then.step(period) == then.moved(*shift)), found
        )

    def _ending(self, start: Plane, found: Fate) -> Outcome:
        """Give the very fate that plain stepping would have found."""
        searched = start.generation - self._start.generation + (found.period or 0)
        return Outcome.of_fate(replace(found, since=start.generation, searched=searched), start)

    def _first(self, holds: Callable[[Plane], bool]) -> Plane:
        """Find the first generation of which something holds, given that it holds of the last."""
        self._start.limit_work(inf)
        at = bisect_left(self._visited, True, hi=len(self._visited) - 1, key=holds)
        too_early, found = self._visited[max(at - 1, 0)], self._visited[at]
        while found.generation - too_early.generation > 1:
            middle = too_early.step((found.generation - too_early.generation) // 2)
            too_early, found = (too_early, middle) if holds(middle) else (middle, found)
        return found
