# It is right only because its caller copies the answer.
# verdict: unchecked
# says: its caller

from conway import next_board

new = [[0] * 6 for _ in range(6)]


def step(board):
    for r in range(6):
        new[r] = next_board(board)[r]
    return new


board = [row[:] for row in step([[0] * 6] * 6)]
