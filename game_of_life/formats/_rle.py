"""RLE, the run-length format of LifeWiki and Golly: `bo$2bo$3o!` is a glider."""

import re
from collections.abc import Iterator
from typing import Final

from game_of_life.engine import Board, Bounds, Grid, Plane
from game_of_life.engine._geometry import Cell
from game_of_life.engine._quadtree import LEAF_SIDE, STRIDE
from game_of_life.engine._survey import total
from game_of_life.formats import _runs
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_bytes, check_listable, whole_number
from game_of_life.formats._lines import Line, comment_lines, lines_of
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats._rulestring import origin, rulestring

__all__ = ["read", "write"]

_LINE_LENGTH: Final = 70
_TWO_LEFT_COLUMNS: Final = sum(0b11 << row * STRIDE for row in range(LEAF_SIDE))


def read(text: str, draft: Draft, start: int) -> Board:
    """Read a file whose header, or whose body if it has no header, is at offset `start`."""
    position = _read_preamble(text[:start], draft)
    first_line = text.count("\n", 0, start) + 1
    size, text = (0, 0), text[start:]
    # The header ends with its line, or where runs begin if a paste has lost the line breaks.
    if header := re.match(r"\s*[xX]\s*=.*?(?=\n|\Z|(?<![=\s]) +[0-9bo]+[$!])", text):
        size, text = _read_header(header[0], first_line, draft), text[header.end() :]

    body = _take_body(text, first_line, draft)
    board = draft.empty_board()
    corner = _corner(board, position, size)
    return board._with_strips(_runs.decode(body, corner, first_line, draft.is_life_history()))


def _read_preamble(text: str, draft: Draft) -> Cell | None:
    """Take in the lines above the header, and return the position if they give one."""
    position, opening = None, True
    for line in lines_of(text):
        # Golly heeds #CXRLE only before the other # lines.
        if opening and line.text.startswith("#CXRLE"):
            position = _read_extension(line, draft) or position
        elif line.text.startswith("#"):
            opening = False
            _read_tag(line.text, line.number, draft)
        elif rule := re.fullmatch(r"(?i)rule\s*=(.+)", line.text):
            draft.set_rule(rule[1], line.number)
        else:
            draft.add_name(line.text)
    return position


def _read_tag(text: str, line: int, draft: Draft) -> None:
    # "#R" with two numbers is XLife's position, not a rule.
    if re.match(r"#[rR]\s+(\S*/|[A-Za-z]\S*$)", text):
        draft.set_rule(text[2:], line)
    else:
        draft.add_tagged(text)


def _read_extension(line: Line, draft: Draft) -> Cell | None:
    fields = _fields(line.text)
    if "gen" in fields:
        draft.set_generation(fields["gen"], line.number)
    if "pos" not in fields:
        return None
    x, _, y = fields["pos"].partition(",")
    return whole_number(y.strip(), line.number), whole_number(x.strip(), line.number)


def _read_header(header: str, line: int, draft: Draft) -> tuple[int, int]:
    """Set the rule, and return the height and width that the header claims."""
    fields = _fields(header)
    draft.set_rule(fields.get("rule") or fields.get("rules", ""), line)
    sizes = fields.get("y", "0"), fields.get("x", "0")
    for size in sizes:
        if not re.fullmatch(r"[-+]?[0-9]{1,99}", size):
            raise PatternError(f"expected a size in the header, but found {size[:40]!r}", line)
    return int(sizes[0]), int(sizes[1])


def _fields(text: str) -> dict[str, str]:
    """Split at each `key =`, not at commas, which also stand inside rules and positions."""
    _, *parts = re.split(r"\b([A-Za-z]\w*)\s*=", text)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {key.lower(): value.strip().rstrip(",;").strip() for key, value in pairs}


def _take_body(text: str, line_number: int, draft: Draft) -> str:
    """Return the runs, with their line breaks. Comments among and after them go to the draft."""
    pieces, start = [], 0
    for match in re.finditer(r"!|^[^\S\n]*(#|```|~~~).*", text, re.MULTILINE):
        pieces.append(text[start : match.start()])
        start, line_number = match.end(), line_number + pieces[-1].count("\n")
        if match[0] == "!":
            break
        if match[1] == "#":
            _read_tag(match[0].strip(), line_number, draft)
    else:
        draft.warnings.append("there is no final '!', so the pattern may be cut short")
        return "".join(pieces) + text[start:]

    if re.search(r"(?mi)^[^\S\n]*x *= *[0-9]+ *, *y *=", text[start:]):
        draft.warnings.append("another pattern follows the first, and is kept only as comments")
    for line in lines_of(text[start:]):
        draft.add_comment(re.sub(r"^#[CcD]( |$)", "", line.text))
    return "".join(pieces)


def _corner(board: Board, position: Cell | None, size: tuple[int, int]) -> Cell:
    """Place the pattern's top-left corner where Golly does."""
    row, col = origin(board)
    height, width = size
    if position:
        return row + position[0], col + position[1]
    if isinstance(board, Grid) and 0 < height <= board.rows and 0 < width <= board.cols:
        return row - height // 2, col - width // 2
    return 0, 0


def write(pattern: Pattern) -> Iterator[str]:
    board = pattern.board
    _check_size(board)
    row, col = origin(board)
    box = board.bounds or Bounds(row, col, row - 1, col - 1)

    position = f"#CXRLE Pos={box.left - col},{box.top - row}"
    generation = f" Gen={board.generation}" if board.generation else ""
    fits = len(position + generation) <= _LINE_LENGTH
    yield position + ("" if fits else "\n#CXRLE") + generation + "\n"
    if pattern.name:
        yield from comment_lines("#N", pattern.name)
    for comment in pattern.comments:
        yield from comment_lines("#C", comment)
    header = f"x = {box.width}, y = {box.height}, rule = {rulestring(board)}"
    yield (header if len(header) <= _LINE_LENGTH else header.replace(" ", "")) + "\n"

    unfinished = ""
    for runs in _runs.encode(board._strips(), (box.top, box.left)):
        *lines, unfinished = re.findall(f".{{0,{_LINE_LENGTH - 1}}}[bo$!]", unfinished + runs)
        yield from (line + "\n" for line in lines)
    yield unfinished + "\n"


def _check_size(board: Board) -> None:
    """Refuse at once what would take minutes to find too long."""
    check_listable(board)
    if isinstance(board, Plane):
        check_bytes(total(board._root, lambda node: _least_bytes(node.bits), {}))


def _least_bytes(leaf: int) -> int:
    """A gap and the run after it take a "b" and an "o", and a digit for each that is long."""
    starts = leaf & ~(leaf << 1) & ~_TWO_LEFT_COLUMNS
    long_gaps, long_runs = starts & ~(leaf << 2), starts & leaf >> 1
    return 2 * starts.bit_count() + long_gaps.bit_count() + long_runs.bit_count()
