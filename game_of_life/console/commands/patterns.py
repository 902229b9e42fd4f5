"""The `patterns` command, which lists the named patterns."""

from argparse import ArgumentParser, Namespace

from game_of_life.patterns.classics import CLASSICS


def add_options(parser: ArgumentParser) -> None:
    """This command has no options."""


def main(options: Namespace) -> None:
    for name, classic in CLASSICS.items():
        print(f"{name:19}{classic.description}")
    print(f"{'random':19}a random board (soup); you can add --size, --density, --seed")
