# Its method does nothing.
# verdict: wrong
# says: "score": 0.0


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        pass
