"""The ways that students' code takes a board and gives one back, each as a step on rows of bool."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, Final, NamedTuple

from game_of_life.lessons.check._forms import Form, MisshapenError
from game_of_life.lessons.check._trials import Rows

# What each argument of a call may be. A side serves only square boards.
_Arguments = tuple[str, ...]
_SIZES: Final = [("rows", "columns"), ("columns", "rows"), ("side",)]
_ARGUMENTS: Final = [
    ("board",),
    (),
    *(("board", *size) for size in _SIZES),
    *((*size, "board") for size in _SIZES),
    *_SIZES,
    ("board", "new board"),
    *(("board", "new board", *size) for size in _SIZES),
    *((*size, "board", "new board") for size in _SIZES),
]
# An optional argument could be anything, so it is given only if its name says what it is.
_BOARD_NAME: Final = "(?i).*(board|grid|cells|state|world|matrix|field|pattern|initial|seed)"
_SIZE_NAME: Final = "(?i).*(row|col|width|height|size|side)|[nmwh]$"


class Subject(NamedTuple):
    """Something that may be the step: a function, or a method of `owner`."""

    name: str
    function: Callable[..., Any]
    owner: type | None = None


class Answer(NamedTuple):
    rows: Rows
    is_native: bool  # It came in the very form that was given.
    source: str  # "result", "argument" or "attribute"
    changed_input: bool
    shares_rows: bool
    carried_on: bool  # From its own last result.


class _Latest(NamedTuple):
    rows: Rows
    board: Any
    holder: Any


@dataclass
class Style:
    """One way to call a subject. Its object, or its module, may keep the board in `attribute`."""

    subject: Subject
    form: Form
    arguments: _Arguments
    constructor: _Arguments | None = None
    attribute: str | None = None
    _latest: _Latest | None = None

    @property
    def is_square(self) -> bool:
        return "side" in (*self.arguments, *(self.constructor or ()))

    def describe(self, source: str) -> str:
        parts = [self.form.title]
        if self.attribute and self.constructor is not None:
            made_from = " and ".join(self.constructor) or "nothing"
            parts.append(f"in a class made from {made_from}, as .{self.attribute}")
        elif self.attribute:
            parts.append(f"in the global {self.attribute}")
        elif self.subject.owner:
            parts.append("a method that takes the board")
        if self.arguments not in (("board",), ()):
            parts.append(f"called with ({', '.join(self.arguments)})")
        if source == "argument":
            parts.append("written back in place")
        return "; ".join(parts).replace("made from board", "made from a board")

    def step(self, rows: Rows) -> Answer:
        """Call the student's code. It may raise anything; a bad result is a MisshapenError."""
        if self.subject.owner or not self.attribute:
            return self._step(rows)
        # This global may be no board at all, so put it back for the sake of the next guess.
        names = self.subject.function.__globals__
        before = names[self.attribute]
        try:
            return self._step(rows)
        finally:
            names[self.attribute], self._latest = before, None

    def _step(self, rows: Rows) -> Answer:
        size, values = (len(rows), len(rows[0])), self._values(rows)
        # Asked for the board that it has just made, the code carries on, as in a real run.
        latest = (
            self._latest
            if self._latest and self._latest.rows == rows and any(map(any, rows))
            else None
        )
        if latest:
            holder, values["board"] = latest.holder, latest.board
        else:
            holder = self._holder(rows, values)
        function = self.subject.function
        if self.subject.owner:
            function = getattr(holder, self.subject.name.rpartition(".")[2])
        result = function(*(values[name] for name in self.arguments))

        board, source = self._board_in(result, holder, values)
        after = self.form.read(board, size)
        is_native = self.form.is_native(board)
        goes_on = source == "attribute" or (source == "result" and not self.attribute)
        self._latest = (
            _Latest(after, board, holder) if goes_on and self.form.style != "strict" else None
        )
        changed = (
            source == "result" and not self.attribute and not self._holds(values["board"], rows)
        )
        lists = [id(row) for row in board if isinstance(row, list)]
        return Answer(after, is_native, source, changed, len(set(lists)) < len(lists), bool(latest))

    def _values(self, rows: Rows) -> dict[str, Any]:
        height, width = len(rows), len(rows[0])
        values = {"board": self.form.write(rows), "rows": height, "columns": width, "side": width}
        if "new board" in self.arguments:
            values["new board"] = self.form.write([[False] * width] * height)
        return values

    def _holder(self, rows: Rows, values: dict[str, Any]) -> Any:
        """Return the object, with the board in it if that is where it belongs."""
        if (owner := self.subject.owner) is None:
            holder = _Globals(self.subject.function) if self.attribute else None
        elif self.constructor is None:
            holder = object.__new__(owner)
        else:
            holder = owner(*(values[name] for name in self.constructor))
        if self.attribute and "board" not in (self.constructor or ()):
            setattr(holder, self.attribute, values["board"])
        return holder

    def _board_in(self, result: Any, holder: Any, values: dict[str, Any]) -> tuple[Any, str]:
        if self.form.style == "strict":
            return result, "result"
        if isinstance(result, tuple) and [_is_board(part) for part in result].count(
            True
        ) == 1 < len(result):
            result = next(filter(_is_board, result))  # It came with a count, or the like.
        if self.attribute:
            kept = getattr(holder, self.attribute)
            if isinstance(result, type(holder)) and result is not holder:
                return getattr(result, self.attribute), "result"
            return (
                (result, "result")
                if _is_board(result) and result is not kept
                else (kept, "attribute")
            )
        given = values.get("new board", values["board"])
        if result is given or result is None or isinstance(result, int):
            return given, "argument"
        return result, "result"

    def _holds(self, board: Any, rows: Rows) -> bool:
        try:
            return self.form.read(board, (len(rows), len(rows[0]))) == rows
        except (MisshapenError, TypeError, ValueError):
            return False

    def attributes(self, rows: Rows) -> list[str]:
        """Make the object, and list the places where it might keep a board."""
        holder: object = _Globals(self.subject.function)
        if self.subject.owner:
            holder = self._holder(rows, self._values(rows))
        names = [name for name in dir(holder) if not name.startswith("__")]
        found = {name: inspect.getattr_static(holder, name, None) for name in names}
        found |= {name: getattr(holder, name, None) for name in getattr(holder, "__slots__", ())}
        if "board" in (self.constructor or ()):
            return [name for name, value in found.items() if self._holds(value, rows)]
        return [name for name, value in found.items() if _is_board(value)][:4]


