"""What a reader learns about a pattern before it reaches the cells."""

import re
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.formats._limits import check_lines, whole_number
from game_of_life.formats._lines import Line, has_words, is_underlining
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats.rulestring import empty_board

_OTHER_RULE: Final = (
    r"(?im)(\brule *[:=] *|^(?=b\d+/s\d*$))(?!(b3/s23|s23/b3|23/3|life)(?![\w:]))\S{1,40}"
)
# Whatever the format of the rest: a tag that sets the rule or a position, runs, or a list.
_ANY_PATTERN: Final = r"""#[rRP]\s|#CXRLE|[bo][0-9]*\$|[\[({]\s*[\[({"']"""


class Draft:
    """A pattern's name, comments, rule and generation, and any warnings about it."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.drawn: Bounds | None = None
        self._left_out: list[Line] = []
        self._lines_kept = 0
        self._rule, self._rule_line = "B3/S23", 0
        self._generation = 0
        # Each text is a list of pieces, since a `#C+` line adds to the one before.
        self._name: list[str] = []
        self._comments: list[list[str]] = []
        self._latest: list[str] = []

    def warn(self, doubt: str) -> None:
        self.warnings.append(doubt)

    def set_rule(self, text: str, line: int) -> None:
        if text.strip():
            self._rule, self._rule_line = text.strip(), line

    def set_generation(self, text: str, line: int) -> None:
        self._generation = whole_number(text.strip(), line)
        if self._generation < 0:
            raise PatternError("the generation is negative", line)

    def add_name(self, text: str) -> None:
        """Take the first name as the name, and any other as a comment."""
        if self._name:
            self.add_comment(text.strip())
        else:
            self._name = self._latest = [text.strip()]

    def add_comment(self, text: str) -> None:
        self._latest = []
        self._continue(text)
        self._comments.append(self._latest)

    def add_tagged(self, text: str) -> None:
        """Take in a line that starts with #."""
        if text.startswith("#C+") and self._latest:
            self._continue(text[3:])
        elif re.match(r"#N(?![a-z])", text):
            self.add_name(text[2:])
        else:
            self.add_comment(re.sub(r"^#([CcDO](?![a-z]))? ?", "", text))

    def set_aside(self, line: Line, some_cells: str, is_above: bool) -> None:
        """Keep a line that a reader did not use. The first title above the cells is the name.

        Every reader sends such lines here, so that none can lose a cell in silence. A line is
        harmless only if it is words or decoration, and the regular expression finds no cells in it.
        """
        text = line.text.strip(',;"')
        is_remark = re.match(r"#[CcN]|#\s+\w|//|#?$", text)
        is_prose = has_words(text) and len(set(text)) > 2
        has_cells = re.search(f"{some_cells}|{_ANY_PATTERN}", line.raw[:2000].strip(" "))
        if has_cells or not (is_prose or is_remark or is_underlining(text)):
            self._left_out.append(line)
            self.add_comment(text)
        elif is_above and is_prose and not text.startswith(("#", "//")):
            self.add_name(text)
        else:
            self.add_tagged(text)

    def has_history_states(self) -> bool:
        return bool(re.match(r"(?i)[^:]*(history|super)", self._rule))

    def empty_board(self) -> Board:
        try:
            return empty_board(self._rule, self._generation)
        except ValueError as error:
            raise PatternError(str(error), self._rule_line) from None

    def finish(self, board: Board) -> Pattern:
        pattern = Pattern(
            board, "".join(self._name), tuple(map("".join, self._comments)), drawn=self.drawn
        )
        if self._left_out:
            first, *others = self._left_out
            doubt = first.doubt("is left out, but could be part of the pattern")
            if others:
                doubt += f"; so could {len(others):,} more, up to line {others[-1].number}"
            self.warn(doubt)
        prose = "\n".join((pattern.name, *pattern.comments))
        if not self._rule_line and (mention := re.search(_OTHER_RULE, prose)):
            self.warn(f"a comment's '{mention[0]}' is not used; the rule is B3/S23")
        return pattern

    def _continue(self, text: str) -> None:
        self._lines_kept += 1
        check_lines(self._lines_kept)
        self._latest.append(text)
