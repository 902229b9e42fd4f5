# Drawing always follows the step, but is no part of it.
# verdict: pass
# says: Game.update passed

from conway import next_board


class Game:
    def __init__(self):
        self.now = 0
        self.buffers = [[[0] * 6 for _ in range(4)] for _ in range(2)]

    def update(self):
        self.buffers[1 - self.now][:] = next_board(self.buffers[self.now])
        self.now = 1 - self.now

    def draw(self):
        print(self.buffers[self.now], "\n" * 3, 3)


game = Game()
game.update()
game.draw()
