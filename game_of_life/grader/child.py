"""This runs in a separate process for each student who handed in Python."""

import json
import os
from dataclasses import asdict, replace
from pathlib import Path

from game_of_life.grader.blame import CannotTellError, check_blame, result_of
from game_of_life.grader.choosing import grade_program
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.stand_ins import guarding_against_accidents, replace_surroundings
from game_of_life.grader.running.watch import Watch
from game_of_life.system.processes import cap_memory


def main(request_text: str, entry: str, result_path: str) -> None:
    fields = json.loads(request_text)
    if fields["size"]:
        fields["size"] = tuple(fields["size"])  # JSON has turned it into a list.
    request = Request(**fields)
    scratch = os.path.dirname(result_path)
    real_exit = os._exit
    cap_memory()
    watch = Watch(os.getcwd())
    watch.start(scratch)
    replace_surroundings(watch)
    loader = Loader(watch, request.seconds)
    timeout = Result("timeout", f"It was still running after {request.seconds:g} seconds.")

    def write_results(if_stuck: Result, if_ended: Result) -> None:
        """Code in C can hang or crash where we cannot stop it. So we write the results early."""
        record = {"if stuck": asdict(if_stuck), "if ended": asdict(if_ended)}
        Path(result_path).write_text(json.dumps(record), "utf-8")

    def before_guess(name: str, is_the_step: bool) -> None:
        unknown = CannotTellError(f"The check ended while we tried {name}.", guessed=True).result
        if_stuck = replace(timeout, name=name, guessed=True) if is_the_step else unknown
        write_results(if_stuck, unknown)

    def grade() -> Result:
        try:
            result = result_of(grade_program, loader, entry, request, before_guess)
        except Exception as error:  # We catch a step's errors earlier, so this one may be ours.
            cause = watch.describe_error(error)
            raise CannotTellError(f"The check itself failed with {cause}.") from None
        if result.verdict == "error":  # A part of the program may be missing because of us.
            result = result_of(check_blame, result, loader.refusals)
        return _with_remarks(result, loader)

    if request.is_stated:
        write_results(timeout, Result("error", "It crashed Python itself, or made Python exit."))
    else:
        before_guess("to load the program", False)
    with guarding_against_accidents(scratch, watch):
        result = result_of(grade)
        write_results(result, result)
    real_exit(0)  # This does not wait for any thread that the student started.


def _with_remarks(result: Result, loader: Loader) -> Result:
    """Add what we saw while we loaded the program. It does not change the verdict."""
    files = [*loader.trees, *loader.unreadable]
    if not result.own_file and len(files) == 1:
        result = replace(result, own_file=files[0])
    if not result.name:
        return result

    warnings = list(result.warnings)
    if loader.crash and result.verdict != "error":
        crash = loader.watch.describe_error(loader.crash)
        warnings.append(f"When it is run with no arguments, the program crashes: {crash}.")
    for problem in loader.unreadable.values():
        warnings.append(f"One of its files does not load: {problem.result.summary}")

    notes = list(result.notes)
    for library in loader.imports.missing[:1]:
        notes.append(f"It imports {library}, which is not installed on the computer that we used.")
    for event in loader.events_on_import[:1]:
        notes.append(
            f"When we imported the program, {event}. Code that should not run during an import "
            'belongs under `if __name__ == "__main__":`.'
        )
    return replace(result, warnings=warnings, notes=notes)
