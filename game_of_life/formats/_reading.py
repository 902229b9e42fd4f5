"""Open a pattern: recognise its format by its content, and hand it to that format's reader."""

import os
import re
import sys
import warnings
from typing import Final, NoReturn

from game_of_life.display.terminal import printable
from game_of_life.engine import Board
from game_of_life.engine.limits import check_coordinates
from game_of_life.formats import _lif, _macrocell, _pbm, _rle
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import MAX_BYTES
from game_of_life.formats._lines import Line, is_title, lines_of
from game_of_life.formats._pattern import Pattern, PatternError, PatternWarning, in_file
from game_of_life.formats._symbols import check_symbols, is_bare_grid
from game_of_life.formats._unpacking import to_text, without_markup
from game_of_life.formats.transposing import transposed

_HEADER: Final = r"(?m)^[^\S\n]*(?:(?P<rle>[xX][^\S\n]*=)|(?P<macrocell>\[M2\])|#MCell)"
_BURIED_HEADER: Final = r"(?i)\bx *= *[0-9]+ *, *y *="
_LIF_TAG: Final = r"(?m)^[^\S\n]*#(?:(?i:life) +1\.0|[PDRU](?![A-Za-z])|N[^\S\n]*$)"
# The first line of RLE that has no header: runs up to a row's end, or runs with a count.
_BARE_RUNS: Final = r"[0-9boxyA-E. ]*\$|(?=.*[0-9][bo])[0-9bo ]+(!|$)"
# With more above them, the runs may be one part of a script, not a pattern.
_MAX_TITLE_LINES: Final = 3
# Text that we know but do not read, by how it starts.
_OTHER_FORMATS: Final = {
    "a binary PBM image; save it as plain PBM (P1)": r"P4\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a PGM image": r"P[25]\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a PPM image": r"P[36]\s+(#.*+\s+)*+[0-9]+\s+[0-9]",
    "a web page or XML": r"(?i)<(!doctype|html|\?xml|svg)",
    "a binary file": r"(?![!#]).{0,9999}[\0-\x08]|[^\0]{1,9999}+\0\0",
}


def load(
    path: str | os.PathLike[str], *, symbols: str | None = None, transpose: bool = False
) -> Pattern:
    """Read a pattern file, or standard input for "-". The options are those of `loads`.

    A file that cannot be understood raises PatternError; one that cannot be opened, OSError.
    """
    if path == "-":
        data = getattr(sys.stdin, "buffer", sys.stdin).read(MAX_BYTES + 1)
        return _parse(data, "standard input", symbols, transpose)
    with open(path, "rb") as file:
        return _parse(file.read(MAX_BYTES + 1), os.fspath(path), symbols, transpose)


def loads(data: str | bytes, *, symbols: str | None = None, transpose: bool = False) -> Pattern:
    """Read a pattern from what a file would hold.

    `symbols`, such as "-X", says which is dead and which alive in a grid of just those two.
    `transpose` swaps rows and columns.
    """
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"expected text or bytes, not {type(data).__name__}; a path goes to load")
    return _parse(data, "", symbols, transpose)


def _parse(data: str | bytes, source: str, symbols: str | None, transpose: bool) -> Pattern:
    if symbols is not None:
        check_symbols(symbols)
    draft = Draft()
    try:
        board = _read(to_text(data), draft, symbols or "", transpose)
        check_coordinates(board.bounds)
    except PatternError as error:
        raise in_file(error, source) from None
    except ValueError as error:
        raise in_file(PatternError(str(error)), source) from None
    pattern = draft.finish(board)
    for warning in draft.warnings:
        message = f"{printable(source)}: {warning}" if source else warning
        warnings.warn(message, PatternWarning, stacklevel=3)
    return transposed(pattern) if transpose else pattern


def _read(text: str, draft: Draft, symbols: str, transpose: bool) -> Board:
    if not is_bare_grid(text, symbols):
        text = without_markup(text)
        board = _read_named_format(text, draft)
        if board is not None:
            return board
    from game_of_life.formats import _unnamed  # Only when needed, for a quick start.

    return _unnamed.read(text, draft, symbols, transpose)


def _read_named_format(text: str, draft: Draft) -> Board | None:
    if not text.strip():
        raise PatternError("the file is empty")
    if header := re.search(_HEADER, text):
        if header["rle"]:
            return _rle.read(text, draft, header.start())
        if header["macrocell"]:
            return _macrocell.read(text, draft, header.start())
        _refuse_mcell(text, draft)
    if re.match(_pbm.START, text):
        return _pbm.read(text, draft)
    for name, start in _OTHER_FORMATS.items():
        if re.match(start, text.lstrip()):
            raise PatternError(f"expected a pattern, but this is {name}")

    first = _first_line_of_cells(text)
    if first and _starts_bare_runs(text, first):
        # A paste may have put something, such as a label, in front of the header.
        above = text.rfind("\n", 0, len(text[: first.start].rstrip())) + 1
        header = re.compile(_BURIED_HEADER).search(text, above, first.start)
        return _rle.read(text, draft, header.start() if header else first.start)
    return _lif.read(text, draft) if re.search(_LIF_TAG, text) else None


def _first_line_of_cells(text: str) -> Line | None:
    for line in lines_of(text):
        if line.text[0] in "#!":
            continue
        if re.match(_BARE_RUNS, line.text) or not is_title(line.text, "23456789bABCDE$!+-"):
            return line
    return None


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
