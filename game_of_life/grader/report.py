"""Show the results of a class to the teacher: as a table, as CSV, or as JSON."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterable
from typing import Final

from game_of_life.display.spreadsheets import as_text_cell
from game_of_life.display.terminal import printable, wrapped_beside
from game_of_life.grader.gathering.students import Overview
from game_of_life.grader.judging.mistakes import ONLY_SQUARES
from game_of_life.grader.results import CHECKS, THE_RULE, Result

# Scripts read these columns by position, so a new one must go at the end.
_COLUMNS: Final = (
    *("file", "verdict", "name", "style", "slip", "summary", "checked", "edges"),
    *CHECKS,
    *("score", "student", "result", "guessed"),
)
# The table, and JSON's `held` and `failed`, put the checks into these groups.
_GROUP_OF_CHECK: Final = {
    **dict.fromkeys(THE_RULE, "the rule"),
    "edge_cells": "the edges",
    "not_in_place": "the order of updating",
    "non_square": "non-square boards",
    "tiny": "tiny boards",
}
_LONGEST_PATH: Final = 30


def as_table(results: list[Result], overview: Overview, shows_edges: bool) -> str:
    """Return a line for each student, the totals, and a list of the files that got no line."""
    columns = _who(results) | {"verdict": [result.verdict for result in results]}
    if any(result.guessed for result in results):
        columns["guessed"] = ["yes" if result.guessed else "no" for result in results]
    if shows_edges:
        columns["edges"] = [result.edges or "" for result in results]

    labels = [""] * (len(results) + 1)
    for title, cells in columns.items():
        width = max(map(len, [title, *cells])) + 2
        for row, cell in enumerate([title, *cells]):
            labels[row] += cell.ljust(width)
    findings = ["finding", *map(_finding, results)]
    lines = list(map(wrapped_beside, labels, findings))

    totals = Counter(result.verdict for result in results).most_common()
    lines += ["", ", ".join(f"{count} {verdict}" for verdict, count in totals)]
    lines += [wrapped_beside("", line) for line in _advice(results)]
    lines += [wrapped_beside("", line) for line in overview.lines()]
    return "\n".join(lines)


def _who(results: list[Result]) -> dict[str, list[str]]:
    """Make the first column. It shows the paths, or the students' names if the paths are long."""
    files = [printable(result.file) for result in results]
    students = [printable(result.student) for result in results]
    if max(map(len, files)) <= _LONGEST_PATH or len(set(students)) <= len(students) / 2:
        return {"file": files}
    seen = Counter[str]()
    for row, student in enumerate(students):
        seen[student] += 1
        if seen[student] > 1:
            students[row] = f"{student} ({seen[student]})"
    return {"student": students}


def _advice(results: list[Result]) -> list[str]:
    lines = []
    if count := sum(result.fails_only_for_edges for result in results):
        lines.append(
            f"{count} failed only for the kind of edge. To accept every kind, use --edges any."
        )
    if count := sum(result.mistake == ONLY_SQUARES.name for result in results):
        lines.append(f"{count} failed only on non-square boards. To skip those, add --size square.")
    scores = [result.score for result in results if result.score is not None and not result.guessed]
    if len(scores) > 2 and max(scores) == 0:
        lines.append(
            "Nobody scored above 0. Try the same check on an answer that you know is right."
        )
    if count := sum(result.guessed for result in results):
        lines.append(f"For {count}, we guessed how to call the step. To grade, use --adapter.")
    return lines


def as_csv(results: list[Result]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for result in results:
        record = _record(result)
        for column in ("checked", "guessed"):
            record[column] = str(record[column]).lower()
        writer.writerow(_as_cell(record[column]) for column in _COLUMNS)
    return text.getvalue().removesuffix("\n")


def as_json(results: list[Result]) -> str:
    return json.dumps([_record(result) for result in results], indent=2)


def _finding(result: Result) -> str:
    finding = result.mistake or result.finding
    if result.verdict == "pass":
        finding = result.style or ""
    elif result.verdict == "wrong" and result.failed_checks and not result.mistake:
        finding = f"failed on {', '.join(_groups(result.failed_checks))}"
    if result.warnings:
        return " ".join([finding.removesuffix(".") + ".", *result.warnings])
    return finding


def _groups(checks: Iterable[str]) -> list[str]:
    """Name the group of each check, without repeats. A check of Stats is a group by itself."""
    return list(dict.fromkeys(_GROUP_OF_CHECK.get(check, check) for check in checks))


def _record(result: Result) -> dict[str, object]:
    """Return the values for CSV and JSON."""
    is_checked = result.verdict != "unchecked"
    failed = _groups(result.failed_checks)
    return {
        "file": result.file,
        # Older scripts know only four verdicts, so this column shows `unchecked` as an error.
        "verdict": result.verdict if is_checked else "error",
        "summary": " ".join([result.finding, *result.warnings]),
        "name": result.name,
        "style": result.style,
        "slip": result.mistake,
        "held": [group for group in _groups(result.checks) if group not in failed],
        "failed": failed,
        "details": result.details,
        "notes": result.notes,
        "nothing_found": result.nothing_found,
        "checked": is_checked,
        "edges": result.edges,
        **{check: result.checks.get(check) for check in CHECKS},
        "score": result.score,
        "student": result.student,
        "result": result.verdict,
        "guessed": result.guessed,
    }


def _as_cell(value: object) -> str:
    if isinstance(value, bool | float):
        return f"{value:g}"  # A check becomes 1 or 0, so that a spreadsheet can calculate with it.
    return as_text_cell(str(value or ""))
