# Its answer is one entry in a dict.
# verdict: pass
# says: step passed

from conway import next_board


def step(board):
    return {"board": next_board(board), "done": False}
