"""Find out how a pattern ends, even if it sends out spaceships and so never repeats.

1. Leap ahead by many generations. Each leap doubles the pattern's age.
2. After each leap, look at the board. Take away the spaceships at the outside. We call the rest
   the core. Step the core, and see whether it comes back, perhaps with new spaceships beside it.
3. If it does, we have a forecast: the core repeats for ever, and every ship flies straight on.
4. A ship could still hit something, so test the forecast with one more leap. That leap is so long
   that any two things which will ever meet have met. If the forecast was right, the board has
   settled.
5. It may have settled long before we looked. By flying the ships backward, we get a forecast for
   each earlier generation too. A binary search finds the first generation that matches it.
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

# The search counts its work and never reads the clock, so it always gives the same answer.
# One unit of work takes about a microsecond.
_WORK: Final = 5_500_000  # A few seconds. That is enough for a lifespan of 50,000 generations.
# To prove that a pattern ended before the caller's limit, we must look past that limit.
_WORK_PAST_A_LIMIT: Final = 1_000_000
_MAX_CELLS: Final = 100_000  # Looking for ships among more cells would use most of the work.
# Before the caller's limit, any amount of work is allowed. But the cells must still fit in memory.
_MAX_CELLS_WITHIN_A_LIMIT: Final = 1_000_000
_FIRST_LEAP: Final = 64  # After a shorter leap, looking would cost more than the leap did.
# A small soup usually ends early, and leaves no period above 30. So at first we look only for those
# periods. Looking for longer ones would take a quarter of the soup's time.
_EARLY_GENERATIONS: Final = 8192
_EARLY_WORK: Final = 250_000
_LONGEST_COMMON_PERIOD: Final = 30


def outcome(board: Board, limit: SupportsIndex | None = None) -> Outcome:
    """Find out how a board ends. With a `limit`, an end after that many generations is unknown."""
    generations = None if limit is None else index(limit)
    # `fate` raises an error if the board is not a Board, or if the limit is negative.
    fate(board, min(generations or 0, 0))
    if isinstance(board, Grid):
        return outcome_on_a_grid(board, generations, _WORK)
    return _Search(board, generations).outcome()


def census(board: Board) -> list[Entry]:
    """Count the objects on a board, commonest first. Raise ValueError if it has not settled."""
    found = outcome(board)
    if found.kind == "gun" or found.since != board.generation:
        raise ValueError(f"the board has not settled, so it has no census; its outcome is: {found}")
    return found.census


class _Search:
    def __init__(self, board: Board, limit: int | None) -> None:
        # A new plane has an empty cache, so the work does not depend on any earlier steps.
        self._start = Plane(board, rule=board.rule, generation=board.generation)
        self._limit = limit
        self._visited = [self._start]
        self._forecaster = Forecaster(self._start)

    def outcome(self) -> Outcome:
        limit = MAX_NUMBER if self._limit is None else self._limit
        with suppress(OutOfWorkError):
            found = next(filter(None, self._looks()), None)
            if found and (found.since or 0) - self._start.generation <= limit:
                return found

        # We found no end. Describe the last generation that we reached within the limit.
        self._start.limit_work(inf)
        seen = [each for each in self._visited if self._age(each) <= limit]
        searched = min(self._age(self._visited[-1]), limit)
        end = seen[-1].step(searched - self._age(seen[-1]))
        unknown = Outcome.of_fate(Fate(kind="unknown", searched=searched), end)
        return replace(unknown, growth=growth_of(seen))

    def _age(self, board: Plane) -> int:
        return board.generation - self._start.generation

    def _leaps(self) -> Iterator[Plane]:
        """Yield the board after each leap. Leaps before the caller's limit may use any work."""
        board, forecaster = self._start, self._forecaster
        forecaster.allow(_WORK if self._limit is None else _WORK_PAST_A_LIMIT)
        while True:
            yield board
            leap = max(self._age(board), _FIRST_LEAP)
            is_within_limit = self._age(board) < (self._limit or 0)
            max_cells = _MAX_CELLS_WITHIN_A_LIMIT if is_within_limit else _MAX_CELLS
            has_exploded = board.population > max(max_cells, 2 * self._start.population)
            if has_exploded or board.generation + leap > MAX_NUMBER:
                return
            if is_within_limit:
                forecaster.allow(inf)
            forecaster.spend(0)  # Check the work here, because a cached leap does not check it.
            board = board.step(leap)
            self._visited.append(board)
            if is_within_limit:
                forecaster.allow(_WORK_PAST_A_LIMIT)

    def _looks(self) -> Iterator[Outcome | None]:
        """Look at the board after each leap, and yield its outcome or None.

        Early looks are only for common periods. Later we look at those boards again for any period.
        """
        to_look_at_again: list[Plane] = []
        for board in self._leaps():
            try:
                is_early = (
                    self._age(board) < _EARLY_GENERATIONS and self._forecaster.work < _EARLY_WORK
                )
                while to_look_at_again and not is_early:
                    yield self._outcome_by_forecast(to_look_at_again.pop(0))
                yield self._outcome_if_all_repeats(board)
                yield self._outcome_by_forecast(
                    board, _LONGEST_COMMON_PERIOD if is_early else MAX_NUMBER
                )
                if is_early:
                    to_look_at_again.append(board)
            except OutOfWorkError:
                if self._age(board) >= (self._limit or 0):  # Before the limit, keep leaping.
                    raise
        yield from map(self._outcome_by_forecast, to_look_at_again)

    def _outcome_if_all_repeats(self, board: Plane) -> Outcome | None:
        """Check whether the whole board repeats, perhaps in another place.

        This finds a large spaceship, whose parts would not be ships if we took them separately.
        """
        previous = self._visited[-2:][0]  # At the start, this is the board itself.
        here, before = board.bounds, previous.bounds
        if self._age(board) and here and before and here.overlap(before):
            return None  # It has not moved away, so it is probably not a spaceship.
        work = board.cost().work
        steps = max(min(6 * self._forecaster.work_per_look // work, self._age(board)), 2)
        found = fate(board, steps)
        if found.since is None:
            self._forecaster.spend(steps * work)
            return None
        period, shift = found.period or 1, found.shift or (0, 0)
        repeating = board.step(found.since - board.generation)
        self._visited.append(repeating)
        start = self._first_generation(
            lambda each: each.step(period) == each.moved(*shift), repeating
        )
        return self._as_fate(found, start)

    def _outcome_by_forecast(
        self, board: Plane, longest_period: int = MAX_NUMBER
    ) -> Outcome | None:
        if board.population > _MAX_CELLS:
            return None
        forecast = self._forecaster.forecast(board, min(max(self._age(board), 2), longest_period))
        if not forecast:
            return None
        matches_forecast = self._forecaster.test_of(forecast, board)
        return self._outcome_of(forecast, self._first_generation(matches_forecast, board))

    def _outcome_of(self, forecast: Forecast, start: Plane) -> Outcome:
        """Describe a pattern that matches a forecast from the board `start` on."""
        core, period, ships, fired = forecast
        if core and not (ships or fired):
            found = Fate(kind="oscillates" if period > 1 else "still", period=period, shift=(0, 0))
            return self._as_fate(found, start)
        if not core and len({ship.velocity for ship in ships}) <= 1:  # It dies, or moves as one.
            return self._as_fate(fate(start, forecast.whole_period), start)
        counted = [flown([ship], 0) for ship in fired or ships]
        return Outcome(
            kind="gun" if fired else "settles",
            population=start.population,
            since=start.generation,
            period=period if fired else forecast.whole_period,
            searched=self._age(core),
            _ash=Ash(core.cleared() if fired else core, period, [*counted]),
        )

    def _as_fate(self, found: Fate, start: Plane) -> Outcome:
        """Describe a board that repeats as a whole, from the board `start` on."""
        searched = self._age(start) + (found.period or 0)
        return Outcome.of_fate(replace(found, since=start.generation, searched=searched), start)

    def _first_generation(self, test: Callable[[Plane], bool], last: Plane) -> Plane:
        """Return the first generation that passes a test. We know that `last` passes it."""
        self._forecaster.allow(inf)
        # First search the boards that we already have. Then search between two of them.
        boards = [each for each in self._visited if each.generation <= last.generation]
        at = bisect_left(boards, True, hi=len(boards) - 1, key=test)
        too_early, found = boards[max(at - 1, 0)], boards[at]
        while found.generation - too_early.generation > 1:
            middle = too_early.step((found.generation - too_early.generation) // 2)
            if test(middle):
                found = middle
            else:
                too_early = middle
        return found
