"""The `play` command, which opens the explorer."""

from argparse import ArgumentParser, Namespace

from game_of_life import World
from game_of_life.console._front_door import OPENING_SCENE
from game_of_life.console._opening import add_pattern, open_to_view
from game_of_life.console.explorer import Explorer


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser, nargs="?")


def main(options: Namespace) -> None:
    scene = World()
    for figure in OPENING_SCENE:
        scene.add_life(figure)
    Explorer(*open_to_view(options, scene.board)).play()
