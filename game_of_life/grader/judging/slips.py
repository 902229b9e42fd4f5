"""The well-known slips, and what to tell a student about each."""

from typing import Final, NamedTuple

from game_of_life.grader.judging.models import CONWAY, COUNTS_ITSELF, Model


class Slip(NamedTuple):
    name: str
    advice: str


WRONG_EDGE: Final = "the wrong kind of edge"
IN_PLACE: Final = Slip(
    "updating in place",
    "Later cells count neighbours that have already changed, so read from the old board and "
    "write to a new one.",
)
IGNORES_NEIGHBOURS: Final = Slip(
    "ignoring the neighbours",
    "What becomes of a cell does not depend on the cells around it. The step may be unfinished, "
    "or give back the old board, or have a test that is always true.",
)
ONLY_SQUARES: Final = Slip(
    "failing only on oblong (non-square) boards",
    "Look for rows and columns that are swapped, or one size that is used for both.",
)
_NINE_NEIGHBOURS: Final = Slip("counting the cell itself", "A cell has eight neighbours, not nine.")
_INDEX_MINUS_ONE: Final = Slip(
    "index -1",
    "It is taken as the last row or column, so the top and left edges wrap and the other two "
    "do not.",
)
_EMPTY_SLICE: Final = Slip(
    "an empty slice from -1",
    "In the first row or column, a slice such as [r - 1:r + 2] starts from the far end, and "
    "holds nothing. Start it at max(r - 1, 0).",
)
_DEAD_FIRST_ROW: Final = Slip(
    "a first row and column that always die",
    "See what the count of neighbours does when it starts from row -1 or column -1.",
)
_NO_RIM: Final = Slip(
    "a rim that is never computed",
    "The loops leave out the first and last rows and columns, which change too (for a dead "
    "border, use --edges border).",
)
# No setting of a right program, such as its size or its rule, could look like one of these.
CERTAIN_SLIPS: Final = (IN_PLACE.name, _INDEX_MINUS_ONE.name, _EMPTY_SLICE.name)
_WANTED: Final = {
    "dead": "beyond the edge all should be dead",
    "wrap": "the edges should wrap",
    "border": "the outer ring should stay dead",
}


def slip_of(model: Model, wanted_edges: str, is_python: bool) -> Slip | None:
    if model.in_place:
        return IN_PLACE
    if model.rule == COUNTS_ITSELF:
        return _NINE_NEIGHBOURS
    if model.rule != CONWAY or model.edges == "unknown" or wanted_edges in (model.kind, "none"):
        return None
    if model.edges == "index -1":
        return _INDEX_MINUS_ONE
    if model.edges == "empty slice":
        return _EMPTY_SLICE if is_python else _DEAD_FIRST_ROW
    if model.kind == "border":
        return _NO_RIM
    has = "It wraps" if model.kind == "wrap" else "Beyond the edge all is dead"
    advice = f"{has}, but {_WANTED[wanted_edges]} (to accept that, use --edges {model.kind})."
    return Slip(WRONG_EDGE, advice)
