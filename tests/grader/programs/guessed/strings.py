# Each row is a string.
# verdict: pass
# says: rows as strings

from conway import next_board


def next_gen(rows):
    return ["".join(row) for row in next_board(rows, "o", "-")]
