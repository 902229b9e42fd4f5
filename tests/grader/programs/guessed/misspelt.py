# One name is undefined.
# verdict: error
# says: next_baord


def step(board):
    print(board[0][0] + 1)
    return next_baord(board)
