"""A draft collects everything that a reader finds in a file, except the cells."""

import re
from collections.abc import Iterator
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.formats._limits import check_lines, whole_number
from game_of_life.formats._lines import MAX_SAMPLE, REMARK, Line, is_prose, is_underlining
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats.rulestring import empty_board

_OTHER_RULE: Final = r"""(?imx)
    (\brule\ *[:=]\ * | ^(?=b\d+/s\d*$))     # after "rule:", or alone on a line
    (?!(b3/s23|s23/b3|23/3|life)(?![\w:]))   # any rule but Conway's
    \S{1,40}"""
# This finds a part of a pattern in any format.
_ANY_PATTERN: Final = r"""(?x: \#[rRP]\s | \#CXRLE  # a tag that sets the rule or a position
    | [bo][0-9]*\$                                  # or the end of a row of RLE
    | [\[({]\s*[\[({"']                             # or the start of a list
    )"""


class Draft:
    """A pattern's name, comments, rule and generation, and any warnings about it."""

    def __init__(self) -> None:
        self.drawn: Bounds | None = None  # See Pattern.drawn.
        self._warnings: dict[str, list[Line]] = {}  # Each message, and the lines that it is about.
        self._lines_kept = 0
        self.rule, self._rule_line = "B3/S23", 0
        self._generation = 0
        # Each text is a list of pieces, since a `#C+` line adds to the one before.
        self._name: list[str] = []
        self._comments: list[list[str]] = []
        self._latest: list[str] = []  # The name or comment that a `#C+` line would add to.

    def warn(self, message: str) -> None:
        self._warnings[message] = []

    def warn_about(self, line: Line, message: str) -> None:
        """Warn about a line. Lines with the same message share one warning."""
        self._warnings.setdefault(message, []).append(line)

    def warnings(self) -> Iterator[str]:
        for message, lines in self._warnings.items():
            if lines:
                message = f"line {lines[0].number}: {lines[0].text[:40]!r} {message}"
            if len(lines) > 1:
                message += f" (and {len(lines) - 1:,} more, up to line {lines[-1].number})"
            yield message

    def set_rule(self, text: str, line: int) -> None:
        if text.strip():
            self.rule, self._rule_line = text.strip(), line

    def set_generation(self, text: str, line: int) -> None:
        self._generation = whole_number(text.strip(), line)
        if self._generation < 0:
            raise PatternError("the generation is negative", line)

    def add_name(self, text: str) -> None:
        """Set the name. If there is already a name, keep this text as a comment."""
        if self._name:
            self.add_comment(text.strip())
        else:
            self._name = self._latest = [text.strip()]

    def add_comment(self, text: str) -> None:
        self._latest = []
        self._add_to_latest(text)
        self._comments.append(self._latest)

    def add_tagged(self, text: str) -> None:
        """Keep a line that starts with a tag, such as `#N` for a name or `#C` for a comment."""
        if text.startswith("#C+") and self._latest:
            self._add_to_latest(text[3:])
        elif re.match(r"#N(?![a-z])", text):
            self.add_name(text[2:])
        else:
            self.add_comment(re.sub(r"^#([CcDO](?![a-z]))? ?", "", text))

    def set_aside(self, lines: list[Line], some_cells: str, is_above: bool = False) -> None:
        """Keep lines that a reader did not use. The first title above the cells becomes the name.

        Every reader sends its unused lines here, so that no cell is lost without a warning.
        A line gets a warning unless it is only words or decoration. It also gets one if the regular
        expression `some_cells` finds cells in it.
        """
        for line in lines:
            text = line.text.strip(',;"')
            is_remark = text in ("", "#") or REMARK.match(text)
            has_cells = re.search(f"{some_cells}|{_ANY_PATTERN}", line.raw[:MAX_SAMPLE].strip(" "))
            is_harmless = is_remark or is_prose(text) or is_underlining(text)
            if has_cells or not is_harmless:
                self.warn_about(line, "is left out, but could be part of the pattern")
                self.add_comment(text)
            elif is_above and is_prose(text) and not text.startswith(("#", "//")):
                self.add_name(text)
            else:
                self.add_tagged(text)

    def empty_board(self) -> Board:
        """Return a board with the file's rule, edges and generation, but no live cells."""
        try:
            return empty_board(self.rule, self._generation)
        except ValueError as error:
            raise PatternError(str(error), self._rule_line) from None

    def finish(self, board: Board) -> Pattern:
        comments = tuple(map("".join, self._comments))
        pattern = Pattern(board, "".join(self._name), comments, drawn=self.drawn)
        prose = "\n".join((pattern.name, *pattern.comments))
        if not self._rule_line and (mention := re.search(_OTHER_RULE, prose)):
            self.warn(f"'{mention[0]}' is not used, because it is in a comment; the rule is B3/S23")
        return pattern

    def _add_to_latest(self, text: str) -> None:
        self._lines_kept += 1
        check_lines(self._lines_kept)
        self._latest.append(text)
