"""Write a .cells file. It names no format, so it is read as any other grid is."""

from collections.abc import Iterator

from game_of_life.formats._limits import check_bytes
from game_of_life.formats._pattern import Pattern


def write(pattern: Pattern) -> Iterator[str]:
    if frame := pattern.board.frame:
        check_bytes(frame.height * (frame.width + 1))
    if pattern.name:
        yield f"!Name: {pattern.name}\n"
    for comment in pattern.comments:
        # The space stops a comment from being read back as the name.
        yield f"!{' ' if comment.lower().startswith('name:') else ''}{comment}\n"
    yield (str(pattern.board) or ".").replace("X", "O") + "\n"
