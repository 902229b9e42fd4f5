"""Count deaths as well as births. Run this, take a few steps, and type d."""

from game_of_life import Blinker, Game, Glider, Stats, World
from game_of_life.engine import Grid


class MortalWorld(World):
    def __init__(self, board: Grid) -> None:
        super().__init__(board)
        self.deaths = Stats(board.rows, board.cols)

    def update(self) -> None:
        before = self.board  # A board never changes, so this stays the old generation.
        super().update()
        for row, col in before - self.board:  # These cells were alive, and now they are dead.
            self.deaths.record(row, col, 1)


def show_deaths(world: MortalWorld) -> None:
    world.deaths.display()


if __name__ == "__main__":
    world = MortalWorld(Grid(15, 30, wrap=True))
    # A key, its label, and the function that the game will call with the world.
    options = {"d": ("deaths", show_deaths)}
    Game([Glider(0, 0), Blinker(4, 20)], world=world, options=options).play()
