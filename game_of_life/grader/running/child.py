"""What happens in a Python submission's own process: load it, find the step, and judge it."""

import json
import os
import re
import time
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game_of_life.grader.files import files_in, is_python, is_test, text_of
from game_of_life.grader.finding.program import Subject, methods
from game_of_life.grader.finding.search import Search
from game_of_life.grader.judging.stats import judge_stats
from game_of_life.grader.judging.verdict import on_steps, on_way
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running import _blame
from game_of_life.grader.running._loading import Loader
from game_of_life.grader.running.stand_ins import kept_within, replace_surroundings
from game_of_life.grader.running.watch import WATCH, Stopped, describe_error, describe_hang
from game_of_life.system.processes import cap_memory


def main(request_text: str, entry: str, answer: str) -> None:
    fields = json.loads(request_text)
    request = Request(**fields | {"size": fields["size"] and tuple(fields["size"])})
    leave, folder = os._exit, Path.cwd()
    cap_memory()
    WATCH.start(str(folder))
    replace_surroundings(answers_questions=request.style != "strict")
    check = _Check(request, folder, Path(answer))
    with kept_within(str(Path(answer).parent)):
        result = check.result(entry)
        check.leave_word(result, result)
    leave(0)  # Without waiting for any thread that the student started.


class _Check:
    def __init__(self, request: Request, folder: Path, answer: Path) -> None:
        self._request, self._folder, self._answer = request, folder, answer
        self._loader = Loader(folder, request.seconds)
        self._deadline = time.monotonic() + request.seconds

    def leave_word(self, if_stuck: Result, if_ended: Result) -> None:
        """Code can crash or hang inside C, where we cannot step in. So we say beforehand."""
        record = {"if stuck": asdict(if_stuck), "if ended": asdict(if_ended)}
        self._answer.write_text(json.dumps(record), "utf-8")

    def result(self, entry: str) -> Result:
        loader = self._loader
        for path in [self._folder / entry] if entry else _programs_in(self._folder):
            if time.monotonic() < self._deadline:
                loader.run(path)
        result = self._judge()
        if not result.file and len(files := [*loader.trees, *loader.unreadable]) == 1:
            result = replace(result, file=files[0])
        return self._with_remarks(result) if result.name else result

    def _judge(self) -> Result:
        search, name = Search(self._loader.program, self._request), self._request.name
        search.on_subject = lambda subject: self._before_calling(subject, search)
        named = self._look_up(name)
        if isinstance(named, type) and (name == "Stats" or hasattr(named, "record")):
            return self._judge_stats(name, named)
        subjects = self._subjects(name) if name else self._loader.program.subjects()
        if steps := search.steps(subjects):
            subject, result = on_steps(steps, search)
            is_unused = subject.short_name not in search.program.mentioned
            if is_unused and self._loader.has_played and not name:
                result = _with_unused_step(result)
            return replace(result, file=subject.file)
        stats = self._look_up("Stats")
        if not name and isinstance(stats, type) and hasattr(stats, "record"):
            return self._judge_stats("Stats", stats)
        return self._without_a_step(subjects, search)

    def _look_up(self, name: str) -> Any:
        for module in self._loader.program.modules.values():
            if name in vars(module):
                return vars(module)[name]
        return None

    def _subjects(self, name: str) -> list[Subject]:
        """List what a name of the teacher's stands for."""
        first, _, method = name.partition(".")
        found = self._look_up(first)
        if isinstance(found, type):
            return [each for each in methods(first, found) if method in ("", each.short_name)]
        function = getattr(found, method, None) if method else found
        return [Subject(name, function)] if callable(function) else []

    def _before_calling(self, subject: Subject, search: Search) -> None:
        name = subject.name
        stuck = ended = Result("unchecked", f"Trying {name} ended the check. Write FILE:name.")
        # Later on, our own searching could be what uses up the time.
        if _blame.is_meant_as_the_step(subject, search) and time.monotonic() < self._deadline:
            seconds = self._request.seconds
            stuck = Result("timeout", f"It was still running after {seconds:g} seconds.", name)
        self.leave_word(stuck, ended)

    def _judge_stats(self, name: str, kind: type) -> Result:
        try:
            with WATCH.limit(self._request.seconds):
                return judge_stats(name, kind)
        except Stopped as stop:
            return Result("timeout", describe_hang(stop, self._request.seconds), name)

    def _without_a_step(self, subjects: list[Subject], search: Search) -> Result:
        loader = self._loader
        for file in (*loader.unreadable, *loader.trees):
            if _blame.is_python_2(Path(file)):
                return _blame.python_2(file)
        for file, error in loader.unreadable.items():
            # Beside other code, a file that nothing imports may be only a stray.
            if not loader.trees or file in loader.imported:
                return _blame.unreadable(file, error)

        meant = [s for s in subjects if _blame.is_meant_as_the_step(s, search)]
        if meant and self._request.style == "strict":  # The teacher has said how to call it.
            return on_way(search.guesses.strict_way(meant[0]), self._request)
        for subject in meant:
            if result := _blame.own_fault(subject, search, loader):
                return replace(result, file=subject.file)
        return Result("unchecked", self._excuse(meant, search), nothing_found=not meant)

    def _excuse(self, meant: list[Subject], search: Search) -> str:
        """Say why we found nothing, and what the teacher can do."""
        loader, wanted = self._loader, self._request.name
        names = ", ".join(each.name for each in loader.program.subjects()[:8])
        if wanted and not meant:
            return f"It has no function named {wanted!r}{names and f'; it has {names}'}."
        if meant:
            reason = (
                f"{meant[0].name} gave back no next generation, however we gave it a board. It "
                "may use a form of board that we do not know, or lack a return."
            )
        else:
            reason = f"We found no step function{names and f' among {names}'}."
        for file in loader.unreadable:
            reason += f" We could not read {file}."
        if loader.missing:
            advice = "If the step needs it, add it and check again; otherwise read it by hand."
            return f"{reason} It imports {loader.missing[0]}, which is not installed. {advice}"
        if search.is_out_of_time:
            return f"{reason} Time ran out, so write FILE:name, give --seconds, or read it by hand."
        return f"{reason} Read it by hand."

    def _with_remarks(self, result: Result) -> Result:
        loader, warnings, notes = self._loader, list(result.warnings), list(result.notes)
        if loader.crash and result.verdict != "error":
            crash = describe_error(loader.crash)
            warnings.append(f"Run with no arguments, the program crashes at its start: {crash}.")
        for file, error in loader.unreadable.items():
            warnings.append(f"Part of it does not load. {_blame.unreadable(file, error).summary}")
        if loader.missing:
            notes.append(f"It imports {loader.missing[0]}, which is not installed here.")
        if loader.unguarded:
            notes.append(
                f"Importing it plays the game, from {loader.unguarded[0]}. Put that code under "
                '`if __name__ == "__main__":`.'
            )
        return replace(result, warnings=warnings, notes=notes)


def _with_unused_step(result: Result) -> Result:
    """The game may be played by other code, which we cannot try."""
    remark = f"The program plays without calling {result.name}."
    if result.verdict == "pass":
        return replace(result, warnings=[*result.warnings, remark])
    advice = f"To judge that function all the same, write FILE:{result.name}."
    return Result("unchecked", f"{remark} {advice}") if result.marks else result


def _programs_in(folder: Path) -> list[Path]:
    """List the files to run. Those that no other imports come first, and import the rest."""
    files = [file for file in files_in(folder) if is_python(file)]
    own = [file for file in files if not any(map(is_test, _within(folder, file)))] or files
    imports = [re.findall(r"(?m)^\s*(?:from|import) .*", text_of(file)) for file in own]
    imported = set(re.findall(r"\w+", str(imports))) | {"__init__"}
    return sorted(own, key=lambda file: (file.stem in imported, len(file.parts)))


def _within(folder: Path, file: Path) -> list[Path]:
    return [Path(part) for part in file.relative_to(folder).parts]
