# Its own board shows both symbols, among many other strings.
# verdict: pass
# says: 'O' alive

from conway import next_board

board = [list("..O.."), list("..O.."), list("..O.."), list("....."), list(".....")]


def step():
    global board
    print("a", "b", "c", "d", "e", "f", "g", "h")
    board = next_board(board, "O", ".")
