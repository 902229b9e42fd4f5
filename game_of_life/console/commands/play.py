"""The `play` command, which opens the explorer."""

from argparse import ArgumentParser, Namespace

from game_of_life.console._assignment import opening_board
from game_of_life.console._opening import add_pattern, open_to_view
from game_of_life.console.explorer import Explorer
from game_of_life.editor.editor import Editor
from game_of_life.patterns.lookup import source_of


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser, nargs="?")


def main(options: Namespace) -> None:
    source = source_of(options.pattern)
    pattern, warnings = open_to_view(options, opening_board())
    Explorer(Editor(pattern, source), warnings).play()
