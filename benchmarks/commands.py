"""Whole commands, start-up and file reading included, beside bgolly and the bare interpreter."""

import csv
import json
import re
import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.measuring import Result, agree, command, duration, heading, race, ratio, row

OURS = (sys.executable, "-m", "game_of_life")
GOLLY_PATTERNS = Path("/usr/share/golly/Patterns/Life")
THE_SIX = {
    "Methuselahs/acorn.lif": 5206,
    "Breeders/rake-breeder.rle": 2**20,
    "Methuselahs/lidka-predecessor.rle": 2**15,
    "Signal-Circuitry/Turing-Machine-3-state.rle": 2**17,
    "Miscellaneous/twinprimes.rle": 2**16,
    "Puffers/puffer-train.rle": 2**20,
}
SOUPS = [("1024x1024", "B3/S23", 1000), ("256x256", "B3/S23", 20_000), ("16x16", "B2/S", 1000)]
ENDINGS = [
    ["acorn"],
    ["rabbits"],
    [GOLLY_PATTERNS / "Methuselahs/iwona.rle"],
    [GOLLY_PATTERNS / "Puffers/puffer-train.rle"],
    ["acorn", "--rule", "Seeds"],
]
PLAIN_LOOP = """
from game_of_life.analysis import outcome
from game_of_life.engine import Grid, Plane
for seed in range(1, 301):
    print(outcome(Plane(Grid.random(16, 16, seed=seed))).since or 0)
"""


def our_population(result: Result) -> int:
    return int(re.search(r"population +(\d+)", result.output)[1])


def golly_population(result: Result) -> int:
    return int(result.output.split()[-1].replace(",", ""))


def startup(repeats: int, _: Path) -> None:
    ours, bare = race(4 * repeats, command(*OURS), command(sys.executable, "-c", ""))
    heading("to the first frame, and exit", "bare interpreter", "extra")
    row(duration(ours.seconds), duration(bare.seconds), duration(ours.seconds - bare.seconds))


def torus(repeats: int, folder: Path) -> None:
    wrapped = folder / "torus.rle"
    command(*OURS, "run", "random", "--size", "1024x1024", "--wrap", "--seed", 1, "-o", wrapped)()
    # One stride of 1,000 spares bgolly from counting and printing at every generation.
    ours, stats, golly = race(
        repeats,
        command(*OURS, "run", wrapped, "-n", 1000),
        command(*OURS, "run", wrapped, "-n", 1000, "--stats"),
        command("bgolly", "-m", 1000, "-i", 1000, wrapped),
    )
    agree(our_population(ours), our_population(stats), golly_population(golly))
    heading(
        "1024 by 1024 soup, 1,000 generations", "ours", "peak", "beside", "its time", "ours/its"
    )
    for title, result, peer_name, peer in (
        ("torus", ours, "QuickLife, torus", golly),
        ("torus with `--stats`", stats, "ours without", ours),
    ):
        times = duration(result.seconds), f"{result.megabytes:.0f} MB"
        row(title, *times, peer_name, duration(peer.seconds), ratio(result, peer))


def chaos(repeats: int, folder: Path) -> None:
    heading("soup on the plane", "generations", "ours", "peak", "QuickLife", "ours/its")
    path = folder / "soup.rle"
    for size, rule, count in SOUPS:
        command(
            *OURS,
            "run",
            "random",
            "--size",
            size,
            "--plane",
            "--seed",
            1,
            "--rule",
            rule,
            "-o",
            path,
        )()
        ours, golly = race(
            repeats,
            command(*OURS, "run", path, "-n", count),
            command("bgolly", "-m", count, "-i", count, path),
        )
        agree(our_population(ours), golly_population(golly))
        times = duration(ours.seconds), f"{ours.megabytes:.0f} MB", duration(golly.seconds)
        row(f"{size}, {rule}", f"{count:,}", *times, ratio(ours, golly))


def outcomes(repeats: int, _: Path) -> None:
    heading("pattern", "verdict", "`info`", "peak", "over `run -n` to there")
    for pattern in ENDINGS:
        facts = json.loads(command(*OURS, "info", *pattern, "--json")().output)["outcome"]
        count = facts["since"] or facts["searched"]
        info, run = race(
            repeats, command(*OURS, "info", *pattern), command(*OURS, "run", *pattern, "-n", count)
        )
        name, verdict = " ".join(Path(word).stem for word in pattern), f"{facts['kind']}, {count:,}"
        row(name, verdict, duration(info.seconds), f"{info.megabytes:.0f} MB", ratio(info, run))


def plane(repeats: int, _: Path) -> None:
    heading("pattern", "generations", "ours", "peak", "Golly's HashLife", "ours/its")
    ratios = []
    for name, count in THE_SIX.items():
        path = GOLLY_PATTERNS / name
        ours, golly = race(
            repeats,
            command(*OURS, "run", path, "-n", count),
            command("bgolly", "-a", "HashLife", "-m", count, "-i", count, path),
        )
        agree(our_population(ours), golly_population(golly))
        ratios.append(ours.seconds / golly.seconds)
        times = duration(ours.seconds), f"{ours.megabytes:.0f} MB", duration(golly.seconds)
        row(path.stem, f"{count:,}", *times, ratio(ours, golly))
    row("geometric mean", "", "", "", "", f"{geometric_mean(ratios):.2f}x")


def memory(_: int, __: Path) -> None:
    heading("4096 by 4096 torus", "peak")
    soup = "run", "random", "--size", "4096x4096", "--wrap", "--seed", 1
    for options in ("-n 100", "-n 1000", "-n 100 --stats"):
        row(f"`{options}`", f"{command(*OURS, *soup, *options.split())().megabytes:.0f} MB")


def search(repeats: int, _: Path) -> None:
    soups = "info", "random", "--size", "16x16", "--plane", "--seed", "1-300", "--csv"
    ours, loop = race(repeats, command(*OURS, *soups), command(sys.executable, "-c", PLAIN_LOOP))
    lifetimes = [each["since"] or "0" for each in csv.DictReader(ours.output.splitlines())]
    agree(tuple(lifetimes), tuple(loop.output.split()))
    heading("16 by 16, on the plane", "`info --seed`", "a plain loop over `outcome`", "we gain")
    row("300 soups", duration(ours.seconds), duration(loop.seconds), ratio(loop, ours))


def search_memory(_: int, __: Path) -> None:
    heading("6 by 6 soups, on the plane", "peak of the largest process")
    for count in (1000, 10_000):
        soups = "info", "random", "--size", "6x6", "--plane", "--seed", f"1-{count}"
        row(f"{count:,}", f"{command(*OURS, *soups)().megabytes:.0f} MB")
