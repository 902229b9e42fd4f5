"""What a file holds, and what can go wrong with one."""

from dataclasses import dataclass, field

from game_of_life.display.terminal import printable
from game_of_life.engine import Board, Bounds, Grid


@dataclass(frozen=True)
class Pattern:
    """A board, with the name and the lines of comment that came with it."""

    board: Board
    name: str = ""
    comments: tuple[str, ...] = ()
    # If the file was a drawing, all that it drew, dead cells too.
    drawn: Bounds | None = field(default=None, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.board, Board):
            hint = "its .board" if hasattr(self.board, "board") else "Grid.from_rows or Plane"
            raise TypeError(f"expected a board, not {type(self.board).__name__}; use {hint}")
        # Cleaned here, once, so that no text can control a terminal or leave its comment line.
        given = [self.comments] if isinstance(self.comments, str) else list(self.comments)
        if not all(isinstance(text, str) for text in (self.name or "", *given)):
            raise TypeError("a pattern's name and comments must be text")
        lines = [line for comment in given for line in comment.split("\n")]
        object.__setattr__(self, "name", printable(self.name or "").strip())
        object.__setattr__(self, "comments", tuple(printable(line).rstrip() for line in lines))

    def as_drawn(self, *, wrap: bool = False) -> Grid:
        """Return a grid of the size that the file drew or stated, with every cell where it was.

        A pattern that is already on a grid keeps its size, and a torus stays a torus.
        """
        board = self.board
        size = self.drawn or board.edges
        if size is None:
            advice = "choose a size with Grid(rows, cols, pattern.board)"
            raise ValueError(f"this pattern is not drawn on a grid; {advice}")
        rows, cols, wrap = size.height, size.width, wrap or board.wrap
        return Grid(rows, cols, wrap=wrap, rule=board.rule, generation=board.generation) | board

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_(self.name[:50])

    def _repr_html_(self) -> str:
        from game_of_life.display import svg  # Only a notebook asks for a picture.

        return svg.as_img(self._repr_svg_().encode(), self.name[:50] or repr(self.board))


class PatternError(ValueError):
    """A pattern cannot be read or written. The message gives the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(printable(f"line {line}: {cause}" if line else cause))
        self.line = line


def in_file(error: PatternError, source: str) -> PatternError:
    if source:
        error.args = (f"{printable(source)}{',' if error.line else ':'} {error}",)
    return error


class PatternWarning(UserWarning):
    """A pattern was read or written, but something may be missing from it."""
