"""Show results to each kind of reader."""

import csv
import io
import json
import re
from collections import Counter
from textwrap import fill
from typing import Final

from game_of_life.display.spreadsheets import as_text_cell
from game_of_life.display.terminal import printable, wrapped_beside
from game_of_life.grader.gathering.students import Overview
from game_of_life.grader.judging.slips import ONLY_SQUARES
from game_of_life.grader.results import MARKS, Result

# Scripts read these by position, so a new one goes at the end.
_COLUMNS: Final = (
    *("file", "verdict", "name", "style", "slip", "summary", "checked", "edges"),
    *MARKS,
    *("score", "student", "result", "guessed"),
)
_LONGEST_PATH: Final = 30


def headline(result: Result) -> str:
    return f"unchecked: {result.summary}" if result.verdict == "unchecked" else result.summary


def as_report(result: Result, is_for_a_file: bool = False) -> str:
    """Tell the code's author everything."""
    lines = []
    for line in (headline(result), *result.warnings):
        lines.append(_wrapped(line) if is_for_a_file else wrapped_beside("", line))
    if result.details:
        lines += ["", *map(printable, result.details), ""]
    facts = {
        "Checked": "" if result.verdict in ("pass", "unchecked") else result.name,
        "Style": result.style,
        "Right on": ", ".join(result.held),
        "Wrong on": ", ".join(result.failed),
    }
    lines += [_wrapped(f"{title}: {fact}.") for title, fact in facts.items() if fact]
    if result.guessed and result.verdict not in ("pass", "unchecked"):
        lines.append("We guessed how to call it, so see that the above fits the code.")
    for note in result.notes:
        lines += ["", _wrapped(note)]
    return "\n".join(lines).rstrip()


def as_table(results: list[Result], overview: Overview, shows_edges: bool) -> str:
    """Give a teacher a line for each student, the totals, and whatever got no line."""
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
    """Make the first column: the paths, or the students if the paths are long."""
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
            f"{count} failed only for the kind of edge. To accept each kind, add --edges any."
        )
    if count := sum(result.slip == ONLY_SQUARES.name for result in results):
        lines.append(f"{count} failed only on oblongs. To give none, add --size square.")
    marked = [result for result in results if result.score is not None and not result.guessed]
    if len(marked) > 2 and not any(result.score for result in marked):
        lines.append(
            "Nobody scored above 0. Try the same check on an answer that you know is right."
        )
    if count := sum(result.guessed for result in results):
        lines.append(f"For {count}, we guessed how to call the step. For marks, use --adapter.")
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
    finding = result.slip or result.summary
    if result.verdict == "pass":
        finding = result.style or ""
    elif result.verdict == "wrong" and result.failed and not result.slip:
        finding = f"failed on {', '.join(result.failed)}"
    if result.warnings:
        return " ".join([finding.removesuffix(".") + ".", *result.warnings])
    return finding


def _record(result: Result) -> dict[str, object]:
    """Scripts know four verdicts, so for them `unchecked` is an error that was not checked."""
    is_checked = result.verdict != "unchecked"
    return {
        "file": result.file,
        "verdict": result.verdict if is_checked else "error",
        "summary": " ".join([result.summary, *result.warnings]),
        "name": result.name,
        "style": result.style,
        "slip": result.slip,
        "held": result.held,
        "failed": result.failed,
        "details": result.details,
        "notes": result.notes,
        "nothing_found": result.nothing_found,
        "checked": is_checked,
        "edges": result.edges,
        **{mark: result.marks.get(mark) for mark in MARKS},
        "score": result.score,
        "student": result.student,
        "result": result.verdict,
        "guessed": result.guessed,
    }


def _as_cell(value: object) -> str:
    if isinstance(value, bool | float):
        return f"{value:g}"  # A mark is 1 or 0, so that a spreadsheet can weigh it.
    return as_text_cell(str(value or ""))


def _wrapped(text: str) -> str:
    """Wrap at words, but not within `code`."""
    text = re.sub("`[^`]*`", lambda code: code[0].replace(" ", "\0"), printable(text))
    return fill(text, 79, break_long_words=False, break_on_hyphens=False).replace("\0", " ")
