"""Say how much like Life a function's answers are. That is the only evidence of a step."""

from collections import Counter
from enum import IntEnum

from game_of_life.grader.judging.boards import following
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
    ANOTHER_RULE = 1  # Each cell follows from its neighbours, much as in Life.
    FLAWED_LIFE = 2  # Life itself, but with odd edges or a well-known slip.
    LIFE = 3


def likeness(pairs: list[Pair], model: Model | None) -> Likeness:
    if model and model.rule in (CONWAY, COUNTS_ITSELF):
        return Likeness.LIFE if model.is_life else Likeness.FLAWED_LIFE
    if not model and not is_local(pairs):
        return Likeness.NONE
    # Copying, clearing and inverting are local too, but the neighbours have no say in them.
    cells = list(inner_cells(pairs, model.in_place if model else ""))
    outcomes = Counter((square[4], lives) for square, lives in cells)
    decided = sum(min(outcomes[alive, True], outcomes[alive, False]) for alive in (True, False))
    agreed = sum(lives == (state_of(square) in CONWAY) for square, lives in cells)
    is_like = decided > 0.05 * len(cells) and agreed > 0.5 * len(cells)
    return Likeness.ANOTHER_RULE if is_like else Likeness.NONE


def only_omits(pairs: list[Pair]) -> bool:
    """Say whether all that is wrong is cells left dead, or else cells left as they were."""
    wrong = []
    for square, lives in inner_cells(pairs):
        if lives != (state_of(square) in CONWAY):
            wrong.append((square[4], lives))
    return all(not lives for _, lives in wrong) or all(was == lives for was, lives in wrong)


def repeats_the_last_row(pair: Pair) -> bool:
    """If an answer's rows are all one list, it is left as the last row should be."""
    before, after = pair
    return any(after[0] == following(before, edges)[-1] for edges in ("dead", "wrap"))
