"""Read the teacher's adapter, and find the student's files that it imports."""

import ast
import re
import sys
from pathlib import Path
from symtable import symtable
from typing import Final

from game_of_life.grader.blame import CannotTellError
from game_of_life.grader.gathering.files import files_in, is_python, text_of
from game_of_life.grader.gathering.source import (
    defines,
    imports_in,
    names_taken_from,
    package_of,
    without_strings,
)
from game_of_life.grader.running.loading import Loader

_IMPORT_CALL: Final = re.compile(r"[\w.]*(?:import_module|__import__)\((?:name=)?'([\w.]+)'\)")


def check_adapter(path: str) -> None:
    """Raise ValueError if the adapter cannot work for any student."""
    try:
        tree = ast.parse(Path(path).read_bytes(), path)
        compile(tree, path, "exec")
    except SyntaxError as error:
        place = f"{path}, line {error.lineno or 1}"
        advice = "" if is_python(Path(path)) else "; for another language, give --run too"
        raise ValueError(f"the adapter is not Python: {place}: {error.msg}{advice}") from None

    top_level_names = symtable(ast.unparse(tree), path, "exec").get_identifiers()
    if "step" not in top_level_names:
        raise ValueError(f"the adapter {path} has no function step(board)")
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "step":
            code = without_strings(ast.unparse(statement))
            if not re.search(r"\breturn .", code):
                raise ValueError(f"the step in {path} should return the next generation")


def plain_code(adapter: ast.Module) -> str:
    """Return the adapter's code without strings, and with an `import` for each import_module()."""
    code = ast.unparse(adapter)
    # The name may also reach import_module() through a variable.
    names = _IMPORT_CALL.findall(code) + re.findall("'(student)'", code)
    imports = [f"import {name}" for name in names]
    return without_strings("\n".join([*imports, _IMPORT_CALL.sub(r"\1", code)]))


def modules_imported_by(adapter_code: str) -> list[str]:
    """List the modules that an adapter imports, without those of the standard library."""
    names = set(map(package_of, imports_in(adapter_code)))
    return sorted(names - sys.stdlib_module_names - {""})


def make_modules_importable(adapter_code: str, loader: Loader, entry: str) -> None:
    """Let the adapter import the student's modules, whichever folder they are in."""
    if (loader.folder / "__init__.py").exists():
        sys.path.append(str(loader.folder.parent))
    loader.imports.add_folder(loader.folder)

    for name in modules_imported_by(adapter_code):
        paths = _paths_called(name, loader.folder)
        if name == "student":
            paths = [loader.folder / entry] if entry else _main_file(adapter_code, loader, paths)
        if len(paths) > 1:
            files = ", ".join(str(path.relative_to(loader.folder)) for path in paths[:5])
            raise CannotTellError(
                f"We could not tell which of these files to test: {files}.",
                f"The adapter's `import {name}` could mean any of them. Open this student's "
                "work, save the right file somewhere, and run `check` on that file.",
            )
        for path in paths:
            loader.imports.add_folder(path.parent)
            if path.is_file():
                loader.imports.add_file(name, path)


def _main_file(adapter_code: str, loader: Loader, called_student: list[Path]) -> list[Path]:
    """Find the file that `import student` means. If we cannot tell, return several files."""
    programs = loader.programs()
    names = names_taken_from("student", adapter_code) - {"*", "__file__", "__name__"}
    with_those_names = []
    for file in programs:
        code = text_of(file)
        if all(defines(code, name) for name in names):
            with_those_names.append(file)
    if len(with_those_names) == 1:
        return with_those_names
    return called_student or with_those_names or programs


def _paths_called(name: str, folder: Path) -> list[Path]:
    """List the packages, files and notebooks with this name that are nearest the top."""
    paths = []
    for file in filter(is_python, files_in(folder)):
        if file.name == "__init__.py" and file.parent.name == name:
            paths.append(file.parent)
        elif file.stem == name:
            paths.append(file)

    def distance(path: Path) -> tuple[int, bool, bool]:
        """At the same depth, a package comes first, then a .py file, and then a notebook."""
        return len(path.parts), path.is_file(), path.suffix != ".py"

    return [path for path in paths if distance(path) == min(map(distance, paths))]
