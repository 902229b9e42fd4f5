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
from math import inf
from operator import index
from typing import Final, SupportsIndex

from game_of_life.analysis._census import Ash, Entry
from game_of_life.analysis._forecast import Forecast, Forecaster
from game_of_life.analysis._grids import outcome_on_a_grid
from game_of_life.analysis._growth import growth_of
from game_of_life.analysis._outcome import Outcome
from game_of_life.analysis.ships import flown
from game_of_life.engine import Board, Fate, Grid, Plane, fate
from game_of_life.engine.limits import MAX_NUMBER, OutOfWorkError

# The search is bounded by work, not by the clock, so that it always gives one answer. Work is
# counted in microseconds or so.
_WORK: Final = 5_500_000  # A few seconds, which is enough for a methuselah of 50,000 generations.
_WORK_PAST_A_LIMIT: Final = 1_000_000  # To prove an end that came within it takes a look beyond.
_MAX_CELLS: Final = 100_000  # To look for ships among more would take most of the work.
_MAX_CELLS_WITHIN_A_LIMIT: Final = 1_000_000  # A limit lifts the bound on work, but not on memory.
_FIRST_LEAP: Final = 64  # A shorter one would cost less than the look that follows it.
# A small soup is usually over within this age and this work, and leaves no period above 30. To look
# for longer ones from the start would take a quarter of its time.
_YOUTH: Final = 8192
_WORK_IN_YOUTH: Final = 250_000
_COMMON_PERIODS: Final = 30


def outcome(board: Board, limit: SupportsIndex | None = None) -> Outcome:
    """Find out how a board ends, if that is within `limit` generations."""
    generations = None if limit is None else index(limit)
    fate(board, min(generations or 0, 0))  # It refuses the same bad arguments.
    if isinstance(board, Grid):
        return outcome_on_a_grid(board, generations, _WORK)
    return _Search(board, generations).outcome()


def census(board: Board) -> list[Entry]:
    """Count the objects on a settled board, commonest first. Refuse any other board."""
    found = outcome(board)
    if found.kind == "gun" or found.since != board.generation:
        raise ValueError(f"the board has not settled, so it has no census; its outcome is: {found}")
    return found.census


