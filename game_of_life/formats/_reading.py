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


def load(path: str | os.PathLike[str]) -> Pattern:
    """Read a pattern file, or standard input for "-".

    A file that cannot be understood raises PatternError; one that cannot be opened, OSError.
    """
    if path == "-":
        return _parse(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input")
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

    first = next(_cell_lines(text), None)
    if first and _starts_bare_runs(text, first):
        # A paste may have put something, such as "[code]", in front of the header.
        above = text.rfind("\n", 0, len(text[: first.start].rstrip())) + 1
        header = re.compile(_BURIED_HEADER).search(text, above, first.start)
        return _rle.read(text, draft, header.start() if header else first.start)
    if re.search(_LIF_TAG, text) or _is_list_of_coordinates(text):
        return _lif.read(text, draft)
    return _cells.read(text, draft)


def _cell_lines(text: str) -> Iterator[Line]:
    """Yield the lines that hold cells in some format or other."""
    lines = (line for line in lines_of(text) if line.text[0] not in "#!")
    return dropwhile(_is_prose, lines)


def _is_prose(line: Line) -> bool:
    return is_title(line, "23456789bABCDE$!+-") and not re.match(_BARE_RUNS, line.text)


def _starts_bare_runs(text: str, first: Line) -> bool:
    """Recognise RLE without its header."""
    # Alone, "ooo!" is a row of cells. Above other lines it could as well be a title.
    if not re.match(_BARE_RUNS, first.text) and not re.fullmatch(r"\s*[bo]+!\s*", text):
        return False
    prose = [line for line in lines_of(text[: first.start]) if line.text[0] != "#"]
    if len(prose) > _MAX_TITLE_LINES:
        raise PatternError(
            "runs with no header, amid other text; put 'x = 0, y = 0' above them if they are "
            "the pattern",
            first.number,
        )
    return True


def _is_list_of_coordinates(text: str) -> bool:
    """Recognise Life 1.06 without its first line. Pairs of a 0 or a 1 are a grid instead."""
    beyond_binary, unsure_at = False, None
    for line in _cell_lines(text):
        if not re.fullmatch(_lif.COORDINATES, line.text):
            return False
        beyond_binary = beyond_binary or bool(re.search("[-+2-9]", line.text))
        unsure_at = unsure_at or (line.number if len("".join(line.text.split())) > 2 else None)
    if unsure_at and not beyond_binary:
        raise PatternError(
            "these could be coordinates or cells; put '#Life 1.06' above coordinates, "
            "or draw cells with O and .",
            unsure_at,
        )
    return beyond_binary


def _refuse_mcell(text: str, draft: Draft) -> NoReturn:
    """Blame the rule if it could not run anyway, as with nearly all MCell files."""
    for line in lines_of(text):
        if line.text.startswith(("#GOLLY", "#RULE")):
            draft.set_rule(line.text.partition(" ")[2], line.number)
            break
    draft.empty_board()
    raise PatternError("this is an MCell file; open it in Golly and save it as RLE")
