# A syntax error always counts.
# verdict: error

def advance(board)
    return board
