# Its set and its grid must agree, and we fill only one.
# verdict: unchecked
# says: by hand

from conway import AROUND

grid = [[0] * 40 for _ in range(40)]


def advance(cells):
    counts = {}
    for x, y in cells:
        for dx, dy in AROUND:
            counts[x + dx, y + dy] = counts.get((x + dx, y + dy), 0) + 1
    return {(x, y) for (x, y), n in counts.items() if n == 3 or (n == 2 and grid[x][y])}
