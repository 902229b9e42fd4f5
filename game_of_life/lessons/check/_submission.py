"""What happens in a submission's own process: load the file, find the code, and judge it."""

import faulthandler
import inspect
import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import asdict, replace
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Final

from game_of_life.display.messages import describe
from game_of_life.lessons.check._judge import judge_step
from game_of_life.lessons.check._loading import Importer
from game_of_life.lessons.check._stats import judge_stats
from game_of_life.lessons.check._styles import Subject
from game_of_life.lessons.check.results import Request, Result

_MAX_BYTES: Final = 2 * 2**30
# A step's name, in lower case and without underscores. The likelier come first.
_USUAL_NAMES: Final = (
    "step",
    "next(gen|generation|state)",
    "gameoflife|tick|evolve",
    "update|advance|iterate",
    r"\w*(next|new)\w*(gen|state|board|grid|step|iteration|world|frame)\w*",
    r"(step|update|evolve|advance)(board|grid|cells|world|state|game|gen|generation|life)",
    r"(do|one|life|game|time|run|single)(step|tick|generation)|(apply)?rules",
    "next|life|generation|generate|iteration|evolution|conway|transition",
)


def main(request_text: str, result_path: str, hang_path: str) -> None:
    request = Request(**json.loads(request_text))
    with open(result_path, "w") as result_file, open(hang_path, "w") as hang_file:
        # This works even while the student's code is stuck inside C.
        faulthandler.dump_traceback_later(request.seconds, file=hang_file, exit=True)
        with suppress(ImportError, ValueError, OSError):
            resource = import_module("resource")
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_BYTES, _MAX_BYTES))
        json.dump(asdict(_check(request)), result_file)
    os._exit(0)  # Without waiting for any thread that the student started.


def _check(request: Request) -> Result:
    path, folder = request.file, os.path.dirname(request.file)
    if not (find_spec("globals") or os.path.exists(os.path.join(folder, "globals.py"))):
        sys.modules["globals"] = import_module("game_of_life.globals")  # As in the assignment.
    if os.path.exists(os.path.join(folder, "game_of_life.py")):
        del sys.modules["game_of_life"]  # A student's own file of that name comes before us.
    importer = Importer(request.seconds / 3)
    try:
        module = importer.load(path)
    except SyntaxError as error:
        return Result(path, "error", f"{path}, line {error.lineno or 1}: {error.msg}")
    except (OSError, ValueError) as error:
        return Result(path, "error", describe(error))

    result = _judge(module, request)
    if importer.skipped:
        places = [
            f"line {line}{'' if file == path else f' of {os.path.basename(file)}'} {cause}"
            for file, line, cause in importer.skipped
        ]
        note = (
            f"Only the definitions could be loaded: {'; '.join(places[:4])}"
            f"{'; and more' if len(places) > 4 else ''}. Put the code that plays the game under "
            '`if __name__ == "__main__":`, so that importing the file does not run it.'
        )
        result = replace(result, notes=[*result.notes, note])
    return result


def _judge(module: ModuleType, request: Request) -> Result:
    everything = _contents(module)
    if request.name:
        owner_name, _, method = request.name.partition(".")
        found = getattr(module, owner_name, None)
        if inspect.isclass(found) and not method:
            if found.__name__ == "Stats" or hasattr(found, "record"):
                return judge_stats(request.name, found, request)
            subjects = _likely(_methods(owner_name, found))
        elif inspect.isclass(found):
            subjects = [each for each in _methods(owner_name, found) if each.name == request.name]
        else:
            function = getattr(found, method, None) if method else found
            subjects = [Subject(request.name, function)] if callable(function) else []
    else:
        subjects = _likely(everything)
        if not subjects and inspect.isclass(found := getattr(module, "Stats", None)):
            return judge_stats("Stats", found, request)
    if subjects:
        result = judge_step(subjects, request)
        # Name any rival for the job; or if this was no step at all, everything else.
        others = {each.name for each in (subjects if result.style else everything)} - {result.name}
        if others and not request.name:
            note = f"Not checked: {', '.join(sorted(others)[:20])}. To choose, write FILE:name."
            result = replace(result, notes=[*result.notes, note])
        return result

    wanted = f"named {request.name!r}" if request.name else "with a usual name, such as step"
    names = [each.name for each in everything if not each.name.endswith("__")]
    summary = f"{request.file} has no function {wanted}"
    if names:
        summary += f"; it has {', '.join(names[:20])}. Name one, as in {request.file}:{names[0]}"
    return Result(request.file, "error", summary, nothing_found=True)


def _contents(module: ModuleType) -> list[Subject]:
    """List the functions and methods that the student wrote, here or in a file beside this."""
    folder = os.path.dirname(os.path.abspath(module.__file__ or ""))
    subjects = []
    for name, value in list(vars(module).items()):
        home = sys.modules.get(str(getattr(value, "__module__", ""))) if callable(value) else None
        file = getattr(home, "__file__", None)
        if file and os.path.dirname(os.path.abspath(file)) == folder:
            subjects += _methods(name, value) if inspect.isclass(value) else [Subject(name, value)]
    return subjects


def _methods(class_name: str, owner: type) -> list[Subject]:
    return [
        Subject(f"{class_name}.{name}", method, owner)
        for name, method in inspect.getmembers(owner, inspect.isroutine)
        if not hasattr(object, name)
    ]


def _likely(subjects: list[Subject]) -> list[Subject]:
    """Keep those with a usual name, the likeliest first."""
    ranked = [
        subject
        for usual in _USUAL_NAMES
        for subject in subjects
        if re.fullmatch(usual, subject.name.rpartition(".")[2].replace("_", "").lower())
    ]
    return list({subject.name: subject for subject in ranked}.values())
