"""The `check` command, which tests students' code."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from game_of_life.console._opening import size
from game_of_life.console._progress import Progress
from game_of_life.display.messages import say
from game_of_life.lessons.check import results
from game_of_life.lessons.check.grading import files_in, grade, is_helper
from game_of_life.lessons.check.results import STYLES, Request, Result

_MAX_CELLS = 10**6


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    what = "FILE, FILE:function, FILE:Class.method, FILE:Stats or a folder; this runs the files"
    add("targets", metavar="TARGET", nargs="+", help=what)
    add("--wrap", action="store_true", help="expect edges that wrap, not dead ones")
    add("--size", type=size, metavar="WxH", help="for code that knows only one size of board")
    add("--style", choices=STYLES, default="any", help="insist on one form of board")
    add("--seconds", type=_seconds, default=10, metavar="S", help="for each file (default: 10)")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--csv", action="store_true", help="print a row for each file, for a spreadsheet")
    instead("--json", action="store_true", help="print a list with an object for each file")


def main(options: Namespace) -> int:
    if options.size and options.size[0] * options.size[1] > _MAX_CELLS:
        options.usage_error(f"--size is past the limit of {_MAX_CELLS:,} cells")
    requests, from_folders = [], set[str]()
    for path, name in map(_split, options.targets):
        files = _python_files(path) if os.path.isdir(path) else []
        from_folders.update(files)
        settings = options.wrap, options.size and options.size[::-1], options.style, options.seconds
        requests += [Request(file, name, *settings) for file in files or [path]]

    with Progress(len(requests), "files") as progress:
        graded = grade(requests, progress.count_one)
    found = [each for each in graded if not (each.file in from_folders and is_helper(each, graded))]
    with suppress(BrokenPipeError):  # The status must tell the truth even to `head`.
        _print(found, options, as_table=len(found) > 1 or bool(from_folders))
    return 0 if all(each.verdict == "pass" for each in found) else 1


def _print(found: list[Result], options: Namespace, as_table: bool) -> None:
    if options.json or options.csv:
        print(results.as_json(found) if options.json else results.as_csv(found))
    elif as_table:
        print(results.as_table(found))
    elif found[0].verdict == "error" and not found[0].name:
        for line in (found[0].summary, *found[0].notes):
            say(line)
    else:
        print(results.as_report(found[0]))


def _split(target: str) -> tuple[str, str]:
    path, _, name = target.rpartition(":")
    is_name = all(part.isidentifier() for part in name.split(".", 1))
    return (path, name) if path and is_name and not os.path.exists(target) else (target, "")


def _python_files(folder: str) -> list[str]:
    files = files_in(folder)
    # Somebody's work may be among these, and must not go missing without a word.
    for file in files:
        if re.search(r"(?i)\.(ipynb|zip|py\.\w+)$", file):
            say(f"{file} was not checked: only .py files are")
    python = [file for file in files if file.lower().endswith(".py")]
    if not python:
        say(f"{folder} has no .py files")
    return python


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,5}\.?[0-9]+", text) or not 0 < float(text) < 10**5:
        raise ArgumentTypeError(f"expected a number of seconds, such as 10, not {text!r}")
    return float(text)
