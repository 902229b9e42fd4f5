"""Stage 3: find the step by what it does.

`clues` reads a function's code, `_guesses` turns the clues into `ways` to call it with a board
in one of the `forms`, and `search` tries them.
"""
