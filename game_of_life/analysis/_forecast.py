"""Make a forecast for a board and prove it, as `_search.py` explains, and count the work."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import inf, lcm
from typing import Final, NamedTuple

from game_of_life.analysis.ships import Ship, Spotter, flown
from game_of_life.engine import Board, Grid, Plane
from game_of_life.engine.limits import MAX_NUMBER, OutOfWorkError

# Work is counted in microseconds or so.
_LEAST_PATIENCE: Final = 5000  # Some hundreds of steps of a small core.
_WORK_OF_A_CELL: Final = 5  # To fly it, and put it on a board.
_MARGIN: Final = 32  # Around a core on a grid: room for its sparks, and for a new ship to leave.
_MAX_SIDE: Final = 5000  # A larger grid would take longer to make than a look may last.
_CELLS_TO_THE_MICROSECOND: Final = 4000  # That a grid steps.


class Forecast(NamedTuple):
    """From its generation on, the core repeats every `period`, and sends out `fired` each time."""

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
    def patience(self) -> int:
        """The work for one look. It grows, so that long periods are found in the end."""
        return _LEAST_PATIENCE + int(self.work) // 6  # A sixth leaves most for the leaps.

    def allow(self, work: float) -> None:
        """Allow this much more, stepping included."""
        self._allowed = self.work + work
        self.spend(0)

    def spend(self, work: int) -> None:
        self._own_work += work
        if self.work > self._allowed:
            raise OutOfWorkError
        self._start.limit_work(self._start.work_done + self._allowed - self.work)

    def forecast(self, board: Plane, longest_period: int) -> Forecast | None:
        """Return a forecast only if it is true."""
        ships = self._spotter.escapers(board)
        core = board - flown(ships, 0)
        for period in self._likely_periods(core, longest_period):
            later = core.step(period)
            if not core - later and (fired := self._spotter.fleet(later - core)) is not None:
                forecast = Forecast(core, period, ships, fired)
                return forecast if self._comes_true(forecast, board) else None
        return None

    def test_of(self, forecast: Forecast, board: Plane) -> Callable[[Plane], bool]:
        """Return a test of whether an earlier generation obeys the forecast for a board."""
        _, period, ships, fired = forecast
        if fired:  # A gun's own ships cannot be flown back beyond it, so they stay with it.
            later = board.step(period)
            ships = [ship for ship in ships if not all(cell in later for cell in flown([ship], 0))]
        machine = board - flown(ships, 0)

        def obeys(earlier: Plane) -> bool:
            age = earlier.generation - board.generation
            flying = flown(ships, age)
            if not all(cell in earlier for cell in flying):
                return False
            rest = earlier - flying
            later = rest.step(period)
            if rest - later or not fired:
                return later == rest
            # A gun must differ from what it will be only by the ships that it has yet to fire.
            future = machine.step(period + age % period)
            return not rest - future and bool(self._spotter.fleet(future - rest))

        return obeys

    @property
    def work(self) -> float:
        return self._start.work_done + self._spotter.work + self._own_work

    def _likely_periods(self, core: Plane, longest: int) -> Iterator[int]:
        """Yield each time that all the core's cells are alive again. A grid finds those soonest."""
        arena: Board = core
        work = 3 * core.cost().work  # A step, and a comparison that costs twice as much.
        if core.bounds:
            room = core.bounds.widened(_MARGIN)
            is_cheaper = room.height * room.width < _CELLS_TO_THE_MICROSECOND * work
            if is_cheaper and max(room.height, room.width) < _MAX_SIDE:
                cells = core.moved(-room.top, -room.left)
                arena = Grid(room.height, room.width, cells, rule=core.rule)
                work = arena.cost().work // 2  # A plain step takes no fingerprint.
        count = min(longest, max(self.patience // work, 6))
        for period, later in enumerate(islice(arena.generations(), 1, count + 1), start=1):
            self.spend(work)
            if not arena - later:
                yield period

    def _comes_true(self, forecast: Forecast, board: Plane) -> bool:
        core, period, ships, fired = forecast
        if not (box := board.bounds) or not (ships or fired):
            return True
        # Two courses that differ at all do so by a cell or more in every laps * laps generations.
        laps, leap = lcm(*(ship.period for ship in ships + fired)), forecast.whole_period
        while leap < laps * laps * (max(box.height, box.width) + 8):
            leap *= 2
        if board.generation + leap > MAX_NUMBER:
            return False
        self.spend(_WORK_OF_A_CELL * len(flown(fired, 0)) * (leap // period))
        cells = flown(ships, leap)
        for age in range(0, leap, period) if fired else ():
            cells += flown(fired, age)
        later = board.step(leap)
        return later.population == core.population + len(cells) and later - cells == core
