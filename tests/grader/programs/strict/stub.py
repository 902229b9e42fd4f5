# An unfinished function counts against the student.
# verdict: error
# says: NotImplementedError (stub.py, line 8)
# says: "score": 0.0


def step(board):
    raise NotImplementedError
