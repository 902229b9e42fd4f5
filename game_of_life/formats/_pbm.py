"""Plain PBM, a picture as text: `P1`, the width, the height, and then a 1 for each black dot."""

import re
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_lines, whole_number
from game_of_life.formats._pattern import PatternError

START: Final = r"\s*P1\s+(#.*+\s+)*+[0-9]+\s+(#.*+\s+)*+[0-9]+\s+[01#]"


def read(text: str, draft: Draft) -> Board:
    for comment in re.finditer("#.*", text):
        draft.add_tagged(comment[0])
    _, across, down, *rest = re.sub("#.*", "", text).split(maxsplit=3)
    width, height = whole_number(across, None), whole_number(down, None)
    check_lines(height)
    dots = re.sub(r"\s", "", "".join(rest))  # A row may break across lines anywhere.
    if not dots or len(dots) != width * height or dots.strip("01"):
        raise PatternError(f"this PBM image should have {width} by {height} dots, each 0 or 1")
    draft.drawn = Bounds(0, 0, height - 1, width - 1)
    rows = [dots[start : start + width] for start in range(0, len(dots), width)]
    return draft.empty_board().with_strips((at, 0, from_digits(row)) for at, row in enumerate(rows))
