# Its own call fails just as ours does.
# verdict: error
# says: TypeError


def step(board):
    return board[0][0] + ""


step([[0]])
