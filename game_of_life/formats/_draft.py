"""What a reader learns about a pattern before it reaches the cells."""

import re
from typing import Final

from game_of_life.engine import Board
from game_of_life.formats._limits import whole_number
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats.rulestring import empty_board

_OTHER_RULE: Final = r"(?i)\brule *[:=] *(?!(b3/s23|s23/b3|23/3|life)(?![\w:]))\S{1,40}"


class Draft:
    """A pattern's name, comments, rule and generation, and any warnings about it."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._rule, self._rule_line = "B3/S23", 0
        self._generation = 0
        # Each text is a list of pieces, since a `#C+` line adds to the one before.
        self._name: list[str] = []
        self._comments: list[list[str]] = []
        self._latest: list[str] = []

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
        self._latest = [text]
        self._comments.append(self._latest)

    def add_tagged(self, text: str) -> None:
        """Take in a line that starts with #."""
        if text.startswith("#C+") and self._latest:
            self._latest.append(text[3:])
        elif re.match(r"#N(?![a-z])", text):
            self.add_name(text[2:])
        else:
            self.add_comment(re.sub(r"^#([CcDO](?![a-z]))? ?", "", text))

    def is_life_history(self) -> bool:
        return self._rule.lower().startswith("lifehistory")

    def empty_board(self) -> Board:
        try:
            return empty_board(self._rule, self._generation)
        except ValueError as error:
            raise PatternError(str(error), self._rule_line) from None

    def finish(self, board: Board) -> Pattern:
        pattern = Pattern(board, "".join(self._name), tuple(map("".join, self._comments)))
        prose = "\n".join((pattern.name, *pattern.comments))
        if not self._rule_line and (mention := re.search(_OTHER_RULE, prose)):
            self.warnings.append(f"a comment's '{mention[0]}' is not used; the rule is B3/S23")
        return pattern
