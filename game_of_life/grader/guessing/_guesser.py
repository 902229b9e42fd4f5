"""What the rest of the grader asks of the guesser."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self

from game_of_life.grader.guessing._no_step import (
    certain_fault,
    describe_no_step,
    is_meant_as_the_step,
)
from game_of_life.grader.guessing._program import Program, Subject, code_of
from game_of_life.grader.guessing._search import Search
from game_of_life.grader.guessing._step import GuessedStep
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.python import PythonStep
from game_of_life.grader.stated.strict import StrictStep


class Guesser:
    def __init__(self, search: Search, subjects: list[Subject]) -> None:
        self._search = search
        self._program = search.program
        self._request = search.request
        self._subjects = subjects
        self._subject_of: dict[PythonStep, Subject] = {}

    @classmethod
    def of_program(
        cls, loader: Loader, request: Request, announce: Callable[[str, bool], None]
    ) -> Self:
        program = Program(loader.watch, loader.modules, loader)
        search = Search(program, request)
        search.on_subject = lambda subject: announce(
            subject.name, is_meant_as_the_step(subject, search)
        )
        return cls(search, program.named(request.name) if request.name else program.subjects())

    @classmethod
    @contextmanager
    def of_function(
        cls, function: Callable[..., Any], request: Request, watch: Watch
    ) -> Iterator[Self]:
        """Guess at one function in the user's own process. Afterwards its module is as it was."""
        module = sys.modules.get(getattr(function, "__module__", ""))
        program = Program(watch, {"its module": module} if module and code_of(function) else {})
        try:
            yield cls(Search(program, request), [Subject(request.name, function)])
        finally:
            program.restore()

    def steps(self) -> list[PythonStep]:
        """Propose each function that acts as a step."""
        found = self._search.steps(self._subjects)
        if self._request.style != "strict":
            for attempt in found:
                step = GuessedStep(attempt, self._program, self._request)
                self._subject_of[step] = attempt.way.subject
            return list(self._subject_of)

        # The teacher has said how to call it, so only which function it is was guessed.
        self._program.restore()
        for subject in [attempt.way.subject for attempt in found] or self._meant()[:1]:
            strict = StrictStep(
                *subject, self._request, self._program.watch, self._program.doubtful
            )
            self._subject_of[strict] = subject
        return list(self._subject_of)

    def _meant(self) -> list[Subject]:
        return [each for each in self._subjects if is_meant_as_the_step(each, self._search)]

    def what_it_saw(self) -> Result:
        """Explain why there was no step to propose."""
        meant = self._meant()
        return certain_fault(meant, self._search) or describe_no_step(meant, self._search)

    def choose(self, results: dict[PythonStep, Result]) -> Result:
        """Pick the result that speaks for the program. If steps disagree, go by the one it uses."""
        steps = [step for step in results if results[step].verdict != "unchecked"] or list(results)
        # What another step calls is a part of that one, and no rival to it.
        parts = set()
        for step in steps:
            parts |= set(step.called) - {self._subject_of[step].code}
        rivals = [step for step in steps if self._subject_of[step].code not in parts] or steps
        if _agree(rivals, results):
            return self._unless_unused(rivals[0], results[rivals[0]])

        used = [step for step in rivals if self._program.mentions(self._subject_of[step])] or rivals
        used = [step for step in used if self._program.has_called(self._subject_of[step])] or used
        has_many_files = len({step.file for step in rivals}) > 1
        names = {
            step: f"{step.file}:{step.name}" if has_many_files else step.name for step in rivals
        }
        verdicts = ", ".join(f"{names[step]} ({results[step].verdict})" for step in rivals[:5])
        if not _agree(used, results):
            summary = f"Its steps disagree: {verdicts}. To choose one, write FILE:name."
            return Result("unchecked", summary)
        result = results[used[0]]
        warning = f"Its steps disagree: {verdicts}. The program uses {names[used[0]]}."
        return replace(result, warnings=[warning, *result.warnings])

    def _unless_unused(self, step: PythonStep, result: Result) -> Result:
        """The game may be played by other code, which we cannot try."""
        subject, loader = self._subject_of[step], self._program.loader
        if self._request.name or not loader or self._program.mentions(subject):
            return result
        remark = f"The program plays without calling {step.name}."
        if result.verdict == "pass" and loader.has_played:
            return replace(result, warnings=[*result.warnings, remark])
        is_spare_method = subject.owner and loader.first_calls
        if result.verdict != "pass" and result.marks and (loader.has_played or is_spare_method):
            advice = f"To judge that function all the same, write FILE:{step.name}."
            return Result("unchecked", f"{remark} {advice}", file=result.file)
        return result


def _agree(steps: list[PythonStep], results: dict[PythonStep, Result]) -> bool:
    return len({results[step].verdict == "pass" for step in steps}) == 1
