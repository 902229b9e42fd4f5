"""Run `python main.py` to play the game from this folder."""

import sys

if __name__ == "__main__":
    # Check the version first, because an older Python would fail while importing the package.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "game-of-life needs Python 3.11 or newer, and this is "
            + sys.version.split()[0]
            + ". The README says how to get one."
        )
    from game_of_life.console.cli import main

    try:
        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit("game-of-life needs " + str(error.name) + ". The README says how to install it.")
