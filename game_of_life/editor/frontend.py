"""What passes between the commands and the view that shows them: the explorer or the live view."""

from typing import NamedTuple, Protocol

from game_of_life.editor.editor import Editor
from game_of_life.engine import Plane
from game_of_life.engine.geometry import Cell


class Frontend(Protocol):
    """What the commands need of the view that shows them."""

    editor: Editor
    placing_erases: bool

    @property
    def cursor(self) -> Cell | None: ...

    def confirm(self, question: str) -> bool: ...

    def may_drop_edits(self, action: str) -> bool:
        """If a person has unsaved edits, ask before an action that would leave them."""

    def place_by_hand(self, shape: Plane) -> str | None:
        """Let a person choose where to place a shape. Only a view with a cursor is asked."""

    def automate(self) -> "Reply | None": ...

    def show(self, lines: list[str]) -> None: ...

    def show_births(self) -> None: ...

    def show_neighbours(self) -> None: ...

    def change_view(self, how: str) -> None: ...

    def refit(self) -> None:
        """Fit the view again, because the pattern has changed suddenly."""

    def close(self) -> None: ...


class Reply(NamedTuple):
    """What there is to say after a command."""

    text: str = ""
    is_error: bool = False
