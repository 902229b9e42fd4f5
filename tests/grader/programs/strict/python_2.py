# The assignment asked for Python 3.
# verdict: error
# says: It looks like Python 2

def step(board):
    print "stepping"
