# The step is inside the main loop.
# verdict: unchecked
# says: no step function

from conway import next_board

board = [[0]]
while True:
    board = next_board(board)
    print(board)
