"""Read a board whose file does not name its format: a grid, a sheet, a list or pairs of numbers.

Courses often give their students such files. A sheet is a spreadsheet that was saved as text.
A remark is a `#` or `//` and the words after it.

1. We take out the remarks, so that their words cannot be mistaken for cells.
2. If the file declares something, such as a size, a rule or a heading, we believe it.
3. Otherwise we judge each line by how it looks. If it can be read in two ways, we refuse the file.
"""

import csv
import re
from typing import Final

from game_of_life.engine import Board
from game_of_life.formats._draft import Draft, Options
from game_of_life.formats._lines import (
    MAX_SAMPLE,
    REMARK,
    Line,
    has_many_symbols,
    has_words,
    lines_of,
    symbols_in,
    unclear,
)
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed import grids, lists, pairs

_SPACED_CELLS: Final = re.compile(r"(?:[-_.OoXx*#01](?:[\s,;]+|$))++")
_LONG_NUMBER: Final = re.compile(
    r"""(?<![^\s,;|"])  # a whole field, as a spreadsheet or NumPy writes it: 1.0, 4.0e+01, TRUE
    ( -?[0-9]\.0+ | -?[0-9](\.[0-9]+)?e[-+]?0?[0-9] | true | false ) (?![^\s,;|"])""",
    re.VERBOSE | re.IGNORECASE,
)
# A row that was copied from a program. It is in quotes, or has a comma or semicolon after it.
_PUNCTUATED_ROW: Final = re.compile(r'"([-.OoXx*#]{3,}+)",?|([-.OoXx*#]{3,}+)[,;]')
_TABLE_ROW: Final = r"""(?x)
    (?= .*[2-9] | [1-9][0-9]$ )  # the line has a number above 1
    [a-z]? [-0-9\s,;:|]+         # and only numbers and separators, perhaps after one letter"""
_DBLIFE_ROW: Final = r"(?=[0-9.]*+[Oo*])[0-9.Oo*]*[2-9]0?[.Oo*]"  # Such as "12.2O".
_DECLARED_RULE: Final = re.compile(
    r"""(?: rules?\ *[:=]\ *+ | (?=b\d+/s\d*[,;]*$) )    # after "Rule:", or alone on its line
    (?!conway)                                           # Conway's rule needs no declaration
    ( \S{1,99}? | (?:day|life\ without|34)\ .{1,12}? )   # a rule, or a name with spaces in it
    (?: \ \(.* | [,;]*+ )                                # and perhaps a note in brackets""",
    re.VERBOSE | re.IGNORECASE,
)
# These find remarks that could really be rows, in any file and in a file that draws cells with #.
_HASH_AND_SPACED_CELLS: Final = r"#(\s+[-.#](?!\S)){2}"
_HASH_AND_NO_WORD: Final = r"""(?x) \#(?!.*[^\W_]{2})  # no word at all
    | \#+\s+ ( \( | ([^\w\s]++|_)\s+[\W_] )            # or a note in brackets, or spaced symbols
    """


def read(text: str, draft: Draft, options: Options) -> Board:
    lines, remarks = _separate_remarks(text, draft)
    lines = [_simplified(line) for line in lists.expand_list(lines, draft)]
    _keep_remarks(remarks, lines, draft)
    try:
        # Try pairs first, because nearly any text could be read as a grid.
        board = pairs.read(lines, remarks, draft, options)
        if board is None:
            _refuse_lookalikes(lines[:20])
            board = grids.read(text, lines, draft, options.symbols)
    except csv.Error as error:
        raise PatternError(f"this looks like a sheet, but has a {error}") from None
    return board


def _keep_remarks(remarks: list[Line], lines: list[Line], draft: Draft) -> None:
    """Keep the remarks as comments, but refuse one that could hold cells drawn with #."""
    is_hash_a_cell = any("#" in line.text and not has_words(line.text) for line in lines)
    some_cells = _HASH_AND_NO_WORD if is_hash_a_cell else _HASH_AND_SPACED_CELLS
    for remark in remarks:
        if re.match(some_cells, remark.text):
            advice = "start a remark with '// ', and put only cells in a row"
            raise unclear(remark, "a remark or a part of a row", advice)
        draft.add_tagged(remark.text.strip(',;"'))