class _Globals:
    """A function's global variables, as attributes."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.__dict__ = getattr(function, "__globals__", {})


def styles(subject: Subject, form: Form, example: Rows, knows_size: bool) -> Iterator[Style]:
    """Yield each way to call a subject that its signature allows."""
    if form.style == "strict":
        yield Style(subject, form, ("board",), () if subject.owner else None)
        return
    owner, function = subject.owner, subject.function
    takes_self = owner and inspect.isfunction(
        inspect.getattr_static(owner, subject.name.rpartition(".")[2])
    )
    calls = _calls(function, skipped=bool(takes_self))
    made = [way for way in _calls(owner) if _can_make(subject, form, way, example)] if owner else []
    # A method that takes the board may not need its object to be set up at all.
    constructors: list[_Arguments | None] = [*made] or [None]
    for arguments, constructor in product(calls, constructors):
        has_size = knows_size or not {*arguments, *(constructor or ())} <= {"board", "new board"}
        if form.style == "set" and form.has_edges and not has_size:
            continue
        style = Style(subject, form, arguments, constructor)
        if "board" in arguments:
            yield style
        elif constructor is not None or not (owner or ("board",) in calls):
            for name in style.attributes(example):
                yield Style(subject, form, arguments, constructor, name)


def _can_make(subject: Subject, form: Form, constructor: _Arguments, example: Rows) -> bool:
    try:
        Style(subject, form, (), constructor).attributes(example)
    except (Exception, SystemExit):
        return False
    return "new board" not in constructor


def _calls(function: Callable[..., Any], skipped: bool = False) -> list[_Arguments]:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return [("board",)]
    parameters = list(signature.parameters.values())[skipped:]

    def suits(arguments: _Arguments) -> bool:
        try:
            signature.bind(*[None] * skipped, *arguments)
        except TypeError:
            return False
        return arguments == ("board",) or all(
            parameter.default is parameter.empty
            or re.match(_BOARD_NAME if "board" in argument else _SIZE_NAME, parameter.name)
            for argument, parameter in zip(arguments, parameters, strict=False)
        )

    return list(filter(suits, _ARGUMENTS))


def _is_board(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(isinstance(row, list | tuple | str) for row in value)
    return isinstance(value, set | frozenset | dict) or getattr(value, "ndim", 0) == 2
