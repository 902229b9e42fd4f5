# Its bare except must not keep us from stopping it.
# verdict: pass
# says: When we imported the program

from conway import next_board

while True:
    try:
        colour = {"red": 1}[input("Colour? ")]
        break
    except:
        pass


def step(board):
    return next_board(board)