class _Search:
    def __init__(self, board: Board, limit: int | None) -> None:
        # A new plane has learnt nothing, so its work does not depend on what came before.
        self._start = Plane(board, rule=board.rule, generation=board.generation)
        self._limit, self._visited = limit, [self._start]
        self._forecaster = Forecaster(self._start)

    def outcome(self) -> Outcome:
        limit = MAX_NUMBER if self._limit is None else self._limit
        with suppress(OutOfWorkError):
            found = next(filter(None, self._looks()), None)
            if found and (found.since or 0) - self._start.generation <= limit:
                return found
        self._start.limit_work(inf)
        seen = [each for each in self._visited if self._age(each) <= limit]
        searched = min(self._age(self._visited[-1]), limit)
        end = seen[-1].step(searched - self._age(seen[-1]))
        unknown = Outcome.of_fate(Fate(kind="unknown", searched=searched), end)
        return replace(unknown, growth=growth_of(seen))

    def _age(self, board: Plane) -> int:
        return board.generation - self._start.generation

    def _leaps(self) -> Iterator[Plane]:
        """Go as far as a limit asks, whatever that costs; beyond it, as far as the work allows."""
        board, forecaster = self._start, self._forecaster
        forecaster.allow(_WORK if self._limit is None else _WORK_PAST_A_LIMIT)
        while True:
            yield board
            leap = max(self._age(board), _FIRST_LEAP)
            is_asked_for = self._age(board) < (self._limit or 0)
            most = _MAX_CELLS_WITHIN_A_LIMIT if is_asked_for else _MAX_CELLS
            has_exploded = board.population > max(most, 2 * self._start.population)
            if has_exploded or board.generation + leap > MAX_NUMBER:
                return
            if is_asked_for:
                forecaster.allow(inf)
            forecaster.spend(0)  # Leaps that cost nothing would never find the work run out.
            self._visited.append(board := board.step(leap))
            if is_asked_for:
                forecaster.allow(_WORK_PAST_A_LIMIT)

    def _looks(self) -> Iterator[Outcome | None]:
        """Look after each leap: at first for common periods alone, and later again for any."""
        hurried: list[Plane] = []
        for board in self._leaps():
            try:
                is_young = self._age(board) < _YOUTH and self._forecaster.work < _WORK_IN_YOUTH
                while hurried and not is_young:
                    yield self._forecast(hurried.pop(0))
                yield self._whole_repeat(board)
                yield self._forecast(board, _COMMON_PERIODS if is_young else MAX_NUMBER)
                if is_young:
                    hurried.append(board)
            except OutOfWorkError:
                if self._age(board) >= (self._limit or 0):  # Short of a limit, the leaps go on.
                    raise
        yield from map(self._forecast, hurried)

    def _whole_repeat(self, board: Plane) -> Outcome | None:
        """A large spaceship falls into pieces that are not ships, so try what has moved whole."""
        here, before = board.bounds, self._visited[-2:][0].bounds
        if self._age(board) and here and before and here.overlap(before):
            return None
        work = board.cost().work
        steps = max(min(6 * self._forecaster.patience // work, self._age(board)), 2)
        found = fate(board, steps)
        if found.since is None:
            self._forecaster.spend(steps * work)
            return None
        period, shift = found.period or 1, found.shift or (0, 0)
        repeating = board.step(found.since - board.generation)
        self._visited.append(repeating)
        start = self._first(lambda each: each.step(period) == each.moved(*shift), repeating)
        return self._as_fate(found, start)

    def _forecast(self, board: Plane, longest_period: int = MAX_NUMBER) -> Outcome | None:
        if board.population > _MAX_CELLS:
            return None
        forecast = self._forecaster.forecast(board, min(max(self._age(board), 2), longest_period))
        if not forecast:
            return None
        obeys = self._forecaster.test_of(forecast, board)
        return self._outcome_of(forecast, self._first(obeys, board))

    def _outcome_of(self, forecast: Forecast, start: Plane) -> Outcome:
        core, period, ships, fired = forecast
        if core and not (ships or fired):
            found = Fate(kind="oscillates" if period > 1 else "still", period=period, shift=(0, 0))
            return self._as_fate(found, start)
        if not core and len({ship.velocity for ship in ships}) <= 1:
            return self._as_fate(fate(start, forecast.whole_period), start)
        counted = [flown([ship], 0) for ship in fired or ships]
        return Outcome(
            kind="gun" if fired else "settles",
            population=start.population,
            since=start.generation,
            period=period if fired else forecast.whole_period,
            searched=self._age(core),
            _fate=self._no_repeat(self._age(core)),
            _ash=Ash(core.cleared() if fired else core, period, [*counted]),
        )

    def _as_fate(self, found: Fate, start: Plane) -> Outcome:
        """Give the very fate that plain stepping would have found."""
        searched = self._age(start) + (found.period or 0)
        end = Outcome.of_fate(replace(found, since=start.generation, searched=searched), start)
        if self._limit is not None and searched > self._limit:  # It would have stopped short.
            return replace(end, _fate=self._no_repeat(searched))
        return end

    def _no_repeat(self, searched: int) -> Fate:
        return Fate(kind="unknown", searched=searched if self._limit is None else self._limit)

    def _first(self, holds: Callable[[Plane], bool], last: Plane) -> Plane:
        """Find the first generation of which something holds, given that it holds of `last`."""
        self._forecaster.allow(inf)
        boards = [each for each in self._visited if each.generation <= last.generation]
        at = bisect_left(boards, True, hi=len(boards) - 1, key=holds)
        too_early, found = boards[max(at - 1, 0)], boards[at]
        while found.generation - too_early.generation > 1:
            middle = too_early.step((found.generation - too_early.generation) // 2)
            too_early, found = (too_early, middle) if holds(middle) else (middle, found)
        return found
