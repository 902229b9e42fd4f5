"""Load a student's Python, even if it plays the game as soon as it is imported.

A file runs one top-level statement at a time. A statement that fails or plays on and on is given
up, and the rest go on. This changes the whole process, so it happens only in a student's own.
"""

import __future__

import ast
import builtins
import getpass
import inspect
import random
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, Final

from game_of_life.grader.gathering.files import files_in, is_python, is_test, text_of
from game_of_life.grader.gathering.notebooks import is_notebook, notebook_code
from game_of_life.grader.running._imports import Imports
from game_of_life.grader.running.stand_ins import StandIn
from game_of_life.grader.running.watch import Limit, Stopped, Watch, on_each

_INPUT: Final = "an answer to input(), which we made up"
_ANSWER: Final = "10"  # It serves as a size or a count, which is what a program mostly asks for.
_SECONDS_FOR_A_GAME: Final = 0.25
_MAX_OUTPUT: Final = 100_000  # A statement that prints or draws more is playing.
# Annotations are never evaluated, so LeetCode's List needs no import.
_LAZY_ANNOTATIONS: Final = __future__.annotations.compiler_flag


class Loader:
    """Loads the files in the watched folder, and keeps note of what went wrong."""

    def __init__(self, watch: Watch, seconds: float) -> None:
        self.watch = watch
        self.folder = Path(watch.folder)
        self.imports = Imports(watch, self._run_module)
        # These three are by the name of the file.
        self.modules: dict[str, ModuleType] = {}
        self.trees: dict[str, ast.Module] = {}
        self.unreadable: dict[str, Exception] = {}
        self.imported: set[str] = set()  # The files that another one imports.
        self.mentioned: set[str] = set()  # Every name that the code refers to.
        # The arguments that each function had when the program itself first called it.
        self.first_calls: dict[CodeType, dict[str, Any]] = {}
        self.crash: Exception | None = None  # What would end the program at its start.
        self.has_played = False  # It ran on and on, as a game does.
        self.unguarded: list[str] = []  # Places that play the game on import.
        self.has_asked = False  # It used an answer to input() while it loaded.
        # Variables that may hold something else than they would in a real run.
        self.doubtful: set[str] = set()
        self._seconds = seconds
        self._is_faithful = True  # So far, all has gone just as it would under `python`.
        self._before_input: dict[tuple[str, str], str] | None = None
        vars(builtins)["input"] = vars(getpass)["getpass"] = self._answer
        self._builtins = vars(builtins) | {
            "__import__": self.imports.import_for_student,
            "__wait_for_enter__": watch.count_wait,
        }
        random.seed(0)

    @property
    def reads_the_outside(self) -> bool:
        """Say whether a crash could come of what we left out, such as its command line."""
        wants_more = self.mentioned & {"argv", "parse_args", "stdin", "environ"}
        return bool(wants_more) or isinstance(self.crash, OSError)

    def programs(self) -> list[Path]:
        """List the Python files but for tests. Those that no other imports come first."""
        files = list(filter(is_python, files_in(self.folder)))
        programs, imported = [], {"__init__"}
        for file in files:
            if not any(is_test(Path(part)) for part in file.relative_to(self.folder).parts):
                programs.append(file)
                for line in re.findall(r"(?m)^\s*(?:from|import) .*", text_of(file)):
                    imported.update(re.findall(r"\w+", line))
        return sorted(programs or files, key=lambda file: (file.stem in imported, len(file.parts)))

    def run_programs(self, entry: str) -> None:
        """Run one file as `python` would, or with no `entry`, each that has not been imported."""
        limit = Limit(self._seconds)
        for file in [self.folder / entry] if entry else self.programs():
            if self._name_of(file) not in self.modules and not limit.is_out_of_time:
                self._run_as_main(file)

    def _run_as_main(self, file: Path) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__, sys.argv = str(file), [file.name]
        package = file.parent  # With relative imports, it is one even without __init__.py.
        while (package.parent / "__init__.py").exists() and package != self.folder:
            package = package.parent
        module.__package__ = ".".join(file.parent.relative_to(package.parent).parts)
        sys.path.append(str(package.parent))
        if (package / "__init__.py").exists():
            self.imports.prefer(package.name, package)
        self.imports.add_folder(self.folder)
        self.imports.add_folder(file.parent)
        with on_each("call", self._note_call):
            self._run_module(module)

    def _name_of(self, file: Path) -> str:
        return str(file.relative_to(self.folder))

    def _note_call(self, frame: FrameType, _: object) -> None:  # pragma: no cover
        code = frame.f_code
        if code not in self.first_calls and is_function(code) and self.watch.file_of(code):
            self.first_calls[code] = dict(frame.f_locals)

    def _run_module(self, module: ModuleType) -> None:
        file = Path(str(module.__file__))
        name = self._name_of(file)
        if module.__name__ != "__main__":
            self.imported.add(name)
        try:
            tree = ast.parse(notebook_code(file) if is_notebook(file) else file.read_bytes(), file)
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook(file) else 0
            compile(tree, file, "exec", flags)
        except (SyntaxError, ValueError) as error:
            self.unreadable[name], self._is_faithful = error, False
            return
        self.trees[name], self.modules[name] = tree, module
        self.imports.read(file, tree)
        self._prepare(tree)
        vars(module)["__builtins__"] = self._builtins
        if is_notebook(file):
            vars(module).update(display=StandIn(self.watch), get_ipython=StandIn(self.watch))
            self._is_faithful = False  # It ran in Jupyter, which does much that we do not.

        has_guard, has_played = any(map(_is_guard, tree.body)), False
        for statement in tree.body:
            is_game = has_played or isinstance(statement, ast.While) or _is_guard(statement)
            seconds = _SECONDS_FOR_A_GAME if is_game else self._seconds / 5
            functions = _functions_in(module) if _is_guard(statement) else {}
            if self._run_statement(statement, module, seconds):
                has_played = True
                if not has_guard and not is_notebook(file):
                    self.unguarded.append(f"line {statement.lineno} of {name}")
            vars(module).update(functions)  # An import would not have run `for step in ...` there.
        self._note_changes_since_input()

    def _prepare(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Name(id=name) | ast.Attribute(attr=name):
                    self.mentioned.add(name)
                case ast.ExceptHandler(type=None):  # It would swallow our signal to stop.
                    node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
                case ast.Expr(ast.Call(ast.Name(id="input") as function)):
                    function.id = "__wait_for_enter__"  # The answer is unused, so none is made up.

    def _run_statement(self, statement: ast.stmt, module: ModuleType, seconds: float) -> bool:
        """Say whether it played: it asked for input, ran on and on, or ended the program."""
        flags = _LAZY_ANNOTATIONS | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        code = compile(ast.Module([statement], []), str(module.__file__), "exec", flags)
        has_ended = False
        try:
            with self.watch.limit(seconds, _MAX_OUTPUT) as limit:
                _finish(eval(code, vars(module)))
            is_doubtful = bool(limit.made_up) and isinstance(statement, ast.Assign)
        except (Stopped, SystemExit, EOFError, KeyboardInterrupt) as ending:
            self.has_played |= isinstance(ending, Stopped)
            self._is_faithful, has_ended, is_doubtful = False, True, True
        except Exception as error:
            is_doubtful = not (self._is_faithful and self._is_their_own(error))
            self._is_faithful = False
            if not is_doubtful:
                self.crash = error

        if is_doubtful:
            names = _names_set_by(statement)
            # A game that we stop has not spoilt the variables that it has set.
            is_game = limit.waits > 0 or seconds == _SECONDS_FOR_A_GAME
            is_assignment = isinstance(statement, ast.Assign)
            self.doubtful |= names - vars(module).keys() if is_game and not is_assignment else names
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        return has_ended or (_INPUT in limit.made_up and not is_import)

    def _is_their_own(self, error: Exception) -> bool:
        """Say whether an error would come in the program's real surroundings too."""
        if isinstance(error, OSError) and not isinstance(error, FileNotFoundError):
            return False  # It has no terminal here, no network, and only one folder.
        if self.imports.has_stand_ins or self._before_input is not None:
            is_bad_call = isinstance(error, TypeError) and "positional argument" in str(error)
            return is_bad_call or type(error) in (NameError, ImportError)
        return True

    def _answer(self, *_: object) -> str:
        """Stand in for `input`."""
        self.watch.count_wait()
        self.watch.note_made_up(_INPUT)
        if self._before_input is None:
            self._before_input = self._variables()
        return _ANSWER

    def _note_changes_since_input(self) -> None:
        if self._before_input is not None:
            self.has_asked = True
            for (file, name), text in self._variables().items():
                if text != self._before_input.get((file, name)):
                    self.doubtful.add(name)

    def _variables(self) -> dict[tuple[str, str], str]:
        """Write down each global variable as text, to see later which have changed."""
        texts = {}
        for file, module in self.modules.items():
            for name, value in list(vars(module).items()):
                is_code = isinstance(value, ModuleType) or callable(value)
                if not is_code and not name.startswith("__"):
                    with suppress(Exception):  # A student's own __repr__ may fail.
                        texts[file, name] = repr(getattr(value, "__dict__", value))
        return texts


def is_function(code: CodeType) -> bool:
    """Tell a function's code from that of a module, a class or a comprehension."""
    return bool(code.co_flags & inspect.CO_OPTIMIZED) and code.co_name.isidentifier()


def _finish(coroutine: Any) -> None:
    """Run a notebook's statement that has `await`. Any other statement gives None."""
    with suppress(StopIteration):
        while coroutine:
            coroutine.send(None)


def _names_set_by(statement: ast.stmt) -> set[str]:
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                names.add(name)
    return names


def _functions_in(module: ModuleType) -> dict[str, Any]:
    return {name: value for name, value in vars(module).items() if inspect.isfunction(value)}


def _is_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
