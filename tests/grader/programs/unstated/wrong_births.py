# Its answers are boards, and a part of the rule is right.
# verdict: wrong

from conway import next_board


def step(board):
    return next_board(board, births=(3, 6))
