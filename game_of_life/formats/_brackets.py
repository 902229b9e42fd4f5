"""Rows or pairs in brackets: JSON, a Python list, a printed NumPy array.

Each innermost pair of brackets becomes a line, and is then read like any other.
"""

import re
from itertools import accumulate
from typing import Final

from game_of_life.formats._limits import check_lines
from game_of_life.formats._lines import Line
from game_of_life.formats._pattern import PatternError

# Perhaps `name = np.array(`, and then a bracket with a value or nothing after it.
_OPENING: Final = re.compile(
    r"""(?i)(?:\w+\s*=\s*)?(?:[\w.]*(?:array|set|matrix)\()?"""
    r"""(?=[\[({][\[({\s]*(?:$|[-+0-9"']|true|false|nan|null))"""
)
_CLOSING: Final = re.compile(r"[\])}][,;\s]*(?:(?:#|//)\s.*)?$")
_GROUP: Final = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_REMARK: Final = r"(?m)(?:^|(?<=[\s,\]]))(?:#|//)\s.*$|,\s*dtype=[\w.']+"
_DEEPER: Final = dict.fromkeys("[({", 1) | dict.fromkeys("])}", -1)


def unbracketed(lines: list[Line]) -> tuple[list[Line], bool]:
    """Return the lines with any list spelt out, and whether its items were in round brackets."""
    opens = [at for at, line in enumerate(lines) if _OPENING.match(line.text)]
    if not opens:
        return lines, False
    start = opens[0]
    closes = [at for at in range(start, len(lines)) if _CLOSING.search(lines[at].text)]
    stop = max(closes[-1:] + opens[-1:]) + 1
    first, text = lines[start], "\n".join(line.text for line in lines[start:stop])
    if stop - start == 1 < len(lines) and not (closes and re.search(r"[,\s]", text)):
        return lines, False  # Brackets in a title.
    if re.search(r"\[.\] *\[.\]", text):
        raise PatternError("each cell has brackets; put them around each row", first.number)
    check_lines(sum(map(text.count, "[({")))
    text = re.sub(_REMARK, "", _OPENING.sub("", text, count=1))
    if re.search(r"[\s,]\.\.\.[\s,]", text):
        raise PatternError("this array was printed with '...' for part of it", first.number)
    # One bracket too many may be the end of `array(`.
    depths = list(accumulate(_DEEPER[mark] for mark in re.findall(r"[\[\](){}]", text)))
    if not depths or depths[-1] not in (0, -1):
        raise PatternError("this list's brackets do not pair up; it may be cut short", first.number)
    if max(depths) > 2:
        raise PatternError("expected a list of rows or of pairs, not of boards", first.number)

    items: list[Line] = []
    end, at = 0, start
    for group in (*_GROUP.finditer(text), None):
        between = text[end : group.start() if group else None]
        if stray := re.search(r"[^\[\](){},;\s].{0,20}", between):
            number = lines[at + between.count("\n", 0, stray.start())].number
            raise PatternError(f"this looks like a list, but has {stray[0]!r} in it", number)
        if group:
            at += between.count("\n")
            items += [Line(lines[at].number, 0, 0, row, row) for row in _rows_in(group[1])]
            end, at = group.end(), at + group[0].count("\n")
    return [*lines[:start], *items, *lines[stop:]], bool(re.search(r"\(\s*[-+0-9]", text))


def _rows_in(group: str) -> list[str]:
    """A group is one row, unless it is a list of rows as strings."""
    strings = re.findall(r"""["']([^"']*)["']""", group)
    if strings and not re.search(r"[^,\s]", re.sub(r"""["'][^"']*["']""", "", group)):
        return strings if max(map(len, strings)) > 1 else [",".join(strings)]
    values = re.findall(r"[^,\s]+", re.sub(r"(?<=[0-9])\.(?![0-9])", "", group))
    return [",".join(values) or ","]
