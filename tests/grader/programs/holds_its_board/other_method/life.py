# It lacks the method.
# verdict: error
# says: We looked for the name move in the class Game
# says: "score": 0.0

from conway import next_board


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def step(self):
        self.cells = next_board(self.cells)
