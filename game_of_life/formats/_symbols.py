"""Decide which characters stand for live cells, and which stand for dead cells."""

import re
from typing import Final

from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import ALIVE_SYMBOLS, DEAD_SYMBOLS, Line, has_words, is_title
from game_of_life.formats._pattern import PatternError

# The meaning of each symbol: "1" for alive and "0" for dead. A space is a cell that was left blank.
_USUAL: Final = dict.fromkeys(ALIVE_SYMBOLS, "1") | dict.fromkeys(DEAD_SYMBOLS + " ", "0")
_USUAL_OR_DASH: Final = _USUAL | dict.fromkeys("-_", "0")
_KNOWN: Final = _USUAL_OR_DASH | dict.fromkeys("■●█◼⬛▪◆★", "1") | dict.fromkeys("□○░◻⬜▫◇☆·", "0")


def meanings_of(rows: list[str], given: str, draft: Draft) -> dict[str, str]:
    """Return "1" or "0" for each symbol, and warn if that is a guess. `given` is --symbols."""
    cells = "".join(rows)
    symbols = set(cells)
    if given and symbols <= set(given):
        return {given[0]: "0", given[1]: "1"}
    if skipped := symbols.intersection("!=~"):
        draft.warn(f"a row with {min(skipped)!r} may have been skipped as a comment or a ruler")
    visible = sorted(symbols - {" "})
    has_blanks = any(" " in row.rstrip() for row in rows)
    is_ragged = len(set(map(len, rows))) > 1
    # In a drawing, the dead cells are blank, so all the visible symbols may be alive.
    is_drawing = has_blanks and is_ragged and set(visible) <= set(ALIVE_SYMBOLS)
    if len(visible) == 2 and not is_drawing:
        return _meanings_of_two(visible[0], visible[1], cells, draft)
    if len(visible) == 1 and has_blanks and len(rows) > 1:
        if _KNOWN.get(visible[0]) == "0":
            draft.warn(f"{visible[0]!r} is read as alive, because the other cells are blank")
        return {visible[0]: "1", " ": "0"}

    meanings = _USUAL_OR_DASH if symbols.isdisjoint(DEAD_SYMBOLS) else _USUAL
    # Someone who drew with both O and X may have meant one of them to be dead.
    for digit, meaning in (("1", "alive"), ("0", "dead")):
        alike = sorted({mark.upper() for mark in visible if meanings.get(mark) == digit})
        if len(alike) > 1:
            draft.warn(f"{' and '.join(map(repr, alike))} are all read as {meaning}")
    return meanings


def _meanings_of_two(dead: str, alive: str, cells: str, draft: Draft) -> dict[str, str]:
    """Decide which of two symbols is alive. They may be given in either order.

    If we know one symbol, the other has the opposite meaning. Otherwise the rarer one is alive.
    """
    if _KNOWN.get(dead) == _KNOWN.get(alive):
        dead, alive = sorted((dead, alive), key=cells.count, reverse=True)
        is_guess = True
    else:
        if _KNOWN.get(dead) == "1" or _KNOWN.get(alive) == "0":
            dead, alive = alive, dead
        # Most boards are mostly dead. So many live cells beside an unusual symbol are suspicious.
        too_many = cells.count(dead) * (2 if dead in _KNOWN else 1)
        is_guess = dead not in _USUAL_OR_DASH and cells.count(alive) >= too_many
    if is_guess:
        draft.warn(f"{alive!r} is read as alive and {dead!r} as dead; choose with --symbols")
    return {alive: "1", dead: "0", " ": "0"}


def digits_of(row: str, line: Line, meanings: dict[str, str] = _USUAL) -> str:
    """Turn a row of cell symbols into 0 and 1."""
    if unknown := row.lstrip("".join(meanings)):
        cause = (
            f"unexpected {unknown[0]!r} in what looks like a grid; use only two symbols, or "
            f"write one of {' '.join(ALIVE_SYMBOLS)} for a live cell and . or 0 for a dead cell"
        )
        if has_words(row) and is_title(row):
            cause = (
                f"found {line.text[:40]!r} among rows of cells; a file can hold only one pattern"
            )
        raise PatternError(cause, line.number)
    return row.translate(str.maketrans(meanings))


def drawn_row(line: Line) -> str:
    """Return a row of a drawing whose dead cells are spaces."""
    if "\t" in line.raw.rstrip():
        cause = "a tab could stand for any number of dead cells; write a dot for each one"
        raise PatternError(cause, line.number)
    return re.sub(r"\s", " ", line.raw)
