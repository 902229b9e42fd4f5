"""`--adapter FILE`: the teacher's own `step(board)` calls each student's code."""

import ast
import sys
import traceback
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from game_of_life.grader.blame import (
    CannotTellError,
    Cause,
    Doubt,
    VerdictError,
    check_blame,
    result_of,
)
from game_of_life.grader.gathering.source import names_taken_from, package_of
from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.step import WrongShapeError
from game_of_life.grader.results import Request, Result, as_sentence
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Stopped
from game_of_life.grader.stated.adapter_file import (
    make_modules_importable,
    modules_imported_by,
    plain_code,
)
from game_of_life.grader.stated.missing import describe_missing_module, describe_missing_name
from game_of_life.grader.stated.python import PythonStep, judge_python

# If a line of the adapter raises one of these, the work may not be what the assignment asked for.
_UNMET_EXPECTATIONS: Final = (
    *(ImportError, AttributeError, TypeError),
    *(LookupError, ValueError, AssertionError),
)


def judge_with_adapter(loader: Loader, entry: str, request: Request) -> Result:
    adapter = _Adapter(loader, request)
    make_modules_importable(adapter.code, loader, entry)
    adapter.load()
    result = result_of(judge_python, adapter, request)
    _check_imports(loader)  # The adapter may import the student's code inside its step.
    if result.checks and not adapter.calls:
        raise CannotTellError(
            "Our own test code did not call the program.",
            "The adapter ran none of the student's own functions.",
        )
    return adapter.with_failures(result)


class _Adapter(PythonStep):
    def __init__(self, loader: Loader, request: Request) -> None:
        super().__init__("the program", request, loader.watch, loader.unreliable_globals)
        self._loader = loader
        self._path = Path(request.adapter)
        self._globals: dict[str, Any] = {"__name__": "adapter", "__file__": request.adapter}
        self._tree = ast.parse(self._path.read_bytes(), self._path)
        self.code = plain_code(self._tree)
        self.style = f"called by {self._path.name}"
        # If the adapter imports a module that is not installed, the student should supply it.
        self._wanted = [name for name in modules_imported_by(self.code) if not find_spec(name)]

        self._doubts: list[Doubt] = []
        self._shared_failures: list[str] = []
        self._missing_import = ""
        self._advice = ""

    def load(self) -> None:
        """Run the top level of the adapter, which imports the student's code."""
        try:
            with self.watch.limit(self._seconds):
                exec(compile(self._tree, self._path, "exec"), self._globals)
        except (Exception, SystemExit, Stopped) as error:
            _check_imports(self._loader)
            result = Result("error", as_sentence(self.describe_crash(error)))
            raise VerdictError(self.with_failures(check_blame(result, self._doubts))) from None
        _check_imports(self._loader)

    def with_failures(self, result: Result) -> Result:
        """Add the failures that would be the adapter's fault if the whole class had them."""
        return replace(
            result,
            advice=result.advice or self._advice,
            shared_failures=list(dict.fromkeys(self._shared_failures)),
            missing_import=self._missing_import,
        )

    def call(self, board: Rows, reuse_last_result: bool) -> Rows:
        try:
            answer = self._globals["step"](self.lists_to_give(board, reuse_last_result))
            return self.read(answer, board)
        except WrongShapeError:
            self._shared_failures.append(
                "the answer is not rows of the right size, with bools or 0 and 1"
            )
            raise
        except Stopped as stop:
            if not self.watch.place_of(stop):
                self._doubts.append(Doubt(Cause.FAULTY_ADAPTER, "the time ran out in its own code"))
            raise
        finally:
            self._name_after_the_students_functions()

    def _name_after_the_students_functions(self) -> None:
        if functions := self.entry_points():
            self.name = ", ".join(code.co_qualname for code in functions[:3])
            self.file = self.watch.file_of(functions[-1])

    def describe_crash(self, error: BaseException) -> str:
        if self.watch.place_of(error):
            return super().describe_crash(error)

        # The error was raised on one of the adapter's own lines.
        place = self._place_in_adapter(error)
        description = self.watch.describe_error(error)
        if not self._could_be_the_students(error):
            self._doubts.append(Doubt(Cause.FAULTY_ADAPTER, f"it raised {description} ({place})"))

        if isinstance(error, ModuleNotFoundError):
            self._shared_failures.append(f"no module {error.name}")
            if len(self._wanted) > 1:
                self._missing_import = str(error.name)
            return describe_missing_module(str(error.name), self._loader.folder)

        self._shared_failures.append(f"{type(error).__name__} at {place}")
        name, holder = self._what_is_missing(error)
        if name in self._unreliable_globals:
            self._doubts.append(Doubt(Cause.UNRELIABLE_GLOBAL, name))
        if missing := describe_missing_name(name, holder, self._loader):
            return missing
        self._advice = f"This happened at {place}."
        if self.entry_points() and type(None).__name__ in description:
            return f"the function {self.name} gave us None. A `return` may be missing"
        return f"we used the code as the assignment describes, and got {description}"

    def _what_is_missing(self, error: BaseException) -> tuple[str, object]:
        """Return the name that the adapter could not find, and the object that should have it."""
        if isinstance(error, AttributeError):
            return str(error.name), error.obj
        if isinstance(error, ImportError):
            module = sys.modules.get(str(error.name))
            for name in sorted(names_taken_from(str(error.name), self.code)):
                if not hasattr(module, name):
                    return name, module
        return "", None

    def _place_in_adapter(self, error: BaseException) -> str:
        place = self._path.name
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == str(self._path):
                place = f"{self._path.name}, line {line}"
        return place

    def _could_be_the_students(self, error: BaseException) -> bool:
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            is_asked_for = error.obj.__name__ in (*self._wanted, "game_of_life")
            return is_asked_for or error.obj in self._loader.modules.values()
        if isinstance(error, ModuleNotFoundError):
            # If the adapter computes a module's name, we have not looked for that module.
            return package_of(str(error.name)) in modules_imported_by(self.code)
        return isinstance(error, _UNMET_EXPECTATIONS)

    def doubts(self, result: Result) -> list[Doubt]:
        return [*self._doubts, *super().doubts(result)]


def _check_imports(loader: Loader) -> None:
    """Raise a verdict if a normal `import` of the student's code would have failed."""
    loader.check_readable(loader.unreadable)
    if loader.crash and not loader.may_lack_outside_data:
        crash = loader.watch.describe_error(loader.crash)
        raise VerdictError(Result("error", f"Importing it raises {crash}."))
