"""What the commands need from a front end. The front ends are the explorer and the live view."""

from typing import NamedTuple, Protocol

from game_of_life.editor.editor import Editor
from game_of_life.engine import Plane
from game_of_life.engine.geometry import Cell


class Reply(NamedTuple):
    """The message to show after a command."""

    text: str = ""
    is_error: bool = False


class Frontend(Protocol):
    editor: Editor
    placing_erases: bool  # Whether `p` copies a pattern's dead cells as well as its live ones.

    @property
    def cursor(self) -> Cell | None:
        """The cell under the cursor. It is None in the explorer, which has no cursor."""

    def confirm(self, question: str) -> bool:
        """Ask a question, and return True if the answer is yes."""

    def may_drop_edits(self, action: str) -> bool:
        """Return True if there are no unsaved edits, or if the person agrees to lose them."""

    def place_by_hand(self, shape: Plane) -> str | None:
        """Let the person move a shape with the cursor, and then place it."""

    def automate(self) -> Reply | None:
        """Keep stepping until the board stops changing or the person pauses."""

    def show(self, lines: list[str]) -> None:
        """Show a page of text instead of the board."""

    def show_births(self) -> None: ...

    def show_neighbours(self) -> None: ...

    def change_view(self, how: str) -> None:
        """Zoom or pan. `how` is the text that follows the command `v`."""

    def refit(self) -> None:
        """Fit the view to the pattern again, because the pattern has changed a lot."""

    def close(self) -> None: ...
