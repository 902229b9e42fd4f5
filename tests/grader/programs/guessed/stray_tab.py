# A tab does not make it Python 2.
# verdict: error
# says: stray_tab.py, line 7

def step(board):
    after = board
	return after
