"""Show the results of a class to the teacher, with a line for each student."""

from collections import Counter

from game_of_life.display.terminal import printable, wrapped_beside
from game_of_life.grader.judging.mistakes import ONLY_SQUARES
from game_of_life.grader.results import Result


def as_table(results: list[Result], shows_edges: bool) -> str:
    """Return a line for each student, and then the totals."""
    columns = {"student": [printable(result.student) for result in results]}
    if any(result.id for result in results):
        columns["id"] = [printable(result.id) for result in results]
    columns["result"] = [result.verdict for result in results]
    if shows_edges:
        columns["edges"] = [result.edges or "" for result in results]

    labels = [""] * (len(results) + 1)
    for title, cells in columns.items():
        width = max(map(len, [title, *cells])) + 2
        for row, cell in enumerate([title, *cells]):
            labels[row] += cell.ljust(width)
    findings = ["finding", *map(_finding, results)]
    lines = list(map(str.rstrip, map(wrapped_beside, labels, findings)))

    totals = Counter(result.verdict for result in results).most_common()
    lines += ["", ", ".join(f"{count} {verdict}" for verdict, count in totals)]
    lines += [wrapped_beside("", line) for line in _advice(results)]
    return "\n".join(lines)


def _finding(result: Result) -> str:
    finding = result.finding
    if result.verdict == "pass":
        finding = ""
    elif result.mistake:
        finding = result.mistake
    elif result.verdict == "wrong" and result.failed_checks:
        finding = f"failed {', '.join(result.failed_checks)}"
    if finding and result.warnings:
        finding = finding.removesuffix(".") + "."
    return " ".join([finding, *result.warnings]).strip()


def _advice(results: list[Result]) -> list[str]:
    lines = []
    if count := sum(result.fails_only_for_edges for result in results):
        lines.append(
            f"{count} failed only for the kind of edge. To accept every kind, use --edges any."
        )
    if count := sum(result.kind_of_failure == ONLY_SQUARES.name for result in results):
        lines.append(
            f"{count} passed on every square board. To give only squares, add --size square."
        )
    scores = [result.score for result in results if result.score is not None]
    if len(scores) > 2 and max(scores) == 0:
        lines.append(
            "Nobody scored above 0. Try the same check on an answer that you know is right."
        )
    return lines
