"""Try the plans, until a function behaves like a step.

We call each function with a random board, using one plan after another. A function behaves like a
step if its answer is the next generation of that board, or is nearly that.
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
from game_of_life.grader.guessing._plans import Caller, CallPlan
from game_of_life.grader.guessing._program import Program
from game_of_life.grader.judging.boards import LARGE
from game_of_life.grader.results import Request
from game_of_life.grader.running.functions import Calls, Candidate, recording_calls
from game_of_life.grader.running.watch import Limit, Stopped

_FIRST_LOOK: Final = 12  # At first we try only the plans with this rank or better.


class Search:
    def __init__(self, program: Program, request: Request) -> None:
        self.program = program
        self.request = request
        self.guesses = Guesses(program, request)
        self.failures: dict[Candidate, list[Attempt]] = {}  # The attempts that found no step.
        self.lost_answer: Attempt | None = None  # A caller that dropped its helper's answer.
        self.before_trying: Callable[[Candidate], None] = lambda _: None
        self.limit = Limit(request.seconds)
        self._seconds_for_a_call = max(request.seconds / 10, 0.5)
        self._found: dict[Candidate, Attempt] = {}
        self._helpers: set[CodeType] = set()  # The functions that the steps call.
        self._never_end: set[Candidate] = set()

    def steps(self, candidates: list[Candidate]) -> list[Attempt]:
        """Return an Attempt for each step, but not for a function that is part of another step."""
        likely = sorted(filter(self._is_likely, candidates), key=self._order) or candidates
        unlikely = [candidate for candidate in candidates if candidate not in likely]
        for group, max_rank in ((likely, _FIRST_LOOK), (likely, MAX_RANK), (unlikely, _FIRST_LOOK)):
            for candidate in group:
                if candidate not in self._found and candidate.code not in self._helpers:
                    self._try(candidate, max_rank)
            if self._known_plan():
                break
        return self._with_their_callers(candidates)

    def _is_likely(self, candidate: Candidate) -> bool:
        return is_named_as_a_step(candidate) or self.guesses.clues(candidate).mentions_three

    def _order(self, candidate: Candidate) -> tuple[bool, bool, int]:
        name = candidate.short_name
        return not is_named_as_a_step(candidate), name in self.program.called_before, len(name)

    def _known_plan(self) -> CallPlan | None:
        for attempt in self._found.values():
            if attempt.score.likeness > Likeness.ANOTHER_RULE:
                return attempt.plan
        return None

    def _try(self, candidate: Candidate, max_rank: int) -> None:
        if candidate in self._never_end or self.limit.is_out_of_time:
            return
        self.before_trying(candidate)
        if best := self._best_attempt(candidate, max_rank):
            self._found[candidate] = best
            if best.score.is_sure:
                self._helpers |= self._called_by(best.plan) - {candidate.code}

    def _best_attempt(self, candidate: Candidate, max_rank: int) -> Attempt | None:
        known = self._known_plan()
        plans = self.guesses.plans(candidate, self._may_want_an_array(candidate), known)
        seconds = self._seconds_for_a_call / 4 if known else self._seconds_for_a_call
        self.failures[candidate] = []
        best: Attempt | None = None
        too_slow: set[Form] = set()
        for rank, plan in plans:
            if self.limit.is_out_of_time or (best.score == PERFECT if best else rank > max_rank):
                break
            if plan.form in too_slow or not self._is_worth_trying(plan, best):
                continue
            attempt = self._attempt(plan, seconds)
            if attempt.score.likeness:
                best = attempt if not best or attempt.score > best.score else best
                continue
            self.failures[candidate].append(attempt)
            if isinstance(attempt.error, Stopped | MemoryError | RecursionError):
                too_slow.add(plan.form)  # Each further try would take as long.
                if is_small(plan) and not best:
                    self._never_end.add(candidate)
                    break
        return best

    def _attempt(self, plan: CallPlan, seconds: float) -> Attempt:
        is_meant = bool(self.request.name) or is_named_as_a_step(plan.candidate)
        clues = self.guesses.clues(plan.candidate)
        return Experiment(plan, self.program, self.request, clues, is_meant).run(seconds)

    def _may_want_an_array(self, candidate: Candidate) -> bool:
        """Return True if the code tried to use our list as if it were a NumPy array."""
        for attempt in self.failures.get(candidate, ()):
            is_refused = isinstance(attempt.error, AttributeError | TypeError)
            if is_refused and attempt.plan.form.style == "int":
                return True
        return False

    def _is_worth_trying(self, plan: CallPlan, best: Attempt | None) -> bool:
        if plan.first and any(attempt.replaces_board for attempt in self._found.values()):
            return False  # We have found a complete step, so do not look for two halves.
        if best is None:
            return True
        form, best_form = plan.form, best.plan.form
        if plan.flag and not best.plan.flag:
            return False
        changes_to_an_array = form.container == "array" and best_form.container != "array"
        if changes_to_an_array and not self.program.uses_numpy:
            return False  # An array would hide a list's own faults, such as a shallow copy().
        if best.score.likeness == Likeness.ANOTHER_RULE:
            return True
        # When we know the symbols or the size, we do not need to try others.
        if (form.dead, form.alive) != (best_form.dead, best_form.alive):
            return False
        return best.score.likeness < Likeness.LIFE or plan.size in (None, best.plan.size)

    def _called_by(self, plan: CallPlan) -> set[CodeType]:
        calls: Calls = {}
        caller = Caller(plan, self.program)
        with suppress(*FAILURES), self.program.watch.limit(self.request.seconds):
            roots = caller.set_up(soups_for(plan)[0])
            with recording_calls(calls, self.program.watch):
                caller.call(roots)
        return set(calls)

    def _with_their_callers(self, candidates: list[Candidate]) -> list[Attempt]:
        """If a step calls a correct helper but loses its answer, judge the step, not the helper."""
        steps = []
        for helper in self._found.values():
            caller = self._faulty_caller(helper, candidates)
            if caller is None:
                steps.append(helper)
            elif caller.seen:
                self.lost_answer = caller
                return []
            else:
                steps.append(caller)
        return steps

    def _faulty_caller(self, helper: Attempt, candidates: list[Candidate]) -> Attempt | None:
        for candidate in candidates:
            is_done = candidate in self._found or candidate in self._never_end
            may_call_it = helper.plan.candidate.short_name in self.guesses.clues(candidate).names
            is_used = candidate.short_name in self.program.results_used
            if is_done or not may_call_it or not (is_used or is_named_as_a_step(candidate)):
                continue
            for rank, plan in self.guesses.plans(candidate, False, helper.plan):
                if rank > _FIRST_LOOK or (plan.form, plan.size) != (
                    helper.plan.form,
                    helper.plan.size,
                ):
                    continue
                if lost := loses_the_answer(plan, helper, self.program, self._seconds_for_a_call):
                    return lost
        return None


def is_small(plan: CallPlan) -> bool:
    """Return True if the plan's boards are so small that any step should be quick."""
    return max(plan.size or LARGE) <= max(LARGE)
