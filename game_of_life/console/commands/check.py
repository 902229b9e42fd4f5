"""The `check` command."""

import os
import sys
import traceback
from argparse import ArgumentParser, Namespace
from types import ModuleType

from game_of_life.lessons.check import Step, check_step


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="FILE:FUNCTION", help="such as mine.py:step; this runs the file")
    add("--wrap", action="store_true", help="expect edges that wrap, not dead ones")


def main(options: Namespace) -> int:
    path, _, name = options.target.rpartition(":")
    if not path or not name.isidentifier():
        options.usage_error(f"expected FILE:FUNCTION, such as mine.py:step, not {options.target!r}")
    step = _function_in(path, name)
    try:
        check_step(step, wrap=options.wrap)
    except AssertionError as report:
        print(report)
        return 1
    print(f"{name} passed on every board, with {'wrapped' if options.wrap else 'dead'} edges.")
    return 0


def _function_in(path: str, name: str) -> Step:
    """Run a file as an import would, so that its `__main__` block stays idle."""
    with open(path, "rb") as file:
        source = file.read()
    module = sys.modules["student"] = ModuleType("student")
    module.__file__ = path
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except SyntaxError as error:
        raise ValueError(f"{error.filename or path}, line {error.lineno}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        lines = [
            at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path
        ]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise ValueError(f"{place}: running the file raised {error!r}") from None

    step: Step | None = getattr(module, name, None)
    if not callable(step):
        raise ValueError(f"{path} has no function named {name!r}")
    return step
