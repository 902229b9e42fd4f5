"""A Request says what the teacher wants to check. A Result says what we found."""

from dataclasses import dataclass, field
from typing import Final, Literal

STYLES: Final = ("any", "strict", "bool", "int", "chars", "strings", "numpy", "set")
EDGES: Final = ("dead", "wrap", "border", "any")
# The things that we test in a step. Each one is a column of the spreadsheet.
THE_RULE: Final = ("births", "survival", "deaths")
CHECKS: Final = (*THE_RULE, "edge_cells", "not_in_place", "non_square", "tiny")

Verdict = Literal["pass", "wrong", "error", "timeout", "unchecked"]


@dataclass(frozen=True)
class Request:
    name: str = ""  # A function, a class or Class.method. If it is empty, we look for one.
    edges: str = "dead"
    size: tuple[int, int] | None = None  # The only height and width that the code can handle.
    only_squares: bool = False
    style: str = "any"
    seconds: float = 10
    build: str = ""  # The teacher's command to compile a program in any language.
    run: str = ""  # The teacher's command to run that program.
    adapter: str = ""  # The path of the teacher's file that calls each student's code.

    @property
    def is_stated(self) -> bool:
        """Return True if the teacher has said how to call the code, so we need not guess."""
        return bool(self.adapter or self.run) or self.style == "strict" or self.name == "Stats"


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    summary: str  # What we found. Both the student and the teacher read this.
    name: str | None = None  # The function that we tested, if we got that far.
    own_file: str = ""  # The file that we tested, as the student named it.
    advice: str = ""  # What the teacher can do. The student's report leaves this out.

    file: str = ""  # The teacher's path to the student's work.
    student: str = ""
    guessed: bool = False
    style: str | None = None  # How we called the code, in words.
    wanted_edges: str | None = None  # One of EDGES. It is None if we tested a Stats class.
    edges: str | None = None  # The kind that the code has: dead, wrap, border or none.

    checks: dict[str, bool] = field(default_factory=dict)  # Whether it passed each one we tried.
    mistake: str | None = None  # The name of a common mistake that explains every wrong answer.
    details: list[str] = field(default_factory=list)  # Lines to show exactly as they are.
    notes: list[str] = field(default_factory=list)  # Paragraphs for the report.
    warnings: list[str] = field(default_factory=list)  # Sentences that the table shows too.

    is_certainly_wrong: bool = False  # No setting of a correct program could give these answers.
    fails_only_for_edges: bool = False
    fails_only_later: bool = False  # It is right on a new board, but wrong on its own result.
    nothing_found: bool = False  # The code loaded, but it has no step.
    # A mistake in the teacher's adapter or commands would also cause these failures.
    shared_failures: list[str] = field(default_factory=list)
    missing_import: str = ""  # The adapter could not import this, and it may be a library.

    @property
    def score(self) -> float | None:
        """The share of its checks that the code passed, from 0 to 1."""
        if self.verdict == "unchecked":
            return None
        return round(sum(self.checks.values()) / max(len(self.checks), 1), 2)

    @property
    def finding(self) -> str:
        """What we found and what to do about it, for the teacher."""
        return f"{self.summary} {self.advice}".strip()

    @property
    def failed_checks(self) -> list[str]:
        return [check for check, passed in self.checks.items() if not passed]


def as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].removesuffix('.')}."
