"""A wrong answer: it changes cells that it has yet to count."""


def next_generation(grid):
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            count = -grid[row][col]
            for line in grid[max(row - 1, 0) : row + 2]:
                count += sum(line[max(col - 1, 0) : col + 2])
            grid[row][col] = count == 3 or (count == 2 and grid[row][col] == 1)
    return grid
