"""The files that an editor has opened or saved, and the board that each one holds."""

import os
from typing import NamedTuple

from game_of_life.engine import Board
from game_of_life.formats.saving import holds_whole


class _Contents(NamedTuple):
    board: Board
    # When we saved the file. If it has changed since then, it may hold something else.
    # This is None for a file that we only opened, because its owner may be editing it elsewhere.
    saved_at: float | None


class Files:
    def __init__(self) -> None:
        self.last_name = ""  # The name to offer for the next save.
        self._contents: dict[str, _Contents] = {}  # Each key is a path with no links in it.

    def note_opened(self, path: str, board: Board) -> None:
        """The path is "" if the board did not come from a file."""
        self.last_name = path if holds_whole(path, board) else ""
        if path:
            self._contents[os.path.realpath(path)] = _Contents(board, None)

    def note_saved(self, path: str, board: Board) -> None:
        real_path = os.path.realpath(path)
        self._contents.pop(real_path, None)
        if holds_whole(path, board):
            self.last_name = path
            self._contents[real_path] = _Contents(board, os.path.getmtime(path))

    def hold(self, board: Board) -> bool:
        """Return True if one of the files still holds this board."""
        for path, contents in self._contents.items():
            is_intact = os.path.isfile(path) and contents.saved_at in (None, os.path.getmtime(path))
            if is_intact and contents.board == board:
                return True
        return False
