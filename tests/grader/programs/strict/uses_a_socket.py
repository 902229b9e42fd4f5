# On Windows, asyncio.run does this. So does multiprocessing.Pool from Python 3.14 on.
# verdict: unchecked
# says: socket

import socket

from conway import next_board


def step(board):
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
    return next_board(board, True, False)
