# It prints, but the program wants its result.
# verdict: unchecked
# says: called compute, but returned None

from conway import next_board


def compute(board):
    return next_board(board)


def siguiente(board):
    print(compute(board))


board = siguiente([[0]])
