# It passes on an answer that we made up.
# verdict: unchecked
# says: an answer to input()

from conway import next_board


def step(board, rule):
    return next_board(board, births=[rule["birth"]])


def main():
    step([[0] * 6 for _ in range(6)], {"birth": int(input("Birth? "))})


main()
