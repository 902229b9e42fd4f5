"""Quotes, `~` and wildcards: a Unix shell handles them, but Windows leaves them to the program."""

import glob
import os
import re
import shlex
import sys


def expand_path(word: str) -> str:
    """Return a path as a Unix shell would have passed it: with no `~` and no single quotes."""
    if os.path.lexists(word):
        return word
    # PowerShell passes '.\Period 3\' as ".\Period 3\", in which \" is not a closing quote.
    folder, quote, _ = word.partition('"')
    if quote and " " in folder and os.path.isdir(folder):
        raise ValueError(
            f"the name {folder} was joined to the rest of the line, as happens in PowerShell after "
            "Tab; remove its last \\"
        )
    if len(word) > 2 and word[0] == word[-1] == "'":
        word = word[1:-1]
    return os.path.expanduser(word)


def expand_wildcards(word: str) -> list[str]:
    """List the files that a word's `*` and `?` match. If there are none, return the word."""
    word = expand_path(word)
    if os.path.lexists(word) or not re.search(r"[*?]", word) or re.search("[\n\0]", word):
        return [word]
    # What follows the path in `class/*.py:step` is kept after each file's name.
    path = re.sub(r":[\w.]+$", "", word)
    name = word[len(path) :]
    found = glob.glob(path.replace("[", "[[]"))  # A bracket is likelier to be part of a name.
    return [each + name for each in sorted(found)] or [word]


def quote_program(program: str) -> tuple[str, str]:
    """Return a program's path as the start of a command, and any advice that must go with it."""
    if sys.platform != "win32":
        return shlex.quote(program), ""
    if re.fullmatch(r"[\w:\\/.~-]+", program):
        return program, ""
    # To PowerShell, a line that starts with a quote is a string and no command.
    return f'& "{program}"', " (cmd.exe needs no & at the start)"
