"""Load a student's Python, even if it starts to play the game when it is imported.

We run a file one top-level statement at a time. If a statement fails or does not end, we stop it
and go on with the next one. This changes the whole process, so each student has their own.
"""

import __future__

import ast
import builtins
import getpass
import inspect
import random
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from game_of_life.grader.blame import REFUSALS, Cause, Doubt, VerdictError
from game_of_life.grader.gathering.files import files_in, is_python, is_test, text_of
from game_of_life.grader.gathering.notebooks import is_notebook, notebook_code
from game_of_life.grader.gathering.source import imports_in
from game_of_life.grader.running._imports import Imports
from game_of_life.grader.running.functions import Calls, recording_calls
from game_of_life.grader.running.stand_ins import StandIn, may_come_from_our_surroundings
from game_of_life.grader.running.syntax import verdict_on_unreadable
from game_of_life.grader.running.watch import Limit, Stopped, Watch

_ANSWER_TO_INPUT: Final = "10"  # Most programs ask for a size or a count, and 10 suits both.
_SECONDS_FOR_A_GAME: Final = 0.25
_MAX_OUTPUT: Final = 100_000  # If a statement prints or draws more, it is playing the game.
# With this flag, type hints are not evaluated. So LeetCode's `List` needs no import.
_LAZY_ANNOTATIONS: Final = __future__.annotations.compiler_flag


