# It waits for Enter, but no answer of ours is used.
# verdict: wrong
# says: "failed": ["the rule"]

from conway import next_board

input("Press Enter to start.")
BIRTHS = (3, 6)


def step(board):
    return next_board(board, births=BIRTHS)
