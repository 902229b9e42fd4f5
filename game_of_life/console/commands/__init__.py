"""Choose a command and run it. Each command is a module here, with `add_options` and `main`."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Final, NoReturn

from game_of_life import __version__
from game_of_life.display.messages import say
from game_of_life.system import shells

_SUMMARIES: Final = {
    "play": "explore a pattern from a menu",
    "live": "watch a pattern and draw on it, using the whole screen",
    "run": "step a pattern, then show, save or convert it",
    "info": "find out how patterns end",
    "patterns": "list the named patterns",
    "lessons": "step a random board with three versions of the rule",
    "check": "test the code of one student or a whole class",
}

_DESCRIPTION: Final = """\
Conway's Game of Life. With no arguments, it plays a small, simple game.
A PATTERN is a file, or a name that `game-of-life patterns` lists.
Write `random` for a random board, or - to read standard input.
If you give only a PATTERN, the command is `play`."""

_EXAMPLES: Final = """\
examples:
  game-of-life gosper-glider-gun
  game-of-life live random --size 70x40 --wrap
  game-of-life run acorn -n 5206 -o ash.rle
  game-of-life info diehard

`game-of-life help COMMAND` lists a command's options."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument --symbols: expected one"):  # It read -X as an option.
            message += "; use an = sign, as in --symbols=-X"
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
    if words[0] == "help":
        words = [*words[1:2], "--help"]
    if words[0] not in (*_SUMMARIES, "-h", "--help", "--version"):
        words = ["play", *words]
    # Only the chosen command is imported, for a quick start.
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)
    for name, summary in _SUMMARIES.items():
        # We forbid abbreviations, because each new option could change what one means.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == words[0]:
            module = import_module(f"{__name__}.{name}")
            module.add_options(command)
            command.set_defaults(main=module.main, usage_error=command.error)
    options = parser.parse_args(words)
    _expand_paths(options)
    return options.main(options) or 0


def _expand_paths(options: Namespace) -> None:
    """Expand `~` and wildcards in every path, because the shells of Windows do not."""
    for name in ("pattern", "targets"):
        given = getattr(options, name, None)
        if isinstance(given, list):
            paths = []
            for word in given:
                paths += shells.expand_wildcards(word)
            setattr(options, name, paths)
        elif given:
            first, *others = shells.expand_wildcards(given)
            if others:
                options.usage_error(f"{given} matches {1 + len(others)} files; choose one")
            setattr(options, name, first)
    for name in ("o", "output"):
        if given := getattr(options, name, None):
            setattr(options, name, shells.expand_path(given))
