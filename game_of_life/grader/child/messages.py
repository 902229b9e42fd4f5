"""What the grader and its child say to each other. Each message is one line of JSON.

The grader sends a Task, and then one question at a time. The child replies to each message.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple


class Task(NamedTuple):
    folder: str  # The copy of the student's work.
    scratch: str  # The only folder that may be changed. The copy and the adapter are inside it.
    modules: dict[str, str]  # The student's file or package for each name that we will import.
    adapter: str  # If this is empty, we call `name` in the module `student`.
    name: str
    style: str
    has_size: bool
    seconds: float


Kind = Literal[
    "answer", "not a board", "crash", "timeout", "syntax error", "no module", "no name", "a class"
]


class Reply(NamedTuple):
    kind: Kind
    message: str = ""  # What went wrong, in words for the student.
    # For an answer, the answer. For a crash, the exception's type. For a syntax error, the line.
    # For a missing module or name, that name.
    value: Any = None
    advice: str = ""  # Words for the teacher only.

    # These describe everything that has happened so far, and not only the last question.
    doubts: Sequence[tuple[int, str]] = ()
    skipped: Sequence[str] = ()  # A sentence about each statement that we skipped.
    seconds: float = 0


class Answer(NamedTuple):
    """The answer to a board."""

    rows: list[str]  # Each cell is "X" or ".".
    has_one_shared_row: bool
    has_changed_its_input: bool
    has_reused_its_input: bool  # The answer is made of the same lists that it was given.
