"""Play from the checkout: `python main.py`."""

from game_of_life.console.cli import main

__all__: list[str] = []

if __name__ == "__main__":
    raise SystemExit(main())
