"""apgcodes, the field's names for objects, such as xs4_33 for the block.

A code starts with xs and the population of a still life, xp and the period of an oscillator, or xq
and the period of a spaceship. Then comes a picture, in strips five rows high with a z between them.
Each character is one column of a strip, as a number from 0 to 31 with the top cell worth 1. Runs of
empty columns shrink to w (two), x (three) or y and a digit (four and up). Of all an object's phases
and orientations, the code is the shortest picture, and of those the first in ASCII order.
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
_STRIP: Final = 5

# The commonest objects in the ash of Conway's rule, and a few famous ones.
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
    """Name the object that goes through these phases and then repeats."""
    prefix = (
        f"xq{len(phases)}" if moves else f"xp{len(phases)}" if phases[1:] else f"xs{len(phases[0])}"
    )
    pictures = (
        _picture([(down * cell[axis], right * cell[1 - axis]) for cell in cells])
        for cells, axis, down, right in product(phases, (0, 1), (1, -1), (1, -1))
    )
    return f"{prefix}_{min(pictures, key=lambda picture: (len(picture), picture))}"


def period_of(code: str) -> int:
    return 1 if code.startswith("xs") else int(code[2 : code.index("_")])


def decode(code: str) -> Iterable[Cell]:
    for strip, text in enumerate(re.findall(r"((?:y.|[^z])*)(?:z|$)", code.partition("_")[2])):
        text = re.sub("y(.)", lambda run: "0" * (4 + _DIGITS.index(run[1])), text)
        for col, mark in enumerate(text.replace("w", "00").replace("x", "000")):
            if mark == "y":
                raise ValueError("a y needs a digit after it")
            rows = (row for row in range(_STRIP) if (_DIGITS.index(mark) >> row) & 1)
            yield from ((strip * _STRIP + row, col) for row in rows)


def _picture(cells: Collection[Cell]) -> str:
    top, left = min(row for row, _ in cells), min(col for _, col in cells)
    strips: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for row, col in cells:
        strip, inner = divmod(row - top, _STRIP)
        strips[strip][col - left] |= 1 << inner
    return "z".join(_spell(strips[strip]) for strip in range(max(strips) + 1))


def _spell(columns: dict[int, int]) -> str:
    text = "".join(_DIGITS[columns.get(col, 0)] for col in range(max(columns, default=-1) + 1))
    return re.sub(
        "0{2,39}", lambda run: ["w", "x", *("y" + d for d in _DIGITS)][len(run[0]) - 2], text
    )
