"""Try the guesses, until a function acts as a step.

Each function is called with a soup, in one likely way after another. It acts as a step if what
comes back follows from that soup as Life does, or nearly so. Nothing else counts as evidence.
"""

from collections.abc import Callable
from contextlib import suppress
from types import CodeType
from typing import Final

from game_of_life.grader.guessing._attempts import FAILURES, PERFECT, Attempt, Experiment, soups_for
from game_of_life.grader.guessing._callers import loses_the_answer
from game_of_life.grader.guessing._clues import is_named_as_a_step
from game_of_life.grader.guessing._forms import Form
from game_of_life.grader.guessing._guesses import MAX_RANK, Guesses
from game_of_life.grader.guessing._likeness import Likeness
from game_of_life.grader.guessing._program import Program, Subject
from game_of_life.grader.guessing._ways import Caller, Way
from game_of_life.grader.judging.boards import LARGE
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import Limit, Stopped, on_each

_FIRST_LOOK: Final = 12  # How far down the ranks it goes.


class Search:
    def __init__(self, program: Program, request: Request) -> None:
        self.program = program
        self.request = request
        self.guesses = Guesses(program, request)
        self.failures: dict[Subject, list[Attempt]] = {}  # The ways that were no step.
        self.lost_answer: Attempt | None = None  # A caller that dropped its helper's answer.
        self.on_subject: Callable[[Subject], None] = lambda _: None
        self.limit = Limit(request.seconds)
        self._seconds_for_a_call = max(request.seconds / 10, 0.5)
        self._found: dict[Subject, Attempt] = {}
        self._helpers: set[CodeType] = set()  # What the steps that are found call.
        self._endless: set[Subject] = set()

    def steps(self, subjects: list[Subject]) -> list[Attempt]:
        """Return those that act as a step, leaving out any that is only a part of another."""
        likely = sorted(filter(self._is_likely, subjects), key=self._order) or subjects
        unlikely = [subject for subject in subjects if subject not in likely]
        for group, max_rank in ((likely, _FIRST_LOOK), (likely, MAX_RANK), (unlikely, _FIRST_LOOK)):
            for subject in group:
                if subject not in self._found and subject.code not in self._helpers:
                    self._try(subject, max_rank)
            if self._known_way():
                break
        return self._with_their_callers(subjects)

    def _is_likely(self, subject: Subject) -> bool:
        return is_named_as_a_step(subject) or self.guesses.clues(subject).mentions_three

    def _order(self, subject: Subject) -> tuple[bool, bool, int]:
        name = subject.short_name
        return not is_named_as_a_step(subject), name in self.program.called_before, len(name)

    def _known_way(self) -> Way | None:
        for attempt in self._found.values():
            if attempt.fit.likeness > Likeness.ANOTHER_RULE:
                return attempt.way
        return None

    def _try(self, subject: Subject, max_rank: int) -> None:
        if subject in self._endless or self.limit.is_out_of_time:
            return
        self.on_subject(subject)
        if best := self._best_attempt(subject, max_rank):
            self._found[subject] = best
            if best.fit.is_sure:
                self._helpers |= self._called_by(best.way) - {subject.code}

    def _best_attempt(self, subject: Subject, max_rank: int) -> Attempt | None:
        known = self._known_way()
        ways = self.guesses.ways(subject, self._may_want_an_array(subject), known)
        seconds = self._seconds_for_a_call / 4 if known else self._seconds_for_a_call
        self.failures[subject] = []
        best: Attempt | None = None
        too_slow: set[Form] = set()
        for rank, way in ways:
            if self.limit.is_out_of_time or (best.fit == PERFECT if best else rank > max_rank):
                break
            if way.form in too_slow or not self._is_worth_trying(way, best):
                continue
            attempt = self._attempt(way, seconds)
            if attempt.fit.likeness:
                best = attempt if not best or attempt.fit > best.fit else best
                continue
            self.failures[subject].append(attempt)
            if isinstance(attempt.error, Stopped | MemoryError | RecursionError):
                too_slow.add(way.form)  # Each further try would take as long.
                if is_small(way) and not best:
                    self._endless.add(subject)
                    break
        return best

    def _attempt(self, way: Way, seconds: float) -> Attempt:
        is_meant = bool(self.request.name) or is_named_as_a_step(way.subject)
        clues = self.guesses.clues(way.subject)
        return Experiment(way, self.program, self.request, clues, is_meant).run(seconds)

    def _may_want_an_array(self, subject: Subject) -> bool:
        """An array is a last resort, for code that asked of a list what only an array can do."""
        for attempt in self.failures.get(subject, ()):
            is_refused = isinstance(attempt.error, AttributeError | TypeError)
            if is_refused and attempt.way.form.style == "int":
                return True
        return False

    def _is_worth_trying(self, way: Way, best: Attempt | None) -> bool:
        if way.first and any(attempt.replaces_board for attempt in self._found.values()):
            return False  # A step that is whole needs no second half.
        if best is None:
            return True
        form, best_form = way.form, best.way.form
        if way.switch and not best.way.switch:
            return False
        if form.container == "array" != best_form.container and not self.program.uses_numpy:
            return False  # An array would hide a list's own faults, such as a shallow copy().
        if best.fit.likeness == Likeness.ANOTHER_RULE:
            return True
        # Once the symbols are known there is no need to try others, and likewise the size.
        if (form.dead, form.alive) != (best_form.dead, best_form.alive):
            return False
        return best.fit.likeness < Likeness.LIFE or way.size in (None, best.way.size)

    def _called_by(self, way: Way) -> set[CodeType]:
        called: set[CodeType] = set()
        caller = Caller(way, self.program)
        with suppress(*FAILURES), self.program.watch.limit(self.request.seconds):
            roots = caller.set_up(soups_for(way)[0])
            with on_each("call", lambda frame, _: called.add(frame.f_code)):
                caller.call(roots)
        return called

    def _with_their_callers(self, subjects: list[Subject]) -> list[Attempt]:
        """A helper must not pass for a step that calls it, and then loses its answer."""
        steps = []
        for helper in self._found.values():
            caller = self._faulty_caller(helper, subjects)
            if caller is None:
                steps.append(helper)
            elif caller.seen:
                self.lost_answer = caller
                return []
            else:
                steps.append(caller)
        return steps

    def _faulty_caller(self, helper: Attempt, subjects: list[Subject]) -> Attempt | None:
        for subject in subjects:
            is_done = subject in self._found or subject in self._endless
            may_call_it = helper.way.subject.short_name in self.guesses.clues(subject).names
            is_used = subject.short_name in self.program.results_used
            if is_done or not may_call_it or not (is_used or is_named_as_a_step(subject)):
                continue
            for rank, way in self.guesses.ways(subject, False, helper.way):
                if rank > _FIRST_LOOK or (way.form, way.size) != (helper.way.form, helper.way.size):
                    continue
                if lost := loses_the_answer(way, helper, self.program, self._seconds_for_a_call):
                    return lost
        return None


def is_small(way: Way) -> bool:
    """Say whether a way's boards are so small that no step could need long for one."""
    return max(way.size or LARGE) <= max(LARGE)
