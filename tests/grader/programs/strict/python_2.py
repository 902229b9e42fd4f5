# The assignment asked for Python 3.
# verdict: error
# says: Missing parentheses

def step(board):
    print "stepping"
