# Python 2, which does not parse.
# verdict: unchecked
# says: Ask for Python 3, or read it by hand

def step(board):
    print "stepping"
