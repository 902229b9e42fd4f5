# What comes back is a board, but not a whole one.
# verdict: unchecked
# says: did not return the next generation

from conway import next_board


def step(board):
    after = next_board(board)
    return after[: len(after) // 2]
