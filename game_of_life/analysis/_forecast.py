"""Make a forecast for a board, prove it, and count the work. `_search.py` explains the method."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import inf, lcm
from typing import Final, NamedTuple

from game_of_life.analysis.ships import Ship, Spotter, flown
from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine.limits import MAX_NUMBER, OutOfWorkError

# One unit of work takes about a microsecond.
_LEAST_WORK_PER_LOOK: Final = 5000  # Enough for some hundreds of steps of a small core.
_WORK_PER_CELL: Final = 5  # The work to move one cell of a ship, and put it on a board.
# A core is sometimes stepped on a grid. The margin gives it room to change, and to fire a ship.
_MARGIN: Final = 32
_MAX_SIDE: Final = 5000  # Making a larger grid would take more work than one look is allowed.
_GRID_CELLS_PER_UNIT: Final = 4000  # A grid steps this many cells in one unit of work.


class Forecast(NamedTuple):
    """The `ships` fly away, and the `core` repeats every `period` generations.

    If the core is a gun, it sends out the ships in `fired` during each period.
    """

    core: Plane
    period: int
    ships: list[Ship]
    fired: list[Ship]

    @property
    def whole_period(self) -> int:
        return lcm(self.period, *(ship.period for ship in self.ships + self.fired))


class Forecaster:
    def __init__(self, start: Plane) -> None:
        self._start, self._spotter = start, Spotter(start)
        self._own_work, self._allowed = 0, inf

    @property
    def work_per_look(self) -> int:
        """The work that one look may use. It grows, so that even long periods are found at last."""
        return _LEAST_WORK_PER_LOOK + int(self.work) // 6  # Most of the work is left for leaps.

    def allow(self, work: float) -> None:
        """Allow this much more work from now on. That includes the work of stepping."""
        self._allowed = self.work + work
        self.spend(0)

    def spend(self, work: int) -> None:
        """Count some work. Raise OutOfWorkError if the total is more than was allowed."""
        self._own_work += work
        if self.work > self._allowed:
            raise OutOfWorkError
        self._start.limit_work(self._start.work_done + self._allowed - self.work)

    def forecast(self, board: Plane, longest_period: int) -> Forecast | None:
        """Return a forecast that is proved to be true, or None."""
        ships = self._spotter.escapers(board)
        core = board - flown(ships, 0)
        for period in self._likely_periods(core, longest_period):
            later = core.step(period)
            if not core - later and (fired := self._spotter.fleet(later - core)) is not None:
                forecast = Forecast(core, period, ships, fired)
                return forecast if self._comes_true(forecast, board) else None
        return None

    def test_of(self, forecast: Forecast, board: Plane) -> Callable[[Plane], bool]:
        """Return a function that says whether an earlier generation already matches a forecast."""
        _, period, ships, fired = forecast
        # A gun's own ships cannot be flown back past the gun, so treat them as part of the core.
        # We know them because one period later, another ship is in the same place.
        if fired:
            later = board.step(period)
            ships = [ship for ship in ships if not all(cell in later for cell in flown([ship], 0))]
        core = board - flown(ships, 0)

        def matches_forecast(earlier: Plane) -> bool:
            age = earlier.generation - board.generation
            flying = flown(ships, age)
            if not all(cell in earlier for cell in flying):
                return False
            rest = earlier - flying
            later = rest.step(period)
            if rest - later or not fired:
                return later == rest
            # A gun must be the same as it will be later, except for the ships that it will fire.
            future = core.step(period + age % period)
            return not rest - future and bool(self._spotter.fleet(future - rest))

        return matches_forecast

    @property
    def work(self) -> float:
        return self._start.work_done + self._spotter.work + self._own_work

    def _likely_periods(self, core: Plane, longest: int) -> Iterator[int]:
        """Yield each number of generations after which all the core's cells are alive again."""
        trial: Board = core
        work = 3 * core.cost().work  # A step, and a comparison that costs twice as much.
        if core.bounds:  # A grid is often quicker than the plane.
            room = core.bounds.widened(_MARGIN)
            is_cheaper = room.height * room.width < _GRID_CELLS_PER_UNIT * work
            if is_cheaper and max(room.height, room.width) < _MAX_SIDE:
                cells = core.moved(-room.top, -room.left)
                trial = Grid(room.height, room.width, cells, rule=core.rule)
                work = (
                    trial.cost().work // 2
                )  # The other half is for a fingerprint, not needed here.
        count = min(longest, max(self.work_per_look // work, 6))
        for period, later in enumerate(islice(trial.generations(), 1, count + 1), start=1):
            self.spend(work)
            if not trial - later:
                yield period

    def _comes_true(self, forecast: Forecast, board: Plane) -> bool:
        core, period, ships, fired = forecast
        if not (box := board.bounds) or not (ships or fired):
            return True
        # If two ships have different velocities, the gap between them changes by at least one cell
        # in every common_period ** 2 generations. So after this leap, nothing more can collide.
        common_period = lcm(*(ship.period for ship in ships + fired))
        leap = forecast.whole_period
        while leap < common_period**2 * (max(box.height, box.width) + 8):
            leap *= 2
        if board.generation + leap > MAX_NUMBER:
            return False
        self.spend(_WORK_PER_CELL * len(flown(fired, 0)) * (leap // period))
        cells = flown(ships, leap)
        if fired:
            for age in range(0, leap, period):
                cells += flown(fired, age)
        later = board.step(leap)
        return later.population == core.population + len(cells) and later - cells == core
