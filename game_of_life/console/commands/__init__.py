"""The parser that chooses a command. Each is a module here, with `add_options` and `main`."""

import os
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Final, NoReturn

from game_of_life import __version__
from game_of_life.display.messages import say
from game_of_life.system import shells

_SUMMARIES: Final = {
    "play": "explore a pattern from a menu",
    "live": "watch and draw, full screen",
    "run": "advance a pattern, then show, save or convert it",
    "info": "tell what becomes of patterns",
    "patterns": "list the named patterns",
    "lessons": "watch three ways of writing the rule step a random board",
    "check": "test students' code, a file or a whole class",
}

_DESCRIPTION: Final = """\
Conway's Game of Life. With no arguments, play the assignment's game.
A PATTERN is a file, a name from `patterns`, `random`, or - for standard input.
A PATTERN alone is short for `play PATTERN`."""

_EXAMPLES: Final = """\
examples:
  game-of-life gosper-glider-gun
  game-of-life live random --size 70x40 --wrap
  game-of-life run acorn -n 5206 -o ash.rle
  game-of-life info diehard

`game-of-life help COMMAND` lists a command's options."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument --symbols: expected one"):  # It took -X for an option.
            message += "; join it on with =, as in --symbols=-X"
        say(f"{message} (see `{self.prog} --help`)")
        raise SystemExit(2)


def dispatch(words: list[str]) -> int:
    """Run the command that the words name, and return its exit status."""
    parser = _Parser(
        prog="game-of-life",
        usage="%(prog)s [PATTERN | COMMAND ...]",
        description=_DESCRIPTION,
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    if words[0] == "help" and not os.path.isfile("help"):  # A file wins over a name.
        words = [*words[1:2], "--help"]
    if words[0] not in (*_SUMMARIES, "-h", "--help", "--version"):
        words = ["play", *words]
    # Only the chosen command is imported, for a quick start.
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)
    for name, summary in _SUMMARIES.items():
        # No abbreviations: a later option could make one ambiguous, and break a script.
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == words[0]:
            module = import_module(f"{__name__}.{name}")
            module.add_options(added)
            added.set_defaults(main=module.main, usage_error=added.error)
    options = parser.parse_args(words)
    _expand_paths(options)
    return options.main(options) or 0


def _expand_paths(options: Namespace) -> None:
    """Expand `~` and wildcards in every path, since Windows' shells do not."""
    for name in ("pattern", "targets"):
        given = getattr(options, name, None)
        if isinstance(given, list):
            setattr(
                options, name, [path for word in given for path in shells.expand_wildcards(word)]
            )
        elif given:
            first, *others = shells.expand_wildcards(given)
            if others:
                options.usage_error(f"{given} stands for {1 + len(others)} files; choose one")
            setattr(options, name, first)
    for name in ("o", "output"):
        if given := getattr(options, name, None):
            setattr(options, name, shells.expand_path(given))
