"""Open a pattern: recognise its format by its content, and hand it to that format's reader."""

import os
import re
import sys
import warnings
from collections.abc import Iterator
from itertools import dropwhile
from typing import Final, NoReturn

from game_of_life.display.terminal import printable
from game_of_life.engine import Board
from game_of_life.engine.limits import check_coordinates
from game_of_life.formats import _cells, _lif, _macrocell, _rle
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import MAX_BYTES
from game_of_life.formats._lines import Line, is_title, lines_of
from game_of_life.formats._pattern import Pattern, PatternError, PatternWarning, in_file
from game_of_life.formats._unpacking import to_text

_HEADER: Final = r"(?m)^[^\S\n]*(?:(?P<rle>[xX][^\S\n]*=)|(?P<macrocell>\[M2\])|#MCell)"
_BURIED_HEADER: Final = r"(?i)\bx *= *[0-9]+ *, *y *="
_LIF_TAG: Final = r"(?m)^[^\S\n]*#(?:(?i:life) +1\.0|[PDRU](?![A-Za-z])|N[^\S\n]*$)"
# The first line of RLE that has no header: runs up to a row's end, or runs with a count.
_BARE_RUNS: Final = r"[0-9boxyA-E. ]*\$|(?=.*[0-9][bo])[0-9bo ]+(!|$)"
# With more above them, the runs may be one part of a script, not a pattern.
_MAX_TITLE_LINES: Final = 3
# How a spreadsheet or NumPy may spell a whole number: "1.0", "0E+00", "4.000e+01", "TRUE".
_SPELT_NUMBER: Final = re.compile(
    r'(?i)(?<![^\s,;"])(-?[0-9](\.0+|(\.[0-9]+)?e[-+]?0?[0-9])|true|false)(?![^\s,;"])'
)
# Text that we know but do not read, by how it starts.
_OTHER_FORMATS: Final = {
    "a PBM image": r"P[14]\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a PGM image": r"P[25]\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a PPM image": r"P[36]\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a JSON object": r"""[\[\s]*\{\s*["'][^"'\n]*["']\s*:""",
    "a web page or XML": r"(?i)<(!doctype|html|\?xml|svg)",
}


def load(path: str | os.PathLike[str]) -> Pattern:
    """Read a pattern file, or standard input for "-".

    A file that cannot be understood raises PatternError; one that cannot be opened, OSError.
    """
    if path == "-":
        return _parse(getattr(sys.stdin, "buffer", sys.stdin).read(MAX_BYTES + 1), "standard input")
    with open(path, "rb") as file:
        return _parse(file.read(MAX_BYTES + 1), os.fspath(path))


def loads(data: str | bytes) -> Pattern:
    """Read a pattern from what a file would hold."""
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"expected text or bytes, not {type(data).__name__}; a path goes to load")
    return _parse(data, "")


def _parse(data: str | bytes, source: str) -> Pattern:
    draft = Draft()
    try:
        board = _read(to_text(data), draft)
        check_coordinates(board.bounds)
    except PatternError as error:
        raise in_file(error, source) from None
    except ValueError as error:
        raise in_file(PatternError(str(error)), source) from None
    pattern = draft.finish(board)
    for warning in draft.warnings:
        message = f"{printable(source)}: {warning}" if source else warning
        warnings.warn(message, PatternWarning, stacklevel=3)
    return pattern


def _read(text: str, draft: Draft) -> Board:
    if not text.strip():
        raise PatternError("the file is empty")
    if header := re.search(_HEADER, text):
        if header["rle"]:
            return _rle.read(text, draft, header.start())
        if header["macrocell"]:
            return _macrocell.read(text, draft, header.start())
        _refuse_mcell(text, draft)
    for name, start in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip()):
            raise PatternError(f"this is {name}; expected RLE, a grid of cells, or coordinates")

    first = next(_cell_lines(text), None)
    if first and _starts_bare_runs(text, first):
        # A paste may have put something, such as "[code]", in front of the header.
        above = text.rfind("\n", 0, len(text[: first.start].rstrip())) + 1
        header = re.compile(_BURIED_HEADER).search(text, above, first.start)
        return _rle.read(text, draft, header.start() if header else first.start)
    if re.search(_LIF_TAG, text):
        return _lif.read(text, draft)

    from game_of_life.formats import _brackets, _pairs  # Only when needed, for a quick start.

    lines, in_tuples = _brackets.unbracketed(_without_comments(text, draft))
    lines = list(map(_with_plain_numbers, lines))
    _refuse_counted_cells(lines)
    board = _pairs.read(lines, draft, in_tuples)
    return _cells.read(text, lines, draft) if board is None else board