class Loader:
    """Loads the files in the student's folder, and records what went wrong."""

    def __init__(self, watch: Watch, seconds: float) -> None:
        self.watch = watch
        self.folder = Path(watch.folder)
        self.imports = Imports(watch, self._run_module)
        # In these three dictionaries, each key is the name of a file.
        self.modules: dict[str, ModuleType] = {}
        self.trees: dict[str, ast.Module] = {}
        self.unreadable: dict[str, VerdictError] = {}

        self.imported_files: set[str] = set()  # The files that another file imports.
        self.mentioned_names: set[str] = set()  # Every name that appears in the code.
        self.calls: Calls = {}  # The functions that the program itself called.
        self.crash: Exception | None = None  # An error that a normal run would also have.
        self.was_stopped = False  # We had to stop a statement that did not end.
        self.events_on_import: list[str] = []  # What happened that should not happen in an import.
        self.used_input_at_start = False
        # Global variables that may have a different value in a normal run.
        self.unreliable_globals: set[str] = set()
        self.refusals: set[Doubt] = set()  # What we did not let the program do while it loaded.

        self._seconds = seconds
        self._ran_as_python_would = True
        self._globals_before_input: dict[tuple[str, str], str] | None = None
        self._runs_main_blocks = True

        vars(builtins)["input"] = vars(getpass)["getpass"] = self._answer_input
        self._builtins = vars(builtins) | {
            "__import__": self.imports.import_for_student,
            "__wait_for_enter__": watch.count_wait,
        }
        sys.argv = ["program"]
        random.seed(0)

    @property
    def may_lack_outside_data(self) -> bool:
        """Return True if a missing command line or data file could explain the crash."""
        outside_names = self.mentioned_names & {"argv", "parse_args", "stdin", "environ"}
        return bool(outside_names) or isinstance(self.crash, OSError)

    def is_own(self, value: object) -> bool:
        """Return True if the student's own code defines this function or class."""
        module_names = [module.__name__ for module in self.modules.values()]
        return getattr(value, "__module__", None) in module_names

    def check_readable(self, files: Iterable[str]) -> None:
        """If Python could not read one of these files, raise the verdict for that."""
        for file in files:
            if file in self.unreadable:
                raise self.unreadable[file]

    def programs(self) -> list[Path]:
        """List the Python files, without the tests. Files that no other imports come first."""
        files = list(filter(is_python, files_in(self.folder)))
        programs = []
        imported = {"__init__"}
        for file in files:
            if not any(is_test(Path(part)) for part in file.relative_to(self.folder).parts):
                programs.append(file)
                for name in imports_in(text_of(file)):
                    imported.update(name.split("."))
        return sorted(programs or files, key=lambda file: (file.stem in imported, len(file.parts)))

    def run_programs(self, entry: str) -> None:
        """Run the file `entry` as `python` would. If it is "", run every program."""
        limit = Limit(self._seconds)
        files = [self.folder / entry] if entry else self.programs()
        for file in files:
            if self._name_of(file) not in self.modules and not limit.is_out_of_time:
                self._run_as_main(file)

    def reload_without_main_blocks(self) -> bool:
        """Load the programs again, as `import` would. Return False if none has a main block."""
        files = []
        for file, tree in self.trees.items():
            if file not in self.imported_files and any(map(_is_main_block, tree.body)):
                files.append(file)
        self._runs_main_blocks = False
        self._ran_as_python_would = False
        for file in files:
            self._run_as_main(self.folder / file)
        return bool(files)

    def _run_as_main(self, file: Path) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = str(file)
        sys.argv = [file.name]
        # Treat its folder as a package even without __init__.py, so that relative imports work.
        package = file.parent
        while (package.parent / "__init__.py").exists() and package != self.folder:
            package = package.parent
        module.__package__ = ".".join(file.parent.relative_to(package.parent).parts)
        sys.path.append(str(package.parent))
        if (package / "__init__.py").exists():
            self.imports.prefer(package.name, package)
        self.imports.add_folder(self.folder)
        self.imports.add_folder(file.parent)
        with recording_calls(self.calls, self.watch):
            self._run_module(module)

    def _name_of(self, file: Path) -> str:
        return str(file.relative_to(self.folder))

    def _run_module(self, module: ModuleType) -> None:
        file = Path(str(module.__file__))
        name = self._name_of(file)
        if module.__name__ != "__main__":
            self.imported_files.add(name)
        try:
            tree = _parse(file)
        except (SyntaxError, ValueError) as error:
            self.unreadable[name] = verdict_on_unreadable(name, error)
            self._ran_as_python_would = False
            return

        self.trees[name] = tree
        self.modules[name] = module
        self.imports.read(file, tree)
        self._prepare(tree)
        vars(module)["__builtins__"] = self._builtins
        if is_notebook(file):
            vars(module).update(display=StandIn(self.watch), get_ipython=StandIn(self.watch))
            self._ran_as_python_would = False  # Jupyter does many things that we do not.

        events = self._run_statements(tree, module)
        if not is_notebook(file) and not any(map(_is_main_block, tree.body)):
            self.events_on_import += events
        self._find_globals_changed_by_input()

    def _prepare(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Name(id=name) | ast.Attribute(attr=name):
                    self.mentioned_names.add(name)
                case ast.ExceptHandler(type=None):  # A bare `except:` would catch our Stopped.
                    node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
                case ast.Expr(ast.Call(ast.Name(id="input") as function)):
                    function.id = "__wait_for_enter__"  # The program ignores this answer.

    def _run_statements(self, tree: ast.Module, module: ModuleType) -> list[str]:
        """Run a file. Return a few words about each statement that behaved like a game."""
        file = self._name_of(Path(str(module.__file__)))
        events: list[str] = []
        for statement in tree.body:
            is_main_block = _is_main_block(statement)
            if is_main_block and not self._runs_main_blocks:
                continue
            may_be_the_game = is_main_block or isinstance(statement, ast.While) or bool(events)
            functions = _functions_in(module) if is_main_block else {}
            if event := self._run_statement(statement, module, may_be_the_game):
                events.append(f"line {statement.lineno} of {file} {event}")
            # A main block may replace a function by accident, as in `for step in range(10)`.
            vars(module).update(functions)
        return events

    def _run_statement(self, statement: ast.stmt, module: ModuleType, may_be_the_game: bool) -> str:
        """If the statement behaved like a game, say what it did. Otherwise return ""."""
        flags = _LAZY_ANNOTATIONS | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        code = compile(ast.Module([statement], []), str(module.__file__), "exec", flags)
        seconds = _SECONDS_FOR_A_GAME if may_be_the_game else self._seconds / 5
        event = ""
        is_unreliable = True
        try:
            with self.watch.limit(seconds, _MAX_OUTPUT) as limit:
                _finish(eval(code, vars(module)))
            is_unreliable = bool(limit.doubts) and isinstance(statement, ast.Assign)
        except Stopped:
            self.was_stopped = True
            self._ran_as_python_would = False
            event = "kept running, so we stopped it"
        except (SystemExit, EOFError, KeyboardInterrupt):
            self._ran_as_python_would = False
            event = "ended the program"
        except Exception as error:
            if self._ran_as_python_would and self._would_happen_normally(error):
                self.crash = error
                is_unreliable = False
            self._ran_as_python_would = False

        self.refusals |= limit.doubts & REFUSALS
        if is_unreliable:
            self.unreliable_globals |= _names_spoilt_by(statement, module, limit)

        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        if Doubt(Cause.INPUT) in limit.doubts and not is_import:
            return "asked for input"
        return event

    def _would_happen_normally(self, error: Exception) -> bool:
        """Return True if the program would also raise this error without our changes."""
        if may_come_from_our_surroundings(error):
            return False
        if self.imports.has_stand_ins or self._globals_before_input is not None:
            # Python has no exception class for a call with the wrong number of arguments.
            is_bad_call = isinstance(error, TypeError) and "positional argument" in str(error)
            return is_bad_call or type(error) in (NameError, ImportError)
        return True

    def _answer_input(self, *_: object) -> str:
        """The student's code calls this in place of `input`."""
        self.watch.count_wait()
        self.watch.note(Doubt(Cause.INPUT))
        if self._globals_before_input is None:
            self._globals_before_input = self._globals_as_text()
        return _ANSWER_TO_INPUT

    def _find_globals_changed_by_input(self) -> None:
        if self._globals_before_input is not None:
            self.used_input_at_start = True
            for (file, name), text in self._globals_as_text().items():
                if text != self._globals_before_input.get((file, name)):
                    self.unreliable_globals.add(name)

    def _globals_as_text(self) -> dict[tuple[str, str], str]:
        """Return the repr of each global variable, so that we can see later which have changed."""
        texts = {}
        for file, module in self.modules.items():
            for name, value in list(vars(module).items()):
                is_code = isinstance(value, ModuleType) or callable(value)
                if not is_code and not name.startswith("__"):
                    with suppress(Exception):  # A student's own __repr__ may fail.
                        texts[file, name] = repr(getattr(value, "__dict__", value))
        return texts


def _parse(file: Path) -> ast.Module:
    source: str | bytes = file.read_bytes()
    flags = 0
    if is_notebook(file):
        source = notebook_code(file)
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    tree = ast.parse(source, file)
    compile(tree, file, "exec", flags)  # This finds more errors, such as `return` in no function.
    return tree


def _finish(coroutine: Any) -> None:
    """In a notebook, a statement with `await` gives a coroutine. Other statements give None."""
    with suppress(StopIteration):
        while coroutine:
            coroutine.send(None)


def _names_spoilt_by(statement: ast.stmt, module: ModuleType, limit: Limit) -> set[str]:
    """List the variables that may be wrong because a statement did not run as it normally would."""
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                names.add(name)

    is_game = _is_main_block(statement) or limit.waits + limit.output > 0
    if is_game and not isinstance(statement, ast.Assign):
        return names - vars(module).keys()  # Stopping a game does not spoil what it has set.
    return names


def _functions_in(module: ModuleType) -> dict[str, Any]:
    return {name: value for name, value in vars(module).items() if inspect.isfunction(value)}


def _is_main_block(statement: ast.stmt) -> bool:
    """Recognise `if __name__ == "__main__":`."""
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
