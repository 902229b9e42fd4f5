"""Add two keys to the game: w writes the board to a file, and l loads it again."""

from game_of_life import Blinker, Game, Glider, World
from game_of_life.formats import load, save

FILE_NAME = "world.rle"  # This file is in the current folder. Each save replaces it.


def save_world(world: World) -> None:
    try:
        save(world.board, FILE_NAME)
    except OSError as error:
        print(f"Could not save: {error}")
    else:
        print(f"Saved generation {world.board.generation} in {FILE_NAME}.")


def load_world(world: World) -> None:
    try:
        world.board = load(FILE_NAME).board
    except (OSError, ValueError) as error:  # The file is missing, damaged or too large.
        print(f"Could not load: {error}")
    else:
        print(f"Loaded generation {world.board.generation} from {FILE_NAME}.")


if __name__ == "__main__":
    options = {"w": ("write", save_world), "l": ("load", load_world)}
    Game([Glider(0, 0), Blinker(4, 5)], options=options).play()
