# The method that raises is never called.
# verdict: unchecked


class Rule:
    def step(self, board):
        raise NotImplementedError


class Conway(Rule):
    def step(self, board):
        return board.after()
