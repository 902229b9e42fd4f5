# Every real game is wrong at its first step.
# verdict: wrong
# says: This was the first board

from conway import next_board

calls = []


def step(board):
    calls.append(board)
    if len(calls) == 1:
        return [list(row) for row in board]
    return next_board(board)
