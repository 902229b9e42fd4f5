"""What runs in a Python student's own process."""

import json
import os
from dataclasses import asdict, replace
from pathlib import Path

from game_of_life.grader.choosing import grade_program
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.stand_ins import kept_within, replace_surroundings
from game_of_life.grader.running.syntax import describe_unreadable
from game_of_life.grader.running.watch import Watch
from game_of_life.system.processes import cap_memory


def main(request_text: str, entry: str, result_path: str) -> None:
    fields = json.loads(request_text)
    request = Request(**fields | {"size": fields["size"] and tuple(fields["size"])})
    scratch = os.path.dirname(result_path)
    real_exit = os._exit
    cap_memory()
    watch = Watch(os.getcwd())
    watch.start(scratch)
    replace_surroundings(watch)
    loader = Loader(watch, request.seconds)

    def write_results(if_stuck: Result, if_ended: Result) -> None:
        """Code can hang or crash inside C, where we cannot step in. So we say beforehand."""
        record = {"if stuck": asdict(if_stuck), "if ended": asdict(if_ended)}
        Path(result_path).write_text(json.dumps(record), "utf-8")

    def announce(name: str, is_the_step: bool) -> None:
        summary = f"Trying {name or 'it'} ended the check. Run it by hand."
        unknown = Result("unchecked", summary, guessed=True)
        write_results(
            replace(timeout, name=name, guessed=True) if is_the_step else unknown, unknown
        )

    timeout = Result("timeout", f"It was still running after {request.seconds:g} seconds.")
    write_results(timeout, Result("error", "It crashed Python itself, or ended it."))
    with kept_within(scratch):
        try:
            result = _with_remarks(grade_program(loader, entry, request, announce), loader)
        except Exception as error:  # A step's own errors are caught sooner, so this may be ours.
            cause = watch.describe_error(error)
            result = Result("unchecked", f"The check itself failed with {cause}. Run it by hand.")
        write_results(result, result)
    real_exit(0)  # Without waiting for any thread that the student started.


def _with_remarks(result: Result, loader: Loader) -> Result:
    """Add what was seen while loading. The verdict is on the step alone."""
    files = [*loader.trees, *loader.unreadable]
    if not result.file and len(files) == 1:
        result = replace(result, file=files[0])
    if not result.name:
        return result

    warnings, notes = list(result.warnings), list(result.notes)
    if loader.crash and result.verdict != "error":
        crash = loader.watch.describe_error(loader.crash)
        warnings.append(f"Run with no arguments, the program crashes at its start: {crash}.")
    for file, error in loader.unreadable.items():
        warnings.append(f"Part of it does not load. {describe_unreadable(file, error).summary}")
    if loader.imports.missing:
        notes.append(f"It imports {loader.imports.missing[0]}, which is not installed here.")
    if loader.unguarded:
        notes.append(
            f"Importing it plays the game, from {loader.unguarded[0]}. Put that code under "
            '`if __name__ == "__main__":`.'
        )
    return replace(result, warnings=warnings, notes=notes)
