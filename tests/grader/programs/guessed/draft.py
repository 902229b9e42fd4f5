# The game is played by other code than this draft.
# verdict: unchecked
# says: runs without calling step

from conway import next_board


def step(board):
    return next_board(board, births=(2,))


board = [[0]]
while True:
    board = next_board(board)
    print(board)
