"""Divide a repeating pattern into its objects.

Cells that touch belong to one piece. So do cells that touch from one generation to the next. Most
pieces are objects by themselves. But the still life called the aircraft carrier has two pieces, and
each would grow without the other. So if a piece would behave differently alone, we put it in one
group with a piece that it needs. In the end, each group is one object.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, Cell

_MAX_PIECES_TO_SEARCH: Final = 12  # With more pieces, there are too many ways to group them.

# Each piece has a number. A scene describes one cell in one generation. It has the pieces of the
# cell's live neighbours, the cell's own piece, and its piece in the next generation. None is dead.
_Scene = tuple[tuple[int, ...], int | None, int | None]
# The group of each piece. A group has the number of one of its pieces.
_Grouping = dict[int, int]


def box_around(cells: Iterable[Cell]) -> Bounds:
    """Return the smallest rectangle around some cells. There must be at least one."""
    rows, cols = zip(*cells, strict=True)
    return Bounds(min(rows), min(cols), max(rows), max(cols))


def around(cell: Cell, reach: int, board: Board | None = None) -> Iterator[Cell]:
    """Yield the other cells within `reach` of a cell. If a board is given, obey its edges."""
    row, col = cell
    square = product(range(row - reach, row + reach + 1), range(col - reach, col + reach + 1))
    others = (other for other in square if other != cell)
    if board is None or not (edges := board.edges):
        return others
    if board.wrap:
        return ((r % edges.height, c % edges.width) for r, c in others)
    return filter(edges.holds, others)


def clusters(cells: Iterable[Cell], reach: int, board: Board | None = None) -> Iterator[set[Cell]]:
    """Yield groups of cells. Two cells are in the same group if they are within `reach`."""
    remaining = set(cells)
    while remaining:
        found = [remaining.pop()]
        for cell in found:  # This list grows during the loop.
            near = remaining.intersection(around(cell, reach, board))
            remaining -= near
            found += near
        yield set(found)


def split(phases: list[set[Cell]], shift: Cell, board: Board) -> list[set[Cell]]:
    """Return each object's cells in the first phase. The phases move by `shift` in each period."""
    pieces = _pieces(phases, shift, board)
    numbers = set(pieces[0].values())
    grouping = {number: number for number in numbers}
    if len(numbers) > 1:
        grouping = _smallest_groups(grouping, _scenes(pieces, board), board)
    objects = defaultdict(set)
    for cell, piece in pieces[0].items():
        objects[grouping[piece]].add(cell)
    return list(objects.values())


def _pieces(phases: list[set[Cell]], shift: Cell, board: Board) -> list[dict[Cell, int]]:
    """For each phase, return the piece of each cell. The first phase is repeated at the end."""
    period, (down, right) = len(phases), shift
    pieces: list[dict[Cell, int]] = [{} for _ in phases]
    # A still life is the same at all times, so we need to look at only one time.
    time_steps = (-1, 0, 1) if period > 1 or any(shift) else (0,)
    for number, start in enumerate(sorted(phases[0])):
        if start in pieces[0]:
            continue
        pieces[0][start] = number
        pending = [(0, start)]
        while pending:
            time, cell = pending.pop()
            near = [cell, *around(cell, 1, board)]
            for time_step in time_steps:
                periods, phase = divmod(time + time_step, period)
                for row, col in near:
                    other = row - periods * down, col - periods * right
                    if other in phases[phase] and other not in pieces[phase]:
                        pieces[phase][other] = number
                        pending.append((phase, other))
    first_again = {(row + down, col + right): piece for (row, col), piece in pieces[0].items()}
    return [*pieces, first_again]


def _scenes(pieces: list[dict[Cell, int]], board: Board) -> list[_Scene]:
    """List the different scenes that involve more than one piece."""
    scenes: dict[_Scene, None] = {}
    for now, later in pairwise(pieces):
        neighbours = defaultdict(list)
        for cell, piece in now.items():
            for other in around(cell, 1, board):
                neighbours[other].append(piece)
        for cell, seen in sorted(neighbours.items()):
            if len(set(seen)) > 1:
                scenes[tuple(sorted(seen)), now.get(cell), later.get(cell)] = None
    return list(scenes)


def _smallest_groups(grouping: _Grouping, scenes: list[_Scene], board: Board) -> _Grouping:
    """Join groups until each one would behave the same alone. Join as few as possible."""
    while mistakes := list(filter(None, (_mistake_in(scene, grouping, board) for scene in scenes))):
        # Start with the mistake that has the fewest possible helpers.
        wrong_group, helpers = min(mistakes, key=lambda mistake: len(mistake[1]))
        options = [
            {piece: wrong_group if group == helper else group for piece, group in grouping.items()}
            for helper in helpers
        ]
        if len(options) > 1 and len(set(grouping.values())) <= _MAX_PIECES_TO_SEARCH:
            outcomes = (_smallest_groups(option, scenes, board) for option in options)
            return max(outcomes, key=lambda each: len(set(each.values())))
        grouping = options[0]
    return grouping


def _mistake_in(scene: _Scene, grouping: _Grouping, board: Board) -> tuple[int, list[int]] | None:
    """Find a group that alone would give this cell the wrong state, and the groups beside it."""
    neighbours, now, later = scene
    seen = [grouping[piece] for piece in neighbours]
    for group in sorted(set(seen)):
        is_alive = now is not None and grouping[now] == group
        lives = seen.count(group) in (board.rule.survival if is_alive else board.rule.birth)
        if lives != (later is not None and grouping[later] == group):
            return group, sorted(set(seen) - {group})
    return None
