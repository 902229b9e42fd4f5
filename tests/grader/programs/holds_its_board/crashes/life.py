# It crashes on a line of its own.
# verdict: error
# says: IndexError
# says: (life.py, line 12)


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells[len(self.cells)] = None
