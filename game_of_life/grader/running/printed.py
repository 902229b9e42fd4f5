"""Read what a program printed. Its board may be surrounded by prompts and messages."""

import re
from typing import Final

Board = list[str]

_MAX_LINE_LENGTH: Final = 200


class BoardReader:
    """Reads one program's output, for boards of many sizes.

    A program may print a line of its own such as `...`. On a board with three columns, that
    looks like a row. So we learn from its first board which such lines it prints, and how many
    lines it prints before and after its answer.
    """

    def __init__(self) -> None:
        self._confusing_widths: set[int] = set()
        self._lines_before_answer = 0
        self._lines_after_answer = 0

    def learn_layout(self, output: str, answer: Board) -> None:
        text = _cleaned(output)
        self._confusing_widths = set(map(len, _possible_rows(text))) - {len(answer[0])}
        before, _, after = text.rpartition("\n".join(answer) + "\n")
        self._lines_before_answer = before.count("\n")
        self._lines_after_answer = after.count("\n")

    def boards_in(self, output: str, rows: int, cols: int) -> list[Board]:
        text = _cleaned(output)
        if cols not in self._confusing_widths:
            return _boards_in(text, rows, cols)

        lines = text.splitlines(keepends=True)
        counted_from_the_end = len(lines) - self._lines_after_answer - rows
        for start in (counted_from_the_end, self._lines_before_answer):
            if boards := _boards_in(
                "".join(lines[max(start, 0) : max(start + rows, 0)]), rows, cols
            ):
                return boards
        return []


def lines_of(messages: str) -> list[str]:
    """Return the lines that are not empty, and shorten any that are very long."""
    return [line[:_MAX_LINE_LENGTH] for line in messages.splitlines() if line.strip()]


def has_extra_rows(output: str, rows: int, cols: int) -> bool:
    widths = list(map(len, _possible_rows(_cleaned(output))))
    return widths.count(cols) > rows


def _cleaned(output: str) -> str:
    """Remove colours and spaces, and end the text with exactly one line break."""
    text = "\n".join(output.splitlines())
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|[ \t]", "", text).rstrip("\n") + "\n"


def _possible_rows(text: str) -> list[str]:
    return re.findall(r"(?m)^[.X]+$", text)


def _boards_in(text: str, rows: int, cols: int) -> list[Board]:
    whole_row = f"[.X]{{{cols}}}\n"
    # A prompt does not end its line, so the first row may come directly after a prompt.
    # But the full stop at the end of a sentence is not a row.
    first_row = f"(?<![A-WYZa-z0-9]){whole_row}" if cols == 1 else whole_row
    certain, uncertain = [], []
    for run in re.finditer(f"(?:{first_row})(?:{whole_row})*", text):
        lines = run[0].split()
        starts_a_line = text[run.start() - 1 : run.start()] in ("", "\n")
        if not starts_a_line and len(lines) > 1 and (len(lines) - 1) % rows == 0:
            del lines[0]  # It was the end of a prompt, such as "Working...".
        if len(lines) % rows == 0:
            boards = [lines[start : start + rows] for start in range(0, len(lines), rows)]
            if starts_a_line or rows > 1:
                certain += boards
            else:
                uncertain += boards  # This is one row at the end of a line of words.
    return certain or uncertain
