# Its board is of a type that we do not know.
# verdict: unchecked
# says: raised AttributeError


def step(board):
    return board.cells.after()
