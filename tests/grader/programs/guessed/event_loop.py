# A loop over a window's events is given up.
# verdict: pass
# says: When we imported the program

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
