"""Find the step in a program whose interface we do not know, by calling its functions.

The guesser gives a teacher a first look at a class. It gets no new guesses. We change it only to
stop it from saying something false. For each guess, the tests have a program that needs it.

`_clues`       reads a function's code for hints.
`_guesses`     turns the hints into a list of `_plans`. A plan is one way to call a function.
`_arguments`   chooses the arguments of a plan, and `_forms` chooses how it stores a board.
`_attempts`    tries one plan, and `_likeness` says how much the answers look like Life.
`_search`      finds the best plan for each function. That plan becomes a `_step` for the judge.
`_no_step`     explains what we saw, if no function behaved like a step.
"""

from game_of_life.grader.guessing._guesser import judge_by_guessing, judge_function_by_guessing

__all__ = ["judge_by_guessing", "judge_function_by_guessing"]
