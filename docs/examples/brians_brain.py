"""Brian's Brain, a rule with three states: a cell is on (X), dying (o) or off (.).

An off cell turns on if exactly 2 of its neighbours are on. An on cell is dying in the next
generation, and a dying cell is then off.
"""

from game_of_life import Game, World
from game_of_life.engine import Grid
from game_of_life.utils import clear_screen

ROWS, COLS = 20, 40


class BriansBrain(World):
    """The world's own board has the cells that are on. A second board has the dying ones."""

    def __init__(self) -> None:
        super().__init__(Grid(ROWS, COLS, wrap=True))
        self.dying = self.board.cleared()

    def update(self) -> None:
        board = self.board
        born = board.dead_cells_with_neighbours([2]) - self.dying

        self.board = board.followed_by(born)
        self.dying = board
        for row, col in born:
            self.stats().record(row, col, 1)

    def print(self) -> None:
        clear_screen()
        for row in range(ROWS):
            line = ""
            for col in range(COLS):
                if self[row, col]:
                    line += "X"
                elif self.dying[row, col]:
                    line += "o"
                else:
                    line += "."
            print(line)
        print("=" * COLS)


if __name__ == "__main__":
    world = BriansBrain()
    for row, col in [(9, 19), (9, 20), (10, 19), (10, 20)]:
        world[row, col] = True
    Game(world=world).play()
