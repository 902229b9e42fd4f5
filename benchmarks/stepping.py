"""Stepping alone, one call a generation, beside NumPy and beside ourselves."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.measuring import Result, agree, duration, heading, race, ratio, row
from game_of_life import World
from game_of_life.engine import Grid

# For each side, the generations in a run and the runs in a timing. Short runs keep a soup alive.
WORK = {11: (10, 1000), 64: (50, 100), 256: (100, 10), 1024: (100, 1), 4096: (20, 1)}


def random_grid(side: int, wrap: bool, rule: str = "B3/S23") -> Grid:
    return Grid.random(side, side, seed=1, wrap=wrap, rule=rule)


def our_steps(start: Grid, generations: int, runs: int = 1) -> Callable[[], Result]:
    def run() -> Result:
        began = time.perf_counter()
        for _ in range(runs):
            grid = start
            for _ in range(generations):
                grid = grid.step()
        return Result((time.perf_counter() - began) / runs / generations, output=grid.population)

    return run


def summed_slices(padded: np.ndarray) -> None:
    """The usual good NumPy step: uint8, eight slices summed into one array, no padding call."""
    count = padded[:-2, :-2] + padded[:-2, 1:-1]
    count += padded[:-2, 2:]
    count += padded[1:-1, :-2]
    count += padded[1:-1, 2:]
    count += padded[2:, :-2]
    count += padded[2:, 1:-1]
    count += padded[2:, 2:]
    cells = padded[1:-1, 1:-1]
    cells[...] = (count == 3) | ((count == 2) & cells.view(bool))


def tuned(padded: np.ndarray) -> None:
    """A sharper one: sum down and then across, and apply the rule in a single comparison."""
    down = padded[:-2] + padded[1:-1]
    down += padded[2:]
    count = down[:, :-2] + down[:, 1:-1]
    count += down[:, 2:]
    cells = padded[1:-1, 1:-1]
    count -= cells
    count |= cells
    np.equal(count, 3, out=cells.view(bool))


def numpy_steps(step: Callable, start: Grid, generations: int, runs: int) -> Callable[[], Result]:
    first, wrap = np.pad(np.asarray(start, np.uint8), 1), start.wrap

    def run() -> Result:
        boards = [first.copy() for _ in range(runs)]
        began = time.perf_counter()
        for padded in boards:
            for _ in range(generations):
                if wrap:
                    padded[0], padded[-1] = padded[-2], padded[1]
                    padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
                step(padded)
        seconds = (time.perf_counter() - began) / runs / generations
        return Result(seconds, output=int(padded[1:-1, 1:-1].sum()))

    return run


def numpy(repeats: int, _: Path) -> None:
    print(f"NumPy {np.__version__}\n")
    heading("side", "edges", "our step", "summed slices", "we gain", "tuned", "we gain")
    for side, work in WORK.items():
        for wrap in (False, True):
            grid = random_grid(side, wrap)
            peers = (numpy_steps(step, grid, *work) for step in (summed_slices, tuned))
            ours, usual, sharp = race(3 * repeats, our_steps(grid, *work), *peers)
            agree(ours.output, usual.output, sharp.output)
            times = (
                text
                for peer in (usual, sharp)
                for text in (duration(peer.seconds), ratio(peer, ours))
            )
            row(side, "wrapped" if wrap else "dead", duration(ours.seconds), *times)


def rules(repeats: int, _: Path) -> None:
    others = "B36/S23", "B3678/S34678"
    heading("side, dead edges", *(f"{rule} over B3/S23" for rule in others))
    for side, work in WORK.items():
        runners = (our_steps(random_grid(side, False, rule), *work) for rule in ("B3/S23", *others))
        conway, *results = race(3 * repeats, *runners)
        row(side, *(ratio(result, conway) for result in results))


def scaling(repeats: int, _: Path) -> None:
    heading("edges", "cost per cell, 4096 over 1024", "10x the cells", "10x the generations")
    for wrap in (False, True):
        base = random_grid(1024, wrap)
        small, large, tenfold = race(
            3 * repeats,
            our_steps(base, 320),
            our_steps(random_grid(4096, wrap), 20),
            our_steps(random_grid(3238, wrap), 32),
        )
        short, long = race(repeats, our_steps(base, 300, runs=10), our_steps(base, 3000))
        row(
            "wrapped" if wrap else "dead",
            f"{large.seconds / 16 / small.seconds:.2f}x",
            ratio(tenfold, small),
            f"{10 * long.seconds / short.seconds:.1f}x",
        )


def world_updates(start: Grid, generations: int, runs: int) -> Callable[[], Result]:
    def run() -> Result:
        worlds = [World(start) for _ in range(runs)]
        began = time.perf_counter()
        for each in worlds:
            for _ in range(generations):
                each.update()
        seconds = (time.perf_counter() - began) / runs / generations
        return Result(seconds, output=worlds[-1].board.population)

    return run


def world(repeats: int, _: Path) -> None:
    heading("side of a torus", "generations", "each `World.update()`", "over `Grid.step()`")
    for side in (11, 256):
        grid, (generations, runs) = random_grid(side, True), WORK[side]
        update, step = race(
            repeats, world_updates(grid, generations, runs), our_steps(grid, generations, runs)
        )
        agree(update.output, step.output)
        row(side, generations, duration(update.seconds), f"{update.seconds / step.seconds:.0f}x")