def _without_comments(text: str, draft: Draft) -> list[Line]:
    """Hand the draft those lines that can be nothing but comments, and return the rest."""
    kept, blanks = [], 0
    for line in lines_of(text):
        blanks += line.blanks_above
        if line.text.lower().startswith("!name:"):
            draft.add_name(line.text[len("!name:") :])
        elif line.text.startswith(("!", '"!')):
            draft.add_comment(line.text.strip('"')[1:] if line.text[0] == '"' else line.text[1:])
        else:
            kept.append(line._replace(blanks_above=blanks))
            blanks = 0
    return kept


def _with_plain_numbers(line: Line) -> Line:
    raw = line.raw.replace("\ufe0f", "").replace("\ufe0e", "")  # These only restyle an emoji.
    if re.search(r"[Ee]|\.0", raw) and raw.strip() != "0.0":  # That could be three cells.
        raw = _SPELT_NUMBER.sub(_plain_number, raw)
    return line if raw == line.raw else line._replace(raw=raw, text=raw.strip())


def _plain_number(word: re.Match[str]) -> str:
    value = float({"true": 1, "false": 0}.get(word[0].lower(), word[0]))
    return str(int(value)) if value.is_integer() else word[0]


def _refuse_counted_cells(lines: list[Line]) -> None:
    """Rows with counts in them are not a grid, though they use much the same symbols."""
    rows = [line for line in lines if re.fullmatch(r"[0-9.Oo*$]+", line.text)]
    for line in rows if 2 * len(rows) > len(lines) else ():
        if re.fullmatch(r"[01]{2,}\$", line.text):
            raise PatternError(
                "this could be a grid with a $ after each row, or RLE that counts empty rows; "
                "for a grid, remove each $",
                line.number,
            )
        if re.search(r"([2-9]|[1-9][0-9])[.Oo*]", line.text) and re.search("[Oo*]", line.text):
            raise PatternError(
                "this looks like dblife, whose rows have counts; save it from Golly as RLE",
                line.number,
            )


def _cell_lines(text: str) -> Iterator[Line]:
    """Yield the lines that hold cells in some format or other."""
    lines = (line for line in lines_of(text) if line.text[0] not in "#!")
    return dropwhile(_is_heading, lines)


def _is_heading(line: Line) -> bool:
    return is_title(line, "23456789bABCDE$!+-") and not re.match(_BARE_RUNS, line.text)


def _starts_bare_runs(text: str, first: Line) -> bool:
    """Recognise RLE without its header."""
    # Alone, "ooo!" is a row of cells. Above other lines it could as well be a title.
    if not re.match(_BARE_RUNS, first.text) and not re.fullmatch(r"\s*[bo]+!\s*", text):
        return False
    # Runs with no end and no live cell, or lines of just two symbols, are likelier to be a grid.
    rest = text[first.start : first.start + 2**16].split()
    marks = set[str]().union(*rest)
    if marks.isdisjoint("oxyA") or ("!" not in marks and len(marks) <= 2 and len(rest) > 1):
        return "!" in marks and not re.match(r"[01]{2,}\$", first.text)
    prose = [line for line in lines_of(text[: first.start]) if line.text[0] != "#"]
    if len(prose) > _MAX_TITLE_LINES:
        raise PatternError(
            "runs with no header, amid other text; put 'x = 0, y = 0' above them if they are "
            "the pattern",
            first.number,
        )
    return True


def _refuse_mcell(text: str, draft: Draft) -> NoReturn:
    """Blame the rule if it could not run anyway, as with nearly all MCell files."""
    for line in lines_of(text):
        if line.text.startswith(("#GOLLY", "#RULE")):
            draft.set_rule(line.text.partition(" ")[2], line.number)
            break
    draft.empty_board()
    raise PatternError("this is an MCell file; open it in Golly and save it as RLE")
