"""What a reader offers, and the two ways to take a line apart that the readers share."""

import csv
import re
from collections.abc import Container, Sequence
from typing import Final, NamedTuple

from game_of_life.engine.geometry import Bounds, Strip
from game_of_life.formats._lines import Line

_NUMBER: Final = r'"?[-+]?(?:0|[1-9][0-9]{0,6})"?'
_HEADER: Final = re.compile(rf"{_NUMBER}(?:\s*+[,;x*\u00d7]?\s*+(?<!\d){_NUMBER}){{0,2}}[,;\s]*+")
_CELLS_AFTER_ALL: Final = re.compile(r"\b[01] *[x*]|[x*] *[01]\b|^([01]\W+){2}[01]\W*$")


class Reading(NamedTuple):
    """One way to read a file. Lines are given by their places in the list that was read."""

    strips: list[Strip]
    drawn: Bounds | None
    doubts: list[str]
    used: Sequence[int] = ()  # The lines that gave the cells.
    header: Container[int] = ()  # The lines that it can account for as a size or a heading.
    some_cells: str = ""  # A regular expression that finds such cells among words.


def header_numbers(line: Line) -> list[int]:
    """Return the one to three numbers of a line that could be a header, or else none."""
    if not _HEADER.fullmatch(line.text) or _CELLS_AFTER_ALL.search(line.text):
        return []
    return [int(number) for number in re.findall("-?[0-9]+", line.text)]


def fields_of(text: str, separator: str) -> list[str]:
    fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [field.strip(" \t\xa0'") for field in fields]
