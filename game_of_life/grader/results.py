"""What a check is asked, and what it finds."""

from dataclasses import dataclass, field
from typing import Final, Literal

STYLES: Final = ("any", "strict", "bool", "int", "chars", "strings", "numpy", "set")
EDGES: Final = ("dead", "wrap", "border", "any")
MARKS: Final = ("births", "survival", "deaths", "edge_cells", "not_in_place", "non_square", "tiny")

Verdict = Literal["pass", "wrong", "error", "timeout", "unchecked"]


@dataclass(frozen=True)
class Request:
    name: str = ""  # A function, a class or Class.method. If empty, we look for one.
    edges: str = "dead"
    size: tuple[int, int] | None = None  # The one height and width that the code knows.
    only_squares: bool = False
    style: str = "any"
    seconds: float = 10
    build: str = ""  # With `run`, the teacher's commands for a program in any language.
    run: str = ""
    adapter: str = ""  # The path of the teacher's file that calls each student's code.


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    summary: str
    name: str | None = None  # What was checked, if it came to that.
    file: str = ""
    student: str = ""
    guessed: bool = False
    style: str | None = None
    slip: str | None = None
    edges: str | None = None  # The kind that the code has: dead, wrap, border or none.
    fails_only_for_edges: bool = False
    fails_only_later: bool = False  # It is right on a fresh board, but not on its own result.
    marks: dict[str, bool] = field(default_factory=dict)  # Those of MARKS that could be tried.
    held: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # Lines to show as they are.
    notes: list[str] = field(default_factory=list)  # Paragraphs.
    warnings: list[str] = field(default_factory=list)  # What even a row in a table must say.
    nothing_found: bool = False  # The code loaded, but had no step.
    # Failures that the teacher's adapter or commands would also cause, if they were at fault.
    suspect_errors: list[str] = field(default_factory=list)

    @property
    def score(self) -> float | None:
        """The share of the marks that held. A Stats class has its own aspects in their place."""
        if self.verdict == "unchecked":
            return None
        if self.marks:
            return round(sum(self.marks.values()) / len(self.marks), 2)
        if self.held:
            return round(len(self.held) / len(self.held + self.failed), 2)
        return 0.0
