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
from game_of_life.grader.results import EDGES, STYLES, Request, Result
from game_of_life.grader.running.apart import grade
from game_of_life.system.streams import carry_on_unread, is_terminal

_MAX_CELLS = 10**6


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    what = "a class folder or zip, FILE, FILE:function, FILE:Class.method or FILE:Stats"
    add("targets", metavar="TARGET", nargs="+", help=f"{what}; this runs the files")
    edges = parser.add_mutually_exclusive_group().add_argument
    edges("--edges", choices=EDGES, help="the kind of edge to expect (default: dead)")
    edges("--wrap", action="store_const", const="wrap", dest="edges", help="same as --edges wrap")
    add("--size", type=size, metavar="WxH", help="for code that knows only one size of board")
    add("--style", choices=STYLES, default="any", help="insist on one form of board")
    add("--seconds", type=_seconds, default=10, metavar="S", help="the time limit (default: 10)")
    add("--build", default="", metavar="COMMAND", help="compile each student's program with this")
    add("--run", default="", metavar="COMMAND", help="run it with this, in any language")
    add("-o", "--output", type=_marks_file, metavar="FILE", help="save a .csv or .json too")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--csv", action="store_true", help="print a row for each student, for a spreadsheet")
    instead("--json", action="store_true", help="print a list with an object for each student")


def main(options: Namespace) -> int:
    targets = [_target(text, options) for text in options.targets]
    _check_options(options, targets)
    with ExitStack() as shown:

        def watch(total: int) -> Callable[[], None]:
            return shown.enter_context(Progress(total, "students")).count_one

        results, left_out = grade(targets, watch)
    carry_on_unread()  # The status must tell the truth even to `head`.
    try:
        if options.output:
            _save(results, options.output)
    finally:
        _print(results, left_out, options, *targets[0])
    return 0 if all(each.verdict == "pass" for each in results) else 1


def _target(text: str, options: Namespace) -> tuple[str, Request]:
    path, _, name = text.rpartition(":")
    is_name = all(part.isidentifier() for part in name.split(".", 1))
    if not path or not is_name or os.path.exists(text):
        path, name = text, ""
    shape = options.size and options.size[::-1]
    edges, commands = options.edges or "dead", (options.build.strip(), options.run.strip())
    return path, Request(name, edges, shape, options.style, options.seconds, *commands)


def _check_options(options: Namespace, targets: list[tuple[str, Request]]) -> None:
    if options.size and options.size[0] * options.size[1] > _MAX_CELLS:
        options.usage_error(f"--size is past the limit of {_MAX_CELLS:,} cells")
    if options.build and not options.run.strip():
        options.usage_error("--build needs --run, to say how to start what it builds")
    if options.run and (options.style != "any" or any(each.name for _, each in targets)):
        options.usage_error("--run tries a whole program, so it takes no --style or function name")
    if options.output:
        check_writable(options.output)


def _save(results: list[Result], path: str) -> None:
    if path.lower().endswith(".json"):
        write_atomically(path, f"{report.as_json(results)}\n".encode())
    else:  # Excel needs the byte-order mark to see that it is UTF-8.
        write_atomically(path, f"{report.as_csv(results)}\n".encode("utf-8-sig"))


def _print(
    results: list[Result], left_out: list[str], options: Namespace, path: str, request: Request
) -> None:
    first = results[0]
    if options.json or options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper) and not is_terminal(sys.stdout):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        print(report.as_json(results) if options.json else report.as_csv(results))
        for line in left_out:
            say(f"no row: {line}")
    elif len(results) > 1 or os.path.isdir(path):
        print(report.as_table(results, left_out, shows_edges=request.edges == "any"))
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


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]+", text) or not 0 < float(text) < 10**5:
        raise ArgumentTypeError(f"expected a number of seconds, such as 10, not {text!r}")
    return float(text)
