# Only the program itself knows what to pass.
# verdict: pass
# says: called with (board, _)

from conway import next_board


def step(board, rule):
    return next_board(board, births=rule["births"])


step([[0] * 6 for _ in range(6)], {"births": [3]})
