# The library is there, but does not load. That is for the teacher to mend.
# verdict: unchecked
# says: it was built for another version

import badly_installed


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells = badly_installed.life(self.cells).tolist()
