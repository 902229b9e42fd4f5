def next_generation(grid):
    return grid
