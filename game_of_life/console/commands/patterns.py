"""The `patterns` command, which lists the names."""

from argparse import ArgumentParser, Namespace

from game_of_life.patterns.classics import CLASSICS


def add_options(parser: ArgumentParser) -> None:
    """It has none."""


def main(options: Namespace) -> None:
    for name, classic in CLASSICS.items():
        print(f"{name:19}{classic.description}")
    print(f"{'random':19}a soup; takes --size, --density and --seed")
