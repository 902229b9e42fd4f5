"""What a file holds, and what can go wrong with one."""

from dataclasses import dataclass

from game_of_life._terminal import printable
from game_of_life.engine import Board

__all__ = ["Pattern", "PatternError", "PatternWarning"]


@dataclass(frozen=True)
class Pattern:
    """A board, with the name and the lines of comment that came with it."""

    board: Board
    name: str = ""
    comments: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Cleaned here, once, so that no text can drive a terminal or escape its comment line.
        given = [self.comments] if isinstance(self.comments, str) else self.comments
        lines = [line for comment in given for line in comment.split("\n")]
        object.__setattr__(self, "name", printable(self.name or "").strip())
        object.__setattr__(self, "comments", tuple(printable(line).rstrip() for line in lines))


class PatternError(ValueError):
    """A pattern cannot be read or written. The message gives the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(printable(f"line {line}: {cause}" if line else cause))
        self.line = line

    def _in_file(self, source: str) -> "PatternError":
        if source:
            self.args = (f"{printable(source)}{',' if self.line else ':'} {self}",)
        return self


class PatternWarning(UserWarning):
    """A pattern was read or written, but something may be missing from it."""
