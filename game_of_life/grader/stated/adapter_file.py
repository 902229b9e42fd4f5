"""Read the teacher's adapter, and find the student's files that it imports."""

import ast
import sys
from pathlib import Path

from game_of_life.grader.blame import CannotTellError
from game_of_life.grader.gathering.files import files_in, is_python, text_of
from game_of_life.grader.gathering.source import defines, imports_in, package_of
from game_of_life.grader.running.loading import Loader


def check_adapter(path: str) -> None:
    """Raise ValueError if the adapter cannot work for any student."""
    try:
        tree = ast.parse(Path(path).read_bytes(), path)
        compile(tree, path, "exec")
    except SyntaxError as error:
        place = f"{path}, line {error.lineno or 1}"
        advice = "" if is_python(Path(path)) else "; for another language, give --run too"
        raise ValueError(f"the adapter is not Python: {place}: {error.msg}{advice}") from None

    for statement in tree.body:
        match statement:
            case ast.FunctionDef(name="step"):
                returns = [node for node in ast.walk(statement) if isinstance(node, ast.Return)]
                if not any(node.value for node in returns):
                    raise ValueError(f"the step in {path} should return the next generation")
                return
            case ast.Assign(targets=[ast.Name(id="step")]):
                return
            case ast.ImportFrom(names=names) if "step" in (n.asname or n.name for n in names):
                return
    raise ValueError(f"the adapter {path} has no function step(board)")


def modules_imported_by(adapter: ast.Module) -> list[str]:
    """List the modules that an adapter imports, without those of the standard library."""
    imports = imports_in(ast.unparse(adapter))
    imports += map(_module_imported_by_call, ast.walk(adapter))
    return sorted(set(map(package_of, imports)) - sys.stdlib_module_names - {""})


def _module_imported_by_call(node: ast.AST) -> str:
    """Return "life" for `importlib.import_module("life")`, and "" for most other code."""
    match node:
        case ast.Call(
            ast.Name(id=function) | ast.Attribute(attr=function), [ast.Constant(name), *_]
        ):
            if function in ("import_module", "__import__"):
                return str(name)
    return ""


def names_taken_from(module: str, adapter: ast.Module) -> list[str]:
    """List the functions, classes and variables of a module that the adapter uses."""
    names = []
    for name in imports_in(ast.unparse(adapter)):
        if name.startswith(f"{module}."):
            names.append(name.removeprefix(f"{module}."))

    ways_to_write_it = {module}
    for node in ast.walk(adapter):
        match node:
            case ast.alias(name, str(other_name)) if name == module:
                ways_to_write_it.add(other_name)
            case ast.Assign([target], value) if _module_imported_by_call(value) == module:
                ways_to_write_it.add(ast.unparse(target))
            case ast.Call() if _module_imported_by_call(node) == module:
                ways_to_write_it.add(ast.unparse(node))
    for node in ast.walk(adapter):
        match node:
            case ast.Attribute(value, name, ast.Load()) if ast.unparse(value) in ways_to_write_it:
                names.append(name)
    return [name for name in names if name[0].isalpha()]  # Leave out `*` and `__file__`.


def make_modules_importable(adapter: ast.Module, loader: Loader, entry: str) -> None:
    """Let the adapter import the student's modules, whichever folder they are in."""
    if (loader.folder / "__init__.py").exists():
        sys.path.append(str(loader.folder.parent))
    loader.imports.add_folder(loader.folder)

    for name in modules_imported_by(adapter):
        paths = _paths_called(name, loader.folder)
        if name == "student":
            paths = [loader.folder / entry] if entry else paths or _students_file(adapter, loader)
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


def _students_file(adapter: ast.Module, loader: Loader) -> list[Path]:
    """Find the file that `import student` means. If we cannot tell, return several files."""
    programs = loader.programs()
    names = names_taken_from("student", adapter)
    with_those_names = []
    for file in programs:
        code = text_of(file)
        if all(defines(code, name) for name in names):
            with_those_names.append(file)
    return with_those_names or programs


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
