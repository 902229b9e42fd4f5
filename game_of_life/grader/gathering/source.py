"""Read a few facts from the text of a Python file.

These functions use regular expressions and not `ast`, because they must also work on a file
that has a syntax error.
"""

import re
from typing import Final

from game_of_life.grader.results import Definition

_STRING_OR_COMMENT: Final = re.compile(r"""(?s)("{3}|'{3}).*?\1|"[^"\n]*"?|'[^'\n]*'?|#[^\n]*""")
_IMPORT: Final = re.compile(
    r"""
    (?: ^ | [;:] ) [ \t]*
    (?: from [ \t]+ (?P<package> [\w.]+ ) [ \t]+ )?
    import \b [ \t]* (?P<names> \( [^()]* \) | [^\n;#"]* )
    """,
    re.VERBOSE | re.MULTILINE,
)


def without_strings(code: str) -> str:
    """Replace each string and comment with "", so that we do not take their words for code."""
    return _STRING_OR_COMMENT.sub('""', code)


def imports_in(code: str) -> list[str]:
    """List what the code imports, with a dot between a package and each name from it.

    >>> imports_in("import os.path, numpy as np; from life import Game, step")
    ['os.path', 'numpy', 'life.Game', 'life.step']
    """
    imports = []
    for match in _IMPORT.finditer(code):
        prefix = f"{match['package']}." if match["package"] else ""
        for name in re.findall(r"([\w.*]+)(?:\s+as\s+\w+)?", match["names"]):
            imports.append(prefix + name)
    return imports


def names_taken_from(module: str, code: str) -> set[str]:
    """Return the names that the code uses from a module, if it imports that module.

    >>> sorted(names_taken_from("life", "import life as lf; from life import Game; lf.step()"))
    ['Game', 'step']
    """
    escaped = re.escape(module)
    other_names = re.findall(rf"\b{escaped}\s+as\s+(\w+)", code)  # import life as lf
    other_names += re.findall(rf"(?m)(\w+) *= *{escaped}(?:$|;)", code)  # lf = life
    ways_to_write_it = "|".join([escaped, *other_names])

    taken: set[str] = set()
    for name in imports_in(code):
        package, *parts = name.lstrip(".").split(".")
        if package == module:
            taken.update(parts or re.findall(rf"\b(?:{ways_to_write_it})\.(\w+)", code))
    return taken


def package_of(name: str) -> str:
    """Return the first part of a name such as `os.path`."""
    return name.partition(".")[0]


def defines(code: str, name: str) -> bool:
    """Return True if a line at the top level defines a function, class or variable of this name."""
    definition = rf"""(?mx)
        ^( (def|class) \s+ {name} \b
         | {name} \s* (:.*)? =
         | from \s .* \b as \s+ {name} \b
        )"""
    return bool(re.search(definition, without_strings(code)))


def definitions_in(code: str) -> list[Definition]:
    """List the functions and classes at the top level.

    >>> definitions_in("def step(board: dict[Cell, bool], wrap=False): pass")
    [Definition(name='step', is_class=False, takes_one_argument=True)]
    """
    definitions = []
    headings = re.findall(r"(?m)^(def|class) +(\w+) *\(?([^)\n]*)", without_strings(code))
    for keyword, name, parameters in headings:
        parameters = re.sub(r"\[.*\]", "", parameters)  # A type hint may have commas in it.
        needed = [each for each in parameters.split(",") if each.strip() and "=" not in each]
        definitions.append(Definition(name, keyword == "class", len(needed) == 1))
    return definitions
