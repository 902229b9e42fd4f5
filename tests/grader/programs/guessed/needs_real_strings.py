# It would fail on lists of characters.
# verdict: pass
# says: rows as strings

from conway import next_board


def step(rows):
    rows = [row.strip() for row in rows]
    return ["".join(row) for row in next_board(rows, "#", ".")]
