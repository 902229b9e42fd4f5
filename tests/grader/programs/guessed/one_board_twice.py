# From the second step on, its two boards are one.
# verdict: wrong
# says: "slip": "updating in place"

from conway import next_board

old = [[0] * 6 for _ in range(6)]
new = [[0] * 6 for _ in range(6)]


def step():
    global old
    for r in range(6):
        for c in range(6):
            new[r][c] = next_board(old)[r][c]
    old = new


if not old:
    step()
