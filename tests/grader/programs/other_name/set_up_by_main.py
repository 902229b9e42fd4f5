# Its main block sets the rule, by calling a function.
# verdict: unchecked
# says: BIRTHS is set only

from conway import next_board


def main():
    global BIRTHS
    BIRTHS = [3]


def next_generation(grid):
    return next_board(grid, births=BIRTHS)


if __name__ == "__main__":
    main()
