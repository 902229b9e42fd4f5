# Only the program itself can make its object, which keeps a history.
# verdict: pass
# says: 6 rows of 7

from conway import next_board


class Game:
    def __init__(self, title, rule):
        self.births = [int(rule[1])]
        self.frames = [[[0] * 7 for _ in range(6)]]

    def go(self):
        self.frames.append(next_board(self.frames[-1], births=self.births))


if __name__ == "__main__":
    Game("Life", "B3").go()
