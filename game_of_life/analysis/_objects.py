"""Divide cells that repeat into objects.

Cells that touch, now or from one generation to the next, belong to one piece. Most pieces are
objects by themselves. But an aircraft carrier is two pieces, each of which would grow without the
other. So wherever a piece would behave differently alone, it is joined to a piece that it needs.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Cell

_MAX_PIECES_TO_SEARCH: Final = 12  # Each further piece multiplies the ways to join them.

# What one cell sees at one time: the pieces of its live neighbours, then its own piece now and
# next, each None if it is dead.
_Scene = tuple[tuple[int, ...], int | None, int | None]
# For each piece, the piece that stands for its whole object.
_Grouping = dict[int, int]


def around(cell: Cell, reach: int, board: Board | None = None) -> Iterator[Cell]:
    """Yield the cells within `reach` of a cell, on a board's own surface if one is given."""
    row, col = cell
    square = product(range(row - reach, row + reach + 1), range(col - reach, col + reach + 1))
    others = (other for other in square if other != cell)
    if board is None or not (edges := board.edges):
        return others
    if board.wrap:
        return ((r % edges.height, c % edges.width) for r, c in others)
    return filter(edges.holds, others)


def clusters(cells: Iterable[Cell], reach: int, board: Board | None = None) -> Iterator[set[Cell]]:
    """Gather cells that are within `reach` of one another."""
    left = set(cells)
    while left:
        found = [left.pop()]
        for cell in found:  # It grows as we go.
            near = left.intersection(around(cell, reach, board))
            left -= near
            found += near
        yield set(found)


def split(phases: list[set[Cell]], shift: Cell, board: Board) -> list[set[Cell]]:
    """Return each object's cells in the first phase, which comes round again moved by `shift`."""
    pieces = _pieces(phases, shift, board)
    names = set(pieces[0].values())
    grouping = {name: name for name in names}
    if len(names) > 1:
        grouping = _finest(grouping, _scenes(pieces, board), board)
    objects = defaultdict(set)
    for cell, piece in pieces[0].items():
        objects[grouping[piece]].add(cell)
    return list(objects.values())


def _pieces(phases: list[set[Cell]], shift: Cell, board: Board) -> list[dict[Cell, int]]:
    """Number each phase's cells by their piece, and those of the first again after the last."""
    period, (down, right) = len(phases), shift
    pieces: list[dict[Cell, int]] = [{} for _ in phases]
    for number, start in enumerate(sorted(phases[0])):
        pending = [] if start in pieces[0] else [(0, start)]
        pieces[0].setdefault(start, number)
        while pending:
            time, cell = pending.pop()
            near = [cell, *around(cell, 1, board)]
            for later in {time - 1, time, time + 1} if period > 1 or any(shift) else {time}:
                laps, phase = divmod(later, period)
                for row, col in near:
                    other = row - laps * down, col - laps * right
                    if other in phases[phase] and other not in pieces[phase]:
                        pieces[phase][other] = number
                        pending.append((phase, other))
    return [*pieces, {(row + down, col + right): n for (row, col), n in pieces[0].items()}]


def _scenes(pieces: list[dict[Cell, int]], board: Board) -> list[_Scene]:
    """List the different scenes that involve more than one piece."""
    scenes: dict[_Scene, None] = {}
    for now, then in pairwise(pieces):
        neighbours = defaultdict(list)
        for cell, piece in now.items():
            for other in around(cell, 1, board):
                neighbours[other].append(piece)
        for cell, seen in sorted(neighbours.items()):
            if len(set(seen)) > 1:
                scenes[tuple(sorted(seen)), now.get(cell), then.get(cell)] = None
    return list(scenes)


def _finest(grouping: _Grouping, scenes: list[_Scene], board: Board) -> _Grouping:
    """Join as few groups as will let each behave alone as it does among the others."""
    while needs := [need for scene in scenes if (need := _need(scene, grouping, board))]:
        needy, helpers = min(needs, key=lambda need: len(need[1]))
        options = [
            {piece: needy if group == helper else group for piece, group in grouping.items()}
            for helper in helpers
        ]
        if len(options) > 1 and len(set(grouping.values())) <= _MAX_PIECES_TO_SEARCH:
            outcomes = (_finest(option, scenes, board) for option in options)
            return max(outcomes, key=lambda each: len(set(each.values())))
        grouping = options[0]
    return grouping


def _need(scene: _Scene, grouping: _Grouping, board: Board) -> tuple[int, list[int]] | None:
    """Find a group that would get this cell wrong by itself, and the groups that could help."""
    neighbours, now, then = scene
    seen = [grouping[piece] for piece in neighbours]
    for group in sorted(set(seen)):
        is_alive = now is not None and grouping[now] == group
        lives = seen.count(group) in (board.rule.survival if is_alive else board.rule.birth)
        if lives != (then is not None and grouping[then] == group):
            return group, sorted(set(seen) - {group})
    return None
