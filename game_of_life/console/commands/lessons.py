"""The `lessons` command, which does what the Swift assignment's app did."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Final

from colorama import Fore

from game_of_life.display.terminal import BELL, as_command, ask, paint
from game_of_life.engine import Grid
from game_of_life.lessons import torus
from game_of_life.utils import clear_screen

_Step = Callable[[list[list[bool]]], list[list[bool]]]

_SIDE: Final = 10
_PROBLEMS: Final[dict[str, tuple[str, str, _Step]]] = {
    "2": ("one loop with a match", Fore.GREEN, torus.problem2),
    "3": ("step()", Fore.YELLOW, torus.step),
    "4": ("step2() and neighbors()", Fore.BLUE, torus.step2),
}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, metavar="N", help="get the same random boards each time"
    )


def main(options: Namespace) -> None:
    menu = [f"<{key}> Problem {key}: {summary}" for key, (summary, _, _) in _PROBLEMS.items()]
    hint: list[str] = []
    with suppress(EOFError):
        while True:
            lines = ["Assignment 2", "", *menu, *hint]
            choice = _show_and_ask(lines, "", "<2>, <3>, <4> or <q> Quit: ")
            choice = choice.removeprefix("problem").strip()
            hint = []
            if choice in ("q", "quit"):
                return
            if choice in _PROBLEMS:
                _problem(choice, Random(options.seed))
            else:
                hint = ["", f"{BELL}Unknown choice {choice!r}."]
    print()


def _problem(number: str, random: Random) -> None:
    summary, colour, step = _PROBLEMS[number]
    output = [f"Type r to step a random {_SIDE} by {_SIDE} torus once, using {summary}."]
    while True:
        match _show_and_ask([f"Problem {number}", "", *output], colour, "<r> Run, <b> Back: "):
            case "r" | "run" | "":
                output = _run(step, random)
            case "b" | "back":
                return
            case "q" | "quit":
                raise EOFError  # `main` quits, as it does at the end of the input.
            case unknown:
                output = [f"{BELL}Unknown choice {unknown!r}."]


def _run(step: _Step, random: Random) -> list[str]:
    before = [[random.randrange(3) == 1 for _ in range(_SIDE)] for _ in range(_SIDE)]
    after = step(before)
    left_lines = str(Grid.from_rows(before)).split()
    right_lines = str(Grid.from_rows(after)).split()
    return [
        *(f"{left}   {right}" for left, right in zip(left_lines, right_lines, strict=True)),
        "",
        f"Living cells before: {sum(map(sum, before))}",
        f"Living cells after: {sum(map(sum, after))}",
    ]


def _show_and_ask(lines: list[str], colour: str, prompt: str) -> str:
    clear_screen()
    for line in lines:
        print(paint([(line, colour)]))
    print()
    return as_command(ask(prompt)).lower()
