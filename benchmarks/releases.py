"""The same short programs, run by this checkout and by the last release."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import (
    RELEASE,
    ROOT,
    Result,
    agree,
    command,
    duration,
    heading,
    race,
    ratio,
    release,
    row,
)

# It prints the seconds that its work took, without the starting up, and then the work's answer.
TIMED = """
import json, time
from game_of_life import World
from game_of_life.analysis import outcome
from game_of_life.engine import Grid, Plane
from game_of_life.patterns import named

def updates(board, generations):
    world = World(board)
    for _ in range(generations):
        world.update()
    return world.board.population, world.stats()[5, 5]

def end_of(board, census=False):
    end = outcome(board)
    objects = [(entry.apgcode, entry.count) for entry in end.census] if census else None
    return end.kind, end.since, end.period, end.since and end.population, objects

began = time.perf_counter()
answer = {work}
print(json.dumps([time.perf_counter() - began, repr(answer)]))
"""

# For each board: how to make it, the generations in a run, and the runs in a timing.
WORLDS = {
    "11 by 11 torus": ("Grid.random(11, 11, seed=1, wrap=True)", 10, 2000),
    "256 by 256 torus": ("Grid.random(256, 256, seed=1, wrap=True)", 100, 1),
    "acorn, on the plane": ("named('acorn').board", 2000, 1),
}
SOUPS = "(Plane(Grid.random(16, 16, seed=seed)) for seed in range(100))"
STUDIES = {
    "`outcome` of 100 soups": f"[end_of(soup) for soup in {SOUPS}]",
    "the same, with each census": f"[end_of(soup, census=True) for soup in {SOUPS}]",
}


def timed(work: str, checkout: Path) -> Callable[[], Result]:
    def run() -> Result:
        result = command(sys.executable, "-c", TIMED.format(work=work), cwd=checkout)()
        seconds, answer = json.loads(result.output)
        return Result(seconds, output=answer)

    return run


def beside_the_release(work: str, repeats: int, folder: Path) -> list[Result]:
    ours, theirs = race(repeats, timed(work, ROOT), timed(work, release(folder)))
    agree(ours.output, theirs.output)
    return [ours, theirs]


def update(repeats: int, folder: Path) -> None:
    heading("board", "generations", "each `World.update()`", f"in {RELEASE}", "ours/its")
    for title, (board, generations, runs) in WORLDS.items():
        work = f"[updates(board, {generations}) for board in [{board}] * {runs}]"
        results = beside_the_release(work, repeats, folder)
        times = [duration(result.seconds / generations / runs) for result in results]
        row(title, f"{generations:,}", *times, ratio(*results))


def soups(repeats: int, folder: Path) -> None:
    heading("16 by 16, on the plane", "ours", f"in {RELEASE}", "we gain")
    for title, work in STUDIES.items():
        ours, theirs = beside_the_release(work, repeats, folder)
        row(title, duration(ours.seconds), duration(theirs.seconds), ratio(theirs, ours))
