"""A file of tests for each of the six classes. Run them with `pytest tests/port`.

Each test sets up a small case, does one thing, and compares the result with an answer that can be
worked out on paper. Its name says what it shows.
"""


def public_names(thing):
    return {name for name in dir(thing) if not name.startswith("_")}
