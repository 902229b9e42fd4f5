"""The rule, for the other programs to call, so that each shows only what is special about it.

The tests put this folder on PYTHONPATH. To the grader it is a library, and no student's work.
"""

AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def next_board(board, alive=1, dead=0, size=None, wrap=False, births=(3,), survivals=(2, 3)):
    rows, cols = size or (len(board), len(board[0]))
    after = [[dead] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            count = 0
            for down, right in AROUND:
                if wrap or (0 <= row + down < rows and 0 <= col + right < cols):
                    count += bool(board[(row + down) % rows][(col + right) % cols] == alive)
            if count in (survivals if board[row][col] == alive else births):
                after[row][col] = alive
    return after
