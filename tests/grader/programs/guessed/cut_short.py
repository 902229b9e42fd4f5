# A syntax error.
# verdict: error
# says: cut_short.py, line 6

def step(board):
    return [
