"""What a check is asked, what it finds, and a way to show that for each kind of reader."""

import csv
import io
import json
import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from textwrap import fill
from typing import Final, Literal

from game_of_life.display.terminal import printable, wrapped_beside

STYLES: Final = ("any", "strict", "bool", "int", "chars", "strings", "numpy", "set")
_COLUMNS: Final = ("file", "verdict", "name", "style", "slip", "summary")


@dataclass(frozen=True)
class Request:
    file: str
    name: str = ""  # A function, a class or Class.method. If empty, we look for one.
    wrap: bool = False
    size: tuple[int, int] | None = None  # The one height and width that the code knows.
    style: str = "any"
    seconds: float = 10


@dataclass(frozen=True)
class Result:
    file: str
    verdict: Literal["pass", "wrong", "error", "timeout"]
    summary: str
    name: str | None = None  # What was checked, if it came to that.
    style: str | None = None
    slip: str | None = None
    held: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)  # Lines to show as they are.
    notes: list[str] = field(default_factory=list)  # Paragraphs.
    nothing_found: bool = False  # The file loaded, but had no such function.


def as_report(result: Result) -> str:
    """Tell the code's author everything."""
    facts = {"Checked": "" if result.verdict == "pass" else result.name, "Style": result.style}
    facts |= {"Held": ", ".join(result.held), "Failed": ", ".join(result.failed)}
    lines = [wrapped_beside("", result.summary)]
    if result.details:
        lines += ["", *map(printable, result.details), ""]
    lines += [_wrapped(f"{title}: {fact}.") for title, fact in facts.items() if fact]
    for note in result.notes:
        lines += ["", _wrapped(note)]
    return "\n".join(lines).rstrip()


def as_table(results: list[Result]) -> str:
    """Give a teacher a line for each file, and the totals."""
    rows = [("file", "verdict", "finding")]
    for result in results:
        finding = result.style if result.verdict == "pass" else result.slip or result.summary
        if result.verdict == "wrong" and result.failed and not result.slip:
            finding = f"failed on {', '.join(result.failed)}"
        rows.append((printable(result.file), result.verdict, printable(finding or "")))
    width = max(len(file) for file, _, _ in rows)
    lines = [
        wrapped_beside(f"{file:{width}}  {verdict:7}  ", finding) for file, verdict, finding in rows
    ]
    totals = Counter(result.verdict for result in results).most_common()
    return "\n".join([*lines, "", ", ".join(f"{count} {verdict}" for verdict, count in totals)])


def as_csv(results: list[Result]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for result in results:
        writer.writerow(_as_text(getattr(result, column) or "") for column in _COLUMNS)
    return text.getvalue().removesuffix("\n")


def as_json(results: list[Result]) -> str:
    return json.dumps([asdict(result) for result in results], indent=2)


def _as_text(value: str) -> str:
    """Stop a spreadsheet from running a student's words as a formula."""
    value = printable(value)
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value


def _wrapped(text: str) -> str:
    """Wrap at words, but not within `code`."""
    text = re.sub("`[^`]*`", lambda code: code[0].replace(" ", "\0"), printable(text))
    return fill(text, 79, break_long_words=False, break_on_hyphens=False).replace("\0", " ")
