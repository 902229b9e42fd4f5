"""Ask a student's code a question, in the form that the teacher stated, and read its answer."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any, Final, NoReturn

from game_of_life.grader.blame import Cause
from game_of_life.grader.child.failures import ReplyError
from game_of_life.grader.child.messages import Answer, Reply
from game_of_life.grader.child.stand_ins import StandIn
from game_of_life.grader.child.watch import Watch

_MAX_PRINTED: Final = 10_000


class ListCaller:
    """Calls a function that takes lists of bool. It may return rows, or change the board."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function
        self._last_answer: Any = None
        self._answers_by_changing: bool | None = None  # The first call decides this.

    def __call__(self, rows: list[str], reuse_last_result: bool) -> Answer:
        cells = [[mark == "X" for mark in row] for row in rows]
        if reuse_last_result and self._can_take(self._last_answer):
            given = self._last_answer
        else:
            given = self._convert([list(row) for row in cells])
        answer = self._last_answer = self._call(given)
        answer_rows = self._read(answer, len(rows), len(rows[0]))

        if not _is_lists(answer) or not _is_lists(given):
            return Answer(answer_rows, False, False, False)
        return Answer(
            answer_rows,
            has_one_shared_row=len(answer) > 1 and answer[0] is answer[-1],
            has_changed_its_input=given != cells,
            has_reused_its_input=not set(map(id, given)).isdisjoint(map(id, answer)),
        )

    def _can_take(self, last_answer: Any) -> bool:
        return True

    def _convert(self, cells: list[list[bool]]) -> Any:
        return cells

    def _call(self, given: Any) -> Any:
        answer = self._function(given)
        # If a function usually returns a board, then None is a mistake and not an unchanged board.
        if self._answers_by_changing is None:
            self._answers_by_changing = answer is None
        if answer is None and self._answers_by_changing:
            return given
        return answer

    def _read(self, answer: Any, height: int, width: int) -> list[str]:
        answer = _as_list(answer, "a list of rows")
        if len(answer) != height:
            _refuse(f"expected {height} rows, but got {len(answer)}")
        rows = []
        for number, row in enumerate(answer):
            cells = _as_list(row, f"row {number} to be a list")
            if len(cells) != width:
                _refuse(f"row {number} has {len(cells)} cells, not {width}")
            for cell in cells:
                if getattr(cell, "ndim", 0) or cell not in (0, 1):
                    _refuse(f"row {number} holds {cell!r:.40}, not True, False, 1 or 0")
            rows.append("".join("X" if cell == 1 else "." for cell in cells))
        return rows


class AdapterCaller(ListCaller):
    """An adapter always gets lists, and it must return its answer."""

    def _can_take(self, last_answer: Any) -> bool:
        return _is_lists(last_answer)

    def _call(self, given: Any) -> Any:
        return self._function(given)


class _StrictCaller(AdapterCaller):
    def _read(self, answer: Any, height: int, width: int) -> list[str]:
        rows = super()._read(answer, height, width)
        for part in (answer, *answer):
            if not isinstance(part, list):
                _refuse(f"expected a list, but got {_describe(part)}")
        return rows


class _IntCaller(ListCaller):
    def _convert(self, cells: list[list[bool]]) -> Any:
        return [list(map(int, row)) for row in cells]


class _NumPyCaller(ListCaller):
    def _convert(self, cells: list[list[bool]]) -> Any:
        return import_module("numpy").array(cells, dtype=int)


class _SetCaller(ListCaller):
    """Calls a function that takes the set of live cells.

    Such a function often has no edges, so a cell may be born just outside our board. We ignore
    those cells. The answer is then the same as on a board with dead edges.
    """

    def __init__(self, function: Callable[[Any], Any], watch: Watch, has_size: bool) -> None:
        super().__init__(function)
        self._watch = watch
        self._has_size = has_size
        self._has_left_the_board = False

    def _can_take(self, last_answer: Any) -> bool:
        return not self._has_left_the_board

    def _convert(self, cells: list[list[bool]]) -> Any:
        alive = set()
        for row, line in enumerate(cells):
            alive |= {(row, col) for col, is_alive in enumerate(line) if is_alive}
        return alive

    def _read(self, answer: Any, height: int, width: int) -> list[str]:
        if not isinstance(answer, set | frozenset):
            _refuse(f"expected a set of cells, but got {_describe(answer)}")
        for cell in answer:
            if not isinstance(cell, tuple) or len(cell) != 2:
                _refuse(f"the set holds {cell!r:.40}, not a pair (row, column)")
            if cell[0] not in range(-1, height + 1) or cell[1] not in range(-1, width + 1):
                if not self._has_size:
                    self._watch.doubt(Cause.SIZE_NOT_STATED)
                _refuse(f"the cell {cell!r:.40} is far outside the board")

        rows = []
        for row in range(height):
            rows.append("".join("X" if (row, col) in answer else "." for col in range(width)))
        self._has_left_the_board = "".join(rows).count("X") < len(answer)
        return rows


def caller_for(
    function: Callable[[Any], Any], style: str, watch: Watch, has_size: bool = False
) -> ListCaller:
    if style == "set":
        return _SetCaller(function, watch, has_size)
    callers = {"strict": _StrictCaller, "int": _IntCaller, "numpy": _NumPyCaller}
    return callers.get(style, ListCaller)(function)


def use_stats(kind: Callable[[], Any], calls: list[list[int]]) -> tuple[list[str], list[str]]:
    """Make a Stats. Return what each call to record() returns, and what display() prints twice."""
    stats = kind()
    returned = []
    for call in calls:
        value = stats.record(*call)
        returned.append(str(bool(value)) if value in (True, False) else f"{value!r:.40}")
    printed = []
    for _ in range(2):
        with redirect_stdout(io.StringIO()) as page:
            stats.display()
        printed.append(page.getvalue()[:_MAX_PRINTED])
    return returned, printed


def _is_lists(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) for row in value)


def _as_list(value: Any, expected: str) -> Any:
    if hasattr(type(value), "tolist"):  # It is an array.
        value = value.tolist()
    if not isinstance(value, list | tuple):
        _refuse(f"expected {expected}, but got {_describe(value)}")
    return value


def _describe(value: object) -> str:
    if value is None:
        return "None (is a return missing?)"
    if isinstance(value, StandIn):
        bool(value)  # This makes the stand-in record that its value was used.
    return f"a value of type {type(value).__name__}"


def _refuse(message: str) -> NoReturn:
    raise ReplyError(Reply("not a board", message))
