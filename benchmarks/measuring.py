"""Clocks and tables."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Result(NamedTuple):
    seconds: float
    megabytes: float = 0
    output: object = None


def command(*words: object) -> Callable[[], Result]:
    """Return a function that runs a whole command, from its start to its exit."""

    def run() -> Result:
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            child = subprocess.Popen(list(map(str, words)), stdin=subprocess.DEVNULL, stdout=output)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode:
                raise subprocess.CalledProcessError(child.returncode, child.args)
            output.seek(0)
            return Result(seconds, usage.ru_maxrss / 1024, output.read())

    return run


def race(repeats: int, *runners: Callable[[], Result]) -> list[Result]:
    """Take medians, with the runners taking turns so that a busy spell slows them all alike."""
    rounds = [[runner() for runner in runners] for _ in range(repeats)]
    return [
        Result(median(r.seconds for r in runs), max(r.megabytes for r in runs), runs[0].output)
        for runs in zip(*rounds, strict=True)
    ]


def agree(*populations: object) -> None:
    if len(set(populations)) != 1:
        raise SystemExit(f"the populations disagree: {populations}")


def heading(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def ratio(top: Result, bottom: Result) -> str:
    return f"{top.seconds / bottom.seconds:.2f}x"
