# Opening a window cannot be the reason why it returns nothing.
# verdict: wrong

import pygame

screen = pygame.display.set_mode((640, 480))


def next_generation(grid):
    pass
