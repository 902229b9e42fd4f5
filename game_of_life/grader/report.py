"""Stage 5: show results to each kind of reader."""

import csv
import io
import json
import re
from collections import Counter
from textwrap import fill
from typing import Final

from game_of_life.display.terminal import printable, wrapped_beside
from game_of_life.grader.results import MARKS, Result

# Scripts read these by position, so a new one goes at the end.
_COLUMNS: Final = ("file", "verdict", "name", "style", "slip", "summary")
_COLUMNS_ADDED: Final = ("checked", "edges", *MARKS, "score")


def headline(result: Result) -> str:
    return f"unchecked: {result.summary}" if result.verdict == "unchecked" else result.summary


def as_report(result: Result) -> str:
    """Tell the code's author everything."""
    lines = [wrapped_beside("", line) for line in (headline(result), *result.warnings)]
    if result.details:
        lines += ["", *map(printable, result.details), ""]
    facts = {
        "Checked": "" if result.verdict in ("pass", "unchecked") else result.name,
        "Style": result.style,
        "Held": ", ".join(result.held),
        "Failed": ", ".join(result.failed),
    }
    lines += [_wrapped(f"{title}: {fact}.") for title, fact in facts.items() if fact]
    for note in result.notes:
        lines += ["", _wrapped(note)]
    return "\n".join(lines).rstrip()


def as_table(results: list[Result], left_out: list[str], shows_edges: bool) -> str:
    """Give a teacher a line for each student, the totals, and whatever got no line."""
    rows = [["file", "verdict", "edges", "finding"]]
    for result in results:
        rows.append([printable(result.file), result.verdict, result.edges or "", _finding(result)])
    columns = (0, 1, 2) if shows_edges else (0, 1)
    widths = {column: max(len(row[column]) for row in rows) for column in columns}
    lines = []
    for row in rows:
        label = "".join(row[column].ljust(width + 2) for column, width in widths.items())
        lines.append(wrapped_beside(label, row[-1]))

    totals = Counter(result.verdict for result in results).most_common()
    lines += ["", ", ".join(f"{count} {verdict}" for verdict, count in totals)]
    if count := sum(result.fails_only_for_edges for result in results):
        advice = f"{count} failed only for the kind of edge. To accept each kind, add --edges any."
        lines.append(wrapped_beside("", advice))
    lines += [wrapped_beside("No row: ", line) for line in left_out]
    return "\n".join(lines)


def as_csv(results: list[Result]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS + _COLUMNS_ADDED)
    for result in results:
        record = _record(result)
        record["checked"] = str(record["checked"]).lower()
        writer.writerow(_as_cell(record[column]) for column in _COLUMNS + _COLUMNS_ADDED)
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
    }


def _as_cell(value: object) -> str:
    if isinstance(value, bool | float):
        return f"{value:g}"  # A mark is 1 or 0, so that a spreadsheet can weigh it.
    text = printable(str(value or ""))
    # Stop a spreadsheet from running a student's words as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _wrapped(text: str) -> str:
    """Wrap at words, but not within `code`."""
    text = re.sub("`[^`]*`", lambda code: code[0].replace(" ", "\0"), printable(text))
    return fill(text, 79, break_long_words=False, break_on_hyphens=False).replace("\0", " ")
