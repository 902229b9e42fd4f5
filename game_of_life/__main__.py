"""Makes `python -m game_of_life` the same as the `game-of-life` command."""

from game_of_life.console.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
