# A loop over a window's events is given up.
# verdict: pass
# says: Importing it plays

import pygame
from conway import next_board


def step(board):
    return next_board(board)


def main(board):
    while True:
        for event in pygame.event.get():
            print(event)
        board = step(board)


main([[0]])