def _separate_remarks(text: str, draft: Draft) -> tuple[list[Line], list[Line]]:
    """Return the lines without their remarks, and the remarks.

    A line that starts with `!` is a comment. It goes straight to the draft, and so does a rule.
    """
    kept, remarks, blanks = [], [], 0
    for line in lines_of(text):
        blanks += line.blanks_above
        if (start := _start_of_remark(line)) is not None:
            remarks.append(line.with_text(line.raw[start:]))
            line = line.with_text(line.raw[:start].rstrip())
        if rule := _DECLARED_RULE.fullmatch(line.text):
            draft.set_rule(rule[1], line.number)
            draft.add_comment(line.text.strip(",;"))
        elif line.text[:6].lower() == "!name:":
            draft.add_name(line.text[6:])
        elif line.text.startswith("!"):
            draft.add_comment(line.text[1:])
        elif line.text.startswith('"!'):  # A spreadsheet puts quotes around some comments.
            draft.add_comment(line.text.strip('"')[1:])
        elif line.text:
            kept.append(line._replace(blanks_above=blanks) if blanks else line)
            blanks = 0
    return kept, remarks


def _start_of_remark(line: Line) -> int | None:
    """Return the position in a line where its remark starts, or None if it has no remark."""
    text = line.raw
    if not re.search("#|//", text) or line.text.startswith(("!", '"!')):
        return None
    if not has_many_symbols(text) or _SPACED_CELLS.fullmatch(line.text):
        return None  # A line such as "# 0 0" could be a row. The rows around it will decide.
    start = None
    for remark in REMARK.finditer(text[:MAX_SAMPLE]):
        before, after = text[: remark.start()], text[remark.start() :]
        is_in_quotes = before.count('"') % 2 or before.count("'") % 2
        is_in_title = re.match(r"#\d", after) and has_words(before)  # Such as "Glider #2".
        if is_in_quotes or is_in_title:
            continue
        # Usually the first # starts the remark. In ". # . # top" and "###  # top", the last does.
        is_apart = before.endswith("  ") or (len(before) > 4 and _SPACED_CELLS.fullmatch(before))
        if start is None or (is_apart and len(symbols_in(before)) <= 2):
            start = remark.start()
    return start


def _simplified(line: Line) -> Line:
    """Rewrite a line's cells in the simplest way. For example, TRUE and 1.0 both become 1."""
    # These two invisible characters only choose how an emoji is drawn.
    raw = line.raw.replace("\ufe0f", "").replace("\ufe0e", "")
    if match := _PUNCTUATED_ROW.fullmatch(line.text):
        raw = match[1] or match[2]
    elif re.fullmatch(r"(?:(?:dead|alive)[\s,;]*+)++", line.text):
        raw = raw.replace("dead", "0").replace("alive", "1")
    elif ("e" in raw.lower() or ".0" in raw) and line.text != "0.0":  # "0.0" alone is three cells.
        raw = _LONG_NUMBER.sub(_short_number, raw)
    return line if raw == line.raw else line.with_text(raw)  # Reusing the line is quicker.


def _short_number(word: re.Match[str]) -> str:
    value = float({"true": 1, "false": 0}.get(word[0].lower(), word[0]))
    return str(int(value)) if value.is_integer() else word[0]


def _refuse_lookalikes(lines: list[Line]) -> None:
    """Raise PatternError if the lines are in another format that could be misread as a grid."""
    dblife = [line for line in lines if re.match(_DBLIFE_ROW, line.text[:200])]
    if len(dblife) > max(1, len(lines) // 3):
        raise PatternError("this looks like dblife; save it from Golly as RLE", dblife[0].number)
    table = [line for line in lines if re.fullmatch(_TABLE_ROW, line.text[:200])]
    # A grid has only two different digits. Look at the lower half, because a header may have more.
    digits = re.findall("[0-9]", "".join(line.text for line in table[len(table) // 2 :]))
    is_table = 2 * len(table) > len(lines) and len(set(digits)) > 2
    if is_table and lines[-1].text.strip("-.OX*# "):  # Above a drawing, the numbers are a header.
        raise PatternError(
            "this looks like coordinates or a table of numbers; put just x and y on each line, "
            "or name the columns in a heading such as 'x,y,age'",
            table[0].number,
        )
