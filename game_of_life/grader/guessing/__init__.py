"""Find the step in a program of unknown shape, by what its functions do.

This is frozen. It serves as a first look at work that had no stated interface, and it changes
only to withdraw a false claim. Each of its guesses has a program in the tests that needs it.

`_clues` reads a function's code. `_guesses` turns the clues into `_ways` to call it, with
`_arguments` and a board in one of the `_forms`. `_attempts` tries one way, and `_search` finds
each function's best. That becomes a `_step` for the judge, or else `_no_step` says what we saw.
"""

from game_of_life.grader.guessing._guesser import Guesser

__all__ = ["Guesser"]
