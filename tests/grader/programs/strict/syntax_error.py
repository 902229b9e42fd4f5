# A syntax error always counts.
# verdict: error
# says: syntax_error.py, line 5

def step(board)
    return board
