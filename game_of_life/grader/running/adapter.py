"""Read the teacher's adapter, which is a Python file with a function `step(board)`."""

import ast
import re
import sys
from pathlib import Path
from symtable import symtable

from game_of_life.grader.gathering.files import is_python
from game_of_life.grader.gathering.source import (
    imports_in,
    names_taken_from,
    package_of,
    without_strings,
)


def check_adapter(path: str) -> None:
    """Raise ValueError if the adapter cannot work for any student."""
    try:
        tree = ast.parse(Path(path).read_bytes(), path)
        compile(tree, path, "exec")
    except SyntaxError as error:
        place = f"{path}, line {error.lineno or 1}"
        advice = "" if is_python(Path(path)) else "; for another language, give --run too"
        raise ValueError(f"the adapter is not Python: {place}: {error.msg}{advice}") from None

    code = ast.unparse(tree)
    if "step" not in symtable(code, path, "exec").get_identifiers():
        raise ValueError(f"the adapter {path} has no function step(board)")
    if "def step(" in code and not re.search(r"\breturn .", without_strings(code)):
        raise ValueError(f"the step in {path} should return the next generation")


class Adapter:
    """What an adapter wants from a student."""

    def __init__(self, path: str) -> None:
        code = ast.unparse(ast.parse(Path(path).read_bytes(), path))
        code = re.sub(r"[\w.]*import_module\((?:name=)?'(\w+)'\)", r"\1; import \1", code)
        self._code = without_strings(code)
        imported = set(map(package_of, imports_in(self._code)))
        self.modules = sorted(imported - sys.stdlib_module_names)

    def names_from(self, module: str) -> list[str]:
        return sorted(names_taken_from(module, self._code) - {"*"})

    def only_name_from(self, module: str) -> str | None:
        """If the adapter uses one name and no method, then that name is certainly the step."""
        names = self.names_from(module)
        if len(names) == 1 and set(re.findall(r"\.(\w+)", self._code)) <= set(names):
            return names[0]
        return None
