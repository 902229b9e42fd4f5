"""Whole commands, start-up and file reading included, beside bgolly and the bare interpreter."""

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


def our_population(result: Result) -> int:
    return int(re.search(r"population +(\d+)", result.output)[1])


def golly_population(result: Result) -> int:
    return int(result.output.split()[-1].replace(",", ""))


def startup(repeats: int, _: Path) -> None:
    ours, bare = race(4 * repeats, command(*OURS), command(sys.executable, "-c", ""))
    heading("to the first frame, and exit", "bare interpreter", "extra")
    row(duration(ours.seconds), duration(bare.seconds), duration(ours.seconds - bare.seconds))


def torus(repeats: int, folder: Path) -> None:
    wrapped, flat = folder / "torus.rle", folder / "plane.rle"
    command(*OURS, "run", "random", "--size", "1024x1024", "--wrap", "--seed", 1, "-o", wrapped)()
    command(*OURS, "run", wrapped, "--rule", "B3/S23:T0,0", "-o", flat)()
    # One stride of 1,000 spares bgolly from counting and printing at every generation.
    ours, stats, golly, ours_flat, golly_flat = race(
        repeats,
        command(*OURS, "run", wrapped, "-n", 1000),
        command(*OURS, "run", wrapped, "-n", 1000, "--stats"),
        command("bgolly", "-m", 1000, "-i", 1000, wrapped),
        command(*OURS, "run", flat, "-n", 1000),
        command("bgolly", "-m", 1000, "-i", 1000, flat),
    )
    agree(our_population(ours), our_population(stats), golly_population(golly))
    agree(our_population(ours_flat), golly_population(golly_flat))
    heading(
        "1024 by 1024 soup, 1,000 generations", "ours", "peak", "beside", "its time", "ours/its"
    )
    for title, result, peer_name, peer in (
        ("torus", ours, "QuickLife, torus", golly),
        ("torus", ours, "QuickLife, infinite plane", golly_flat),
        ("infinite plane", ours_flat, "QuickLife, infinite plane", golly_flat),
        ("torus with `--stats`", stats, "ours without", ours),
    ):
        times = duration(result.seconds), f"{result.megabytes:.0f} MB"
        row(title, *times, peer_name, duration(peer.seconds), ratio(result, peer))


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
    heading("torus", "generations", "peak")
    for side, count in ((4096, 100), (4096, 1000)):
        size = f"{side}x{side}"
        result = command(
            *OURS, "run", "random", "--size", size, "--wrap", "--seed", 1, "-n", count
        )()
        row(size, f"{count:,}", f"{result.megabytes:.0f} MB")
