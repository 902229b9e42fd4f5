r"""The Haskell assignment: Life as pure functions. None of them changes its arguments.

A board is a list of columns. A location is (x, y), with (0, 0) at the lower left. A world is a
pair: the location of its top-right corner, and its board. Cells outside the board are dead.

In this example, the first column has two live cells, and the third column has none:

>>> world = init_world("*...\n**.*\n")
>>> world
((3, 1), [[True, True], [True, False], [False, False], [True, False]])
>>> evolve(world)
((3, 1), [[True, True], [True, True], [False, False], [False, False]])
"""

from typing import TypeAlias

__all__ = [
    "Board",
    "Cell",
    "Location",
    "World",
    "evolve",
    "evolve_cell",
    "get_cell",
    "init_world",
    "set_cell",
]

Cell: TypeAlias = bool
Board: TypeAlias = list[list[Cell]]
Location: TypeAlias = tuple[int, int]
World: TypeAlias = tuple[Location, Board]


def init_world(text: str) -> World:
    r"""Read a world from rows of `*` (alive) and `.` (dead), the top row first.

    >>> init_world(".*.\n.*.\n***\n")
    ((2, 2), [[True, False, False], [True, True, True], [True, False, False]])
    """
    rows = text.splitlines()
    if not any(rows):
        raise ValueError("a world needs at least one cell")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]) or not set(row) <= {"*", "."}:
            raise ValueError(f"line {number} must be {len(rows[0])} of * and ., but is {row!r}")
    board = [[row[x] == "*" for row in reversed(rows)] for x in range(len(rows[0]))]
    return (len(board) - 1, len(rows) - 1), board


def evolve(world: World) -> World:
    r"""Return the next state of the world.

    >>> evolve(init_world(".*.\n.*.\n***\n"))
    ((2, 2), [[True, False, False], [True, False, False], [True, False, False]])
    """
    (right, top), _ = world
    board = [[evolve_cell(world, (x, y)) for y in range(top + 1)] for x in range(right + 1)]
    return (right, top), board


def get_cell(world: World, location: Location) -> Cell:
    r"""Return True if the cell at a location is alive.

    >>> example = init_world(".*.\n.*.\n***\n")
    >>> get_cell(example, (0, 1)), get_cell(example, (1, 1))
    (False, True)
    >>> get_cell(example, (5, 5))
    Traceback (most recent call last):
    IndexError: Cell (5,5) is out of bounds
    """
    _, board = world
    _check_inside(world, location)
    x, y = location
    return board[x][y]


def set_cell(world: World, location: Location, cell: Cell) -> World:
    r"""Return a copy of the world, with a new value at one location.

    >>> example = init_world(".*.\n.*.\n***\n")
    >>> set_cell(example, (0, 0), False)
    ((2, 2), [[False, False, False], [True, True, True], [True, False, False]])
    >>> set_cell(example, (3, 4), True)
    Traceback (most recent call last):
    IndexError: Cell (3,4) is out of bounds
    """
    corner, board = world
    _check_inside(world, location)
    x, y = location
    new_board = [list(column) for column in board]
    new_board[x][y] = cell
    return corner, new_board


def evolve_cell(world: World, location: Location) -> Cell:
    r"""Return the next state of the cell at a location.

    >>> example = init_world(".*.\n.*.\n***\n")
    >>> evolve_cell(example, (1, 1)), evolve_cell(example, (2, 0))
    (False, True)
    """
    alive = get_cell(world, location)
    living = sum(get_cell(world, neighbour) for neighbour in _neighbours(world, location))
    return living == 3 or (living == 2 and alive)


def _neighbours(world: World, location: Location) -> list[Location]:
    x, y = location
    around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return [neighbour for neighbour in around if _is_inside(world, neighbour)]


def _is_inside(world: World, location: Location) -> bool:
    (right, top), _ = world
    x, y = location
    return 0 <= x <= right and 0 <= y <= top


def _check_inside(world: World, location: Location) -> None:
    x, y = location
    if not _is_inside(world, location):
        raise IndexError(f"Cell ({x},{y}) is out of bounds")
