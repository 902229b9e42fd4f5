"""The `check` command, which tests students' code."""

import io
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack

from game_of_life.console._opening import size
from game_of_life.console._progress import Progress
from game_of_life.display.messages import say
from game_of_life.formats.saving import check_writable, write_atomically
from game_of_life.grader import report
from game_of_life.grader.feedback import write_feedback
from game_of_life.grader.gathering.students import Overview
from game_of_life.grader.grading import grade
from game_of_life.grader.results import EDGES, STYLES, Request, Result
from game_of_life.grader.stated.adapter import check_adapter
from game_of_life.system.shells import expand_path
from game_of_life.system.streams import continue_if_pipe_closes, is_terminal

_MAX_CELLS = 10**6


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    what = "a class folder or zip, FILE, FILE:function, FILE:Class.method or FILE:Stats"
    add("targets", metavar="TARGET", nargs="+", help=f"{what}; this runs the files")
    edges = parser.add_mutually_exclusive_group().add_argument
    edges("--edges", choices=EDGES, help="the kind of edge to expect (default: dead)")
    edges("--wrap", action="store_const", const="wrap", dest="edges", help="same as --edges wrap")
    add("--adapter", type=expand_path, metavar="FILE", help="your file that calls each one's code")
    add("--size", type=_size, metavar="WxH", help="give boards of only one size, or only `square`")
    add("--style", choices=STYLES, default="any", help="insist on one form of board")
    what = "the processor time for one step (default: 10)"
    add("--seconds", type=_seconds, default=10, metavar="S", help=what)
    add("--build", default="", metavar="COMMAND", help="compile each student's program with this")
    add("--run", default="", metavar="COMMAND", help="run it with this, in any language")
    add("-o", "--output", type=_marks_file, metavar="FILE", help="save a .csv or .json too")
    add("--feedback", type=expand_path, metavar="FOLDER", help="write a report for each student")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--csv", action="store_true", help="print a row for each student, for a spreadsheet")
    instead("--json", action="store_true", help="print a list with an object for each student")


def main(options: Namespace) -> int:
    targets = [_target(text, options) for text in options.targets]
    _check_options(options, targets)
    _check_paths(options)
    teachers_own = [path for path in (options.adapter, options.feedback) if path]
    with ExitStack() as shown:

        def show_progress(total: int) -> Callable[[], None]:
            return shown.enter_context(Progress(total, "students")).count_one

        results, overview = grade(targets, teachers_own, "", show_progress)
    continue_if_pipe_closes()  # The status must tell the truth even to `head`.
    try:
        if options.output:
            _save(results, options.output)
        if options.feedback:
            write_feedback(results, options.feedback, f"{options.build} {options.run}")
    finally:
        _print(results, overview, options, *targets[0])
    return 0 if all(each.verdict == "pass" for each in results) else 1


def _target(text: str, options: Namespace) -> tuple[str, Request]:
    path, _, name = text.rpartition(":")
    is_name = all(part.isidentifier() for part in name.split(".", 1))
    if not path or not is_name or os.path.exists(text):
        path, name = text, ""
    return path, Request(
        name=name,
        edges=options.edges or "dead",
        size=options.size[::-1] if isinstance(options.size, tuple) else None,
        only_squares=options.size == "square",
        style=options.style,
        seconds=options.seconds,
        build=options.build.strip(),
        run=options.run.strip(),
        adapter=options.adapter or "",
    )


def _check_options(options: Namespace, targets: list[tuple[str, Request]]) -> None:
    request = targets[0][1]
    says_how_to_call = options.style != "any" or any(each.name for _, each in targets)
    if request.size and request.size[0] * request.size[1] > _MAX_CELLS:
        options.usage_error(f"--size is past the limit of {_MAX_CELLS:,} cells")
    if request.build and not request.run:
        options.usage_error("--build needs --run, to say how to start what it builds")
    if request.run and says_how_to_call:
        options.usage_error("--run tries a whole program, so it takes no --style or function name")
    if request.adapter and says_how_to_call:
        options.usage_error("the adapter calls the code, so give no --style or function name")
    if options.adapter == "" or options.feedback == "":
        options.usage_error("--adapter and --feedback each need a path")


def _check_paths(options: Namespace) -> None:
    """Find a mistake before the class is graded, and not after."""
    if options.adapter and options.run.strip():
        open(options.adapter, "rb").close()
    elif options.adapter:
        check_adapter(options.adapter)
    if options.feedback:
        if os.path.isfile(options.feedback):
            raise ValueError(f"{options.feedback} is a file; --feedback needs a folder")
        os.makedirs(options.feedback, exist_ok=True)
    if options.output:
        check_writable(options.output)


def _save(results: list[Result], path: str) -> None:
    if path.lower().endswith(".json"):
        write_atomically(path, f"{report.as_json(results)}\n".encode())
    else:  # Excel needs the byte-order mark to see that it is UTF-8.
        write_atomically(path, f"{report.as_csv(results)}\n".encode("utf-8-sig"))


def _print(
    results: list[Result], overview: Overview, options: Namespace, path: str, request: Request
) -> None:
    first = results[0]
    if options.json or options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper) and not is_terminal(sys.stdout):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        print(report.as_json(results) if options.json else report.as_csv(results))
        for line in overview.left_out:
            say(f"no row: {line}")
    elif len(results) > 1 or os.path.isdir(path):
        print(report.as_table(results, overview, shows_edges=request.edges == "any"))
    elif not os.path.exists(path) or (request.name and first.nothing_found):
        say(first.summary)  # The mistake is in the command line.
    elif first.verdict == "error" and not first.name:
        say(first.summary)
    else:
        print(report.as_report(first))


def _marks_file(path: str) -> str:
    if not path.lower().endswith((".csv", ".json")):
        raise ArgumentTypeError(f"expected a name that ends in .csv or .json, not {path!r}")
    return path


def _size(text: str) -> tuple[int, int] | str:
    try:
        return "square" if text.lower() == "square" else size(text)
    except ArgumentTypeError:
        raise ArgumentTypeError(f"expected `square`, or a size such as 8x8, not {text!r}") from None


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]+", text) or not 0 < float(text) < 10**5:
        raise ArgumentTypeError(f"expected a number of seconds, such as 10, not {text!r}")
    return float(text)
