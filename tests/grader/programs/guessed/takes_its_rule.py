# With an argument that we made up, another rule proves nothing.
# verdict: unchecked

from conway import next_board


def step(board, birth):
    return next_board(board, births=(int(birth),))
