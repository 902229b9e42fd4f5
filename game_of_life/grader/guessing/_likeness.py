"""Measure how much a function's answers look like Life. That is how we recognise a step."""

from collections import Counter
from enum import IntEnum

from game_of_life.grader.judging.boards import next_generation
from game_of_life.grader.judging.models import (
    CONWAY,
    COUNTS_ITSELF,
    Model,
    Pair,
    inner_cells,
    is_local,
    state_of,
)


class Likeness(IntEnum):
    NONE = 0
    ANOTHER_RULE = 1  # Each cell depends on its neighbours, by a rule that is similar to Life.
    FLAWED_LIFE = 2  # The rule is right, but the edges are odd or it has a common mistake.
    LIFE = 3


def likeness(pairs: list[Pair], model: Model | None) -> Likeness:
    if model and model.rule in (CONWAY, COUNTS_ITSELF):
        return Likeness.LIFE if model.is_life else Likeness.FLAWED_LIFE
    if not model and not is_local(pairs):
        return Likeness.NONE
    # Copying, clearing and inverting a board also pass that test, but they ignore the neighbours.
    cells = list(inner_cells(pairs, model.in_place if model else ""))
    outcomes = Counter((square[4], lives) for square, lives in cells)
    decided = sum(min(outcomes[alive, True], outcomes[alive, False]) for alive in (True, False))
    agreed = sum(lives == (state_of(square) in CONWAY) for square, lives in cells)
    is_like = decided > 0.05 * len(cells) and agreed > 0.5 * len(cells)
    return Likeness.ANOTHER_RULE if is_like else Likeness.NONE


def only_omits(pairs: list[Pair]) -> bool:
    """Return True if every wrong cell is dead, or if every wrong cell is unchanged."""
    wrong = []
    for square, lives in inner_cells(pairs):
        if lives != (state_of(square) in CONWAY):
            wrong.append((square[4], lives))
    return all(not lives for _, lives in wrong) or all(was == lives for was, lives in wrong)


def repeats_the_last_row(pair: Pair) -> bool:
    """If all the rows of an answer are one list, that list ends up holding the last row."""
    before, after = pair
    return any(after[0] == next_generation(before, edges)[-1] for edges in ("dead", "wrap"))
