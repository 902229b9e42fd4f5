"""Choose the colours that World.print() uses."""

from game_of_life.display.terminal import NEWBORN, SURVIVOR, paint
from game_of_life.engine import Board, Bounds
from game_of_life.globals import DEAD


def add_colours(lines: list[str], board: Board, old_cells: Board) -> list[str]:
    """Colour the lines that show a board. Old cells get one colour, and newborn cells another."""
    area = board.frame or Bounds(0, 0, 0, 0)  # An empty Plane has no frame, and no lines.
    newborn_cells = set(board - old_cells)
    coloured_lines = []
    for row, line in enumerate(lines, start=area.top):
        symbols_and_colours = []
        for col, symbol in enumerate(line, start=area.left):
            if symbol == DEAD:
                colour = ""
            elif (row, col) in newborn_cells:
                colour = NEWBORN
            else:
                colour = SURVIVOR
            symbols_and_colours.append((symbol, colour))
        coloured_lines.append(paint(symbols_and_colours))
    return coloured_lines
