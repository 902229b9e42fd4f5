"""An apgcode is the standard name of an object in Life. The block's is xs4_33.

The part before the underscore gives the kind of object:

    xs and a population    a still life, which never changes
    xp and a period        an oscillator, which repeats in the same place
    xq and a period        a spaceship, which repeats in another place

The part after it is a picture. The picture is cut into strips of five rows, with a z between them.
Each character is one column of a strip. It is a binary number from 0 to 31, in which the top cell
is worth 1. Two empty columns are written as w, three as x, and four or more as y and a digit.

An object has a picture for each phase, and for each way to turn or mirror it. Its code uses the
shortest picture. If several are equally short, it uses the first in ASCII order.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import product
from string import ascii_lowercase, digits
from typing import Final

from game_of_life.engine.geometry import Cell

CODE: Final = r"x[spq][1-9][0-9]*_[0-9a-z]+"
_DIGITS: Final = digits + ascii_lowercase
_STRIP_HEIGHT: Final = 5
# How to write 2 empty columns, 3 empty columns, and so on up to 39.
_GAPS: Final = ["w", "x", *("y" + digit for digit in _DIGITS)]

# The objects that random boards leave most often under Conway's rule, and a few famous ones.
NAMES: Final = {
    "xs4_33": "block",
    "xs4_252": "tub",
    "xs5_253": "boat",
    "xs6_696": "beehive",
    "xs6_356": "ship",
    "xs6_25a4": "barge",
    "xs6_39c": "aircraft carrier",
    "xs6_bd": "snake",
    "xs7_2596": "loaf",
    "xs7_25ac": "long boat",
    "xs7_178c": "eater",
    "xs7_3lo": "long snake",
    "xs8_6996": "pond",
    "xs8_69ic": "mango",
    "xs8_25ak8": "long barge",
    "xs8_35ac": "long ship",
    "xs8_3pm": "shillelagh",
    "xs8_178k8": "tub with tail",
    "xs8_312ko": "canoe",
    "xs9_31ego": "integral sign",
    "xs9_178ko": "trans-boat with tail",
    "xs9_25ako": "very long boat",
    "xs9_4aar": "hat",
    "xs10_g8o652z01": "boat-tie",
    "xs10_35ako": "very long ship",
    "xs10_69ar": "loop",
    "xs11_g8o652z11": "boat tie ship",
    "xs11_g0s453z11": "elevener",
    "xs12_g8o653z11": "ship-tie",
    "xs12_330f96": "block on cap",
    "xs12_raar": "table on table",
    "xs14_g88m952z121": "half-bakery",
    "xs14_69bqic": "paperclip",
    "xs14_g88b96z123": "big S",
    "xs14_6970796": "cis-mirrored bun",
    "xs14_69bo8a6": "fourteener",
    "xs16_g88m996z1221": "bipond",
    "xs18_rhe0ehr": "dead spark coil",
    "xp2_7": "blinker",
    "xp2_7e": "toad",
    "xp2_318c": "beacon",
    "xp2_2a54": "clock",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "pulsar",
    "xp8_gk2gb3z11": "figure eight",
    "xp14_j9d0d9j": "tumbler",
    "xp15_4r4z4r4": "pentadecathlon",
    "xp30_w33z8kqrqk8zzzw33": "queen bee shuttle",
    "xp30_w33z8kqrqk8zzzx33": "trans queen bee shuttle",
    "xq4_153": "glider",
    "xq4_6frc": "lightweight spaceship",
    "xq4_27dee6": "middleweight spaceship",
    "xq4_27deee6": "heavyweight spaceship",
    "xq7_3nw17862z6952": "loafer",
    "xq10_o5995ozes88sezw33": "copperhead",
}


def encode(phases: list[set[Cell]], moves: bool) -> str:
    """Return the code of the object that goes through these phases and then repeats."""
    if moves:
        prefix = f"xq{len(phases)}"
    elif len(phases) > 1:
        prefix = f"xp{len(phases)}"
    else:
        prefix = f"xs{len(phases[0])}"
    # `axis` swaps rows with columns, and a -1 mirrors. Together they give all eight orientations.
    pictures = (
        _picture([(down * cell[axis], right * cell[1 - axis]) for cell in cells])
        for cells, axis, down, right in product(phases, (0, 1), (1, -1), (1, -1))
    )
    shortest = min(pictures, key=lambda picture: (len(picture), picture))
    return f"{prefix}_{shortest}"


def period_of(code: str) -> int:
    return 1 if code.startswith("xs") else int(code[2 : code.index("_")])


def decode(code: str) -> Iterable[Cell]:
    """Yield the live cells of a code's picture."""
    _, _, picture = code.partition("_")
    strips = re.findall(r"((?:y.|[^z])*)(?:z|$)", picture)  # A z ends a strip, except after a y.
    for strip, text in enumerate(strips):
        text = re.sub("y(.)", lambda run: "0" * (4 + _DIGITS.index(run[1])), text)
        for col, mark in enumerate(text.replace("w", "00").replace("x", "000")):
            if mark == "y":
                raise ValueError("a y needs a digit after it")
            for row in range(_STRIP_HEIGHT):
                if (_DIGITS.index(mark) >> row) & 1:
                    yield strip * _STRIP_HEIGHT + row, col


def _picture(cells: Collection[Cell]) -> str:
    top, left = min(row for row, _ in cells), min(col for _, col in cells)
    strips: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for row, col in cells:
        strip, row_in_strip = divmod(row - top, _STRIP_HEIGHT)
        strips[strip][col - left] |= 1 << row_in_strip
    return "z".join(_strip_as_text(strips[strip]) for strip in range(max(strips) + 1))


def _strip_as_text(columns: dict[int, int]) -> str:
    width = max(columns, default=-1) + 1
    text = "".join(_DIGITS[columns.get(col, 0)] for col in range(width))
    return re.sub("0{2,39}", lambda zeros: _GAPS[len(zeros[0]) - 2], text)
