"""`--adapter FILE`: the teacher's own `step(board)` calls each student's code."""

import ast
import sys
import traceback
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from game_of_life.grader.gathering.files import files_in, is_python
from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.step import WrongShapeError
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.syntax import describe_unreadable
from game_of_life.grader.running.watch import Stopped
from game_of_life.grader.stated.python import PythonStep, judge_python
from game_of_life.grader.stated.suspects import MAY_BE_A_LIBRARY

# On one of the adapter's own lines, these come of work that is not as the assignment asked.
_UNMET_EXPECTATIONS: Final = (
    *(ImportError, AttributeError, TypeError),
    *(LookupError, ValueError, AssertionError),
)
_WRONG_SHAPE: Final = "an answer of the wrong shape"


def check_adapter(path: str) -> None:
    """Raise ValueError if an adapter could work for nobody."""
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


def judge_with_adapter(loader: Loader, entry: str, request: Request) -> Result:
    adapter = _Adapter(loader, request)
    if failure := adapter.find_modules(entry) or adapter.load():
        return failure
    result = judge_python(adapter, request)
    if failure := _failure_to_import(loader):  # The adapter may import within its step.
        return failure
    if result.marks and not adapter.called:
        return Result("unchecked", "The adapter ran none of the student's own functions.")
    file = loader.watch.file_of(adapter.entered[-1]) if adapter.entered else ""
    return replace(result, file=file, suspect_errors=adapter.suspect_errors)


class _Adapter(PythonStep):
    def __init__(self, loader: Loader, request: Request) -> None:
        super().__init__("step", request, loader.watch, loader.doubtful)
        self._loader = loader
        self._path = Path(request.adapter)
        self._tree = ast.parse(self._path.read_bytes(), self._path)
        self._variables: dict[str, Any] = {"__name__": "adapter", "__file__": request.adapter}
        # What it imports and is not installed should be the student's.
        self._wanted = [name for name in _imports_of(self._tree) if not find_spec(name)]
        self._own_fault = ""
        self.style = f"called by {self._path.name}"
        self.suspect_errors: list[str] = []

    def find_modules(self, entry: str) -> Result | None:
        """Let the adapter import the student's modules, in whatever folder they lie."""
        loader = self._loader
        if (loader.folder / "__init__.py").exists():
            sys.path.append(str(loader.folder.parent))
        loader.imports.add_folder(loader.folder)
        for name in _imports_of(self._tree):
            paths = _paths_called(name, loader.folder)
            if name == "student":
                paths = [loader.folder / entry] if entry else paths or loader.programs()
            if len(paths) > 1:
                files = ", ".join(str(path.relative_to(loader.folder)) for path in paths[:5])
                summary = f"`import {name}` could mean any of {files}. Check the one that you want."
                return Result("unchecked", summary)
            for path in paths:
                loader.imports.add_folder(path.parent)
                if path.is_file():
                    loader.imports.add_file(name, path)
        return None

    def load(self) -> Result | None:
        """Run the adapter's top level, which imports the student's code."""
        try:
            with self.watch.limit(self._seconds):
                exec(compile(self._tree, self._path, "exec"), self._variables)
        except (Exception, SystemExit, Stopped) as error:
            if failure := _failure_to_import(self._loader):
                return failure
            crash = self.describe_crash(error)
            if self._own_fault:
                return Result("unchecked", f"We could not judge step: {self._own_fault}.")
            summary = f"{crash[0].upper()}{crash[1:]}."
            return Result("error", summary, suspect_errors=self.suspect_errors)
        return _failure_to_import(self._loader)

    def call(self, board: Rows, carry_on: bool) -> Rows:
        try:
            answer = self._variables["step"](self.lists_to_give(board, carry_on))
            return self.read(answer, board)
        except WrongShapeError:
            self._suspect(_WRONG_SHAPE)
            raise
        except Stopped as stop:
            if not self.watch.place_of(stop):
                self._own_fault = "the time ran out in the adapter itself"
            raise

    def describe_crash(self, error: BaseException) -> str:
        if self.watch.place_of(error):
            return super().describe_crash(error)
        place = self._path.name
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == str(self._path):
                place = f"{self._path.name}, line {line}"
        if not self._could_be_the_students(error):
            fault = self.watch.describe_error(error)
            self._own_fault = f"the fault is in the adapter, which raised {fault} ({place})"
        elif _missing_name(error) in self._loader.doubtful:
            self._own_fault = f"we could not set {_missing_name(error)} as a real run would"

        if isinstance(error, ModuleNotFoundError):
            files = [str(file.relative_to(self._loader.folder)) for file in self._all_files()]
            wanted = "Python file" if error.name == "student" else f"module {error.name}"
            may_be_a_library = len(self._wanted) > 1 and error.name != "student"
            self._suspect(
                f"no {wanted}, {MAY_BE_A_LIBRARY}" if may_be_a_library else f"no {wanted}"
            )
            return f"there is no {wanted} ({place}); the work has {', '.join(files) or 'no file'}"
        self._suspect(f"{type(error).__name__} at {place}")
        return f"the adapter got {self.watch.describe_error(error)} ({place})"

    def _all_files(self) -> list[Path]:
        return sorted(files_in(self._loader.folder), key=lambda file: not is_python(file))[:5]

    def _could_be_the_students(self, error: BaseException) -> bool:
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            is_asked_for = error.obj.__name__ in (*self._wanted, "game_of_life")
            return is_asked_for or error.obj in self._loader.modules.values()
        return isinstance(error, _UNMET_EXPECTATIONS)

    def _suspect(self, text: str) -> None:
        if text not in self.suspect_errors:
            self.suspect_errors.append(text)

    def doubt(self, result: Result) -> str:
        return self._own_fault or super().doubt(result)


def _failure_to_import(loader: Loader) -> Result | None:
    """Give the verdict on work that a plain `import` would not have got through."""
    for file, error in loader.unreadable.items():
        return replace(describe_unreadable(file, error), file=file)
    if loader.crash and not loader.reads_the_outside:
        return Result("error", f"Importing it raises {loader.watch.describe_error(loader.crash)}.")
    return None


def _missing_name(error: BaseException) -> str | None:
    return error.name if isinstance(error, AttributeError) else None


def _imports_of(tree: ast.Module) -> list[str]:
    """List the modules that an adapter imports, but for those of Python itself."""
    names = set[str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module.partition(".")[0])
    return sorted(names - sys.stdlib_module_names)


def _paths_called(name: str, folder: Path) -> list[Path]:
    """List the packages, files and notebooks of a name that lie nearest the top of a folder."""
    paths = []
    for file in filter(is_python, files_in(folder)):
        if file.name == "__init__.py" and file.parent.name == name:
            paths.append(file.parent)
        elif file.stem == name:
            paths.append(file)

    def distance(path: Path) -> tuple[int, bool, bool]:
        return len(path.parts), path.is_file(), path.suffix != ".py"

    return [path for path in paths if distance(path) == min(map(distance, paths))]
