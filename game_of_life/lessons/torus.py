"""The Swift assignment: one generation on a board whose edges wrap, written three times.

Each version moves a little more of the work into a function of its own.

>>> blinker = [[False] * 5, [False, True, True, True, False], [False] * 5, [False] * 5]
>>> [row[2] for row in step(blinker)]
[True, True, True, False]
>>> problem2(blinker) == step(blinker) == step2(blinker)
True
"""

__all__ = ["neighbors", "problem2", "step", "step2"]


def problem2(before: list[list[bool]]) -> list[list[bool]]:
    """Problem 2: everything in one loop, with a `match` on the number of living neighbours."""
    rows, cols = _size(before)
    after = [[False] * cols for _ in range(rows)]
    for index in range(rows * cols):
        row, col = divmod(index, cols)
        up, down = (row - 1) % rows, (row + 1) % rows
        left, right = (col - 1) % cols, (col + 1) % cols
        above = before[up][left] + before[up][col] + before[up][right]
        beside = before[row][left] + before[row][right]
        below = before[down][left] + before[down][col] + before[down][right]
        match above + beside + below:
            case 2:
                after[row][col] = before[row][col]
            case 3:
                after[row][col] = True
            case _:
                after[row][col] = False
    return after


def step(before: list[list[bool]]) -> list[list[bool]]:
    """Problem 3: return the next generation, and leave `before` as it was."""
    rows, cols = _size(before)
    after = [[False] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            living = 0
            for down in (-1, 0, 1):
                for right in (-1, 0, 1):
                    if (down, right) != (0, 0):
                        living += before[(row + down) % rows][(col + right) % cols]
            after[row][col] = _lives(before[row][col], living)
    return after


def neighbors(cell: tuple[int, int], size: tuple[int, int] = (10, 10)) -> list[tuple[int, int]]:
    """Problem 4: list the eight neighbours of (row, col) on a board of (rows, cols).

    >>> neighbors((0, 0))
    [(9, 9), (9, 0), (9, 1), (0, 9), (0, 1), (1, 9), (1, 0), (1, 1)]
    """
    row, col = cell
    rows, cols = size
    return [
        ((row + down) % rows, (col + right) % cols)
        for down in (-1, 0, 1)
        for right in (-1, 0, 1)
        if (down, right) != (0, 0)
    ]


def step2(before: list[list[bool]]) -> list[list[bool]]:
    """Problem 4: the same as `step`, but `neighbors` handles the edges."""
    rows, cols = _size(before)
    after = [[False] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            living = sum(before[r][c] for r, c in neighbors((row, col), (rows, cols)))
            after[row][col] = _lives(before[row][col], living)
    return after


def _lives(alive: bool, living_neighbours: int) -> bool:
    return living_neighbours == 3 or (living_neighbours == 2 and alive)


def _size(board: list[list[bool]]) -> tuple[int, int]:
    if len({len(row) for row in board}) > 1:
        raise ValueError("the rows of a board must all be the same length")
    return len(board), len(board[0]) if board else 0
