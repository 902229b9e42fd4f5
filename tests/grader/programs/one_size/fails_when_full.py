# It cannot find a dead cell on a full board.
# verdict: error
# says: ValueError

from conway import next_board


def step(board):
    print("The first dead cell is", [cell for row in board for cell in row].index(0))
    return next_board(board)
