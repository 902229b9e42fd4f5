"""A right answer to the assignment in ../adapters/other_name.py."""


def next_generation(grid):
    new = []
    for row in range(len(grid)):
        new.append([])
        for col in range(len(grid[0])):
            count = -grid[row][col]
            for line in grid[max(row - 1, 0) : row + 2]:
                count += sum(line[max(col - 1, 0) : col + 2])
            new[row].append(count == 3 or (count == 2 and grid[row][col] == 1))
    return new
