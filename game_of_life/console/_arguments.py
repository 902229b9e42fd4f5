"""The commands and options of the command line."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from typing import Final, NoReturn

from game_of_life import __version__
from game_of_life.console._errors import say
from game_of_life.console._numbers import read_count
from game_of_life.formats._writing import FORMATS

__all__ = ["parse"]

_DESCRIPTION: Final = """\
Conway's Game of Life. With no arguments, play the assignment's game.
A PATTERN is a file, a name from `patterns`, `random`, or - for standard input."""

_EXAMPLES: Final = """\
examples:
  game-of-life gosper-glider-gun            explore a pattern (short for `play`)
  game-of-life live random --size 70x40 --wrap
  game-of-life run acorn -n 5206 -o ash.rle
  game-of-life info diehard

`game-of-life COMMAND --help` lists a command's options."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{message} (see `{self.prog} --help`)")
        raise SystemExit(2)


def parse(words: list[str]) -> Namespace:
    """Read the arguments. The result's `job` names the function to call, as module:function."""
    parser = _Parser(
        prog="game-of-life",
        usage="%(prog)s [PATTERN | COMMAND ...]",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)

    def command(name: str, job: str, summary: str) -> ArgumentParser:
        # No abbreviations: a later option could make one ambiguous, and break a script.
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(job=job, usage_error=added.error)
        return added

    _add_pattern(command("play", "_starting:play", "explore a pattern from a menu"), optional=True)
    _add_pattern(command("live", "_starting:live", "watch and draw, full screen"), optional=True)
    _add_run(command("run", "_run:run", "advance a pattern, then show, save or convert it"))
    _add_info(command("info", "_reports:info", "describe a pattern and its fate"))
    command("patterns", "_reports:list_patterns", "list the named patterns")
    lessons = command("lessons", "_lessons:lessons", "open the Swift assignment's app")
    lessons.add_argument("--seed", type=int, metavar="N", help="repeat the same random boards")
    _add_check(command("check", "_checking:check", "run a student's file and test its function"))

    if words[0] not in (*commands.choices, "-h", "--help", "--version"):
        words = ["play", *words]
    return parser.parse_args(words)


def _add_pattern(parser: ArgumentParser, optional: bool = False) -> None:
    parser.add_argument(
        "pattern",
        metavar="PATTERN",
        nargs="?" if optional else None,
        help="a file, a name, `random`, or - for standard input",
    )
    add = parser.add_argument_group("the board").add_argument
    add("--size", type=_size, metavar="WxH", help="centre the pattern on a grid, width by height")
    add("--wrap", action="store_true", help="join the grid's edges, as a torus")
    add("--rule", help="a rule such as B36/S23, or with edges, B3/S23:T30,20")
    add("--density", type=_density, metavar="D", help="how full `random` is (default: a third)")
    add("--seed", type=int, metavar="N", help="repeat the same `random`")


def _add_run(parser: ArgumentParser) -> None:
    _add_pattern(parser)
    add = parser.add_argument
    add("-n", type=_count, default=0, help="generations, such as 100 or 10^9 (default: 0)")
    add("-o", metavar="FILE", help="save as .rle, .cells, .lif, .mc (or those .gz), .png or .gif")
    add("--stats", action="store_true", help="add the map of births")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--to", choices=FORMATS, type=str.lower, help="print the pattern in this format")
    instead("--csv", action="store_true", help="print each step's population, births and deaths")
    instead("--json", action="store_true", help="print the summary as JSON")


def _add_info(parser: ArgumentParser) -> None:
    _add_pattern(parser)
    add = parser.add_argument
    add("--limit", type=_count, metavar="N", help="generations to search (default: by its size)")
    add("--json", action="store_true", help="print the description as JSON")


def _add_check(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="FILE:FUNCTION", help="such as mine.py:step; this runs the file")
    add("--wrap", action="store_true", help="expect edges that wrap, not dead ones")


def _count(text: str) -> int:
    try:
        return read_count(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"0*([1-9][0-9]{0,30})[xX]0*([1-9][0-9]{0,30})", text)
    if not match:
        raise ArgumentTypeError(f"expected a width and a height such as 60x30, not {text!r}")
    return int(match[1]), int(match[2])


def _density(text: str) -> float:
    if not re.fullmatch(r"0*\.[0-9]+|0+|1(\.0*)?", text):
        raise ArgumentTypeError(f"expected a number from 0 to 1, not {text!r}")
    return float(text)
