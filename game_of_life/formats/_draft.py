"""What a reader learns about a pattern before it reaches the cells."""

import re
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.formats._limits import check_lines, whole_number
from game_of_life.formats._lines import Line, is_prose, marks_of
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats.rulestring import empty_board

_OTHER_RULE: Final = r"(?i)\brule *[:=] *(?!(b3/s23|s23/b3|23/3|life)(?![\w:]))\S{1,40}"


class Draft:
    """A pattern's name, comments, rule and generation, and any warnings about it."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.drawn: Bounds | None = None
        self._lines_kept = 0
        self._rule, self._rule_line = "B3/S23", 0
        self._generation = 0
        # Each text is a list of pieces, since a `#C+` line adds to the one before.
        self._name: list[str] = []
        self._comments: list[list[str]] = []
        self._latest: list[str] = []

    def warn(self, doubt: str, line: int | None = None) -> None:
        self.warnings.append(f"line {line}: {doubt}" if line else doubt)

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

    def add_margins(self, lines: list[Line], cells: slice) -> None:
        """Take in the lines above and below the cells. The first title is the name."""
        for at in (*range(cells.start), *range(cells.stop, len(lines))):
            line, text = lines[at], lines[at].text.strip(',;"')
            if text.startswith("#"):
                self.add_tagged(text)
            elif at < cells.start and is_prose(line) and any(map(str.isalpha, marks_of(line))):
                self.add_name(text)
            else:
                self.add_comment(text)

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
        prose = "\n".join((pattern.name, *pattern.comments))
        if not self._rule_line and (mention := re.search(_OTHER_RULE, prose)):
            self.warn(f"a comment's '{mention[0]}' is not used; the rule is B3/S23")
        return pattern

    def _continue(self, text: str) -> None:
        self._lines_kept += 1
        check_lines(self._lines_kept)
        self._latest.append(text)
