"""Run a student's program for a moment, and see how it sets itself up.

A file runs one top-level statement at a time, as under `python`. A statement that fails or plays
the game is given up, and the rest go on. What is left is the functions, and the boards, objects
and arguments that the program itself made for them, which are better than any guess of ours.
This changes the whole process, so it happens only in a submission's own.
"""

import __future__

import ast
import builtins
import inspect
import random
import sys
from importlib import import_module, machinery
from importlib.util import find_spec
from itertools import pairwise
from math import inf
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, Final

from game_of_life.grader.files import UnusableError, notebook_code
from game_of_life.grader.finding.program import Program
from game_of_life.grader.running.stand_ins import WINDOW_LIBRARIES, StandIn
from game_of_life.grader.running.watch import WATCH, Stopped, each_call

_SECONDS_FOR_A_GAME: Final = 0.25
_MAX_OUTPUT: Final = 100_000  # A statement that prints or draws more is playing.
# Annotations are never evaluated, so LeetCode's List needs no import.
_LAZY_ANNOTATIONS: Final = __future__.annotations.compiler_flag


class Loader:
    """Loads the files in a folder into one Program, and keeps note of what went amiss."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self.program = Program()
        self.trees: dict[str, ast.Module] = {}
        self.unreadable: dict[str, Exception] = {}
        self.imported: set[str] = set()
        self.missing: list[str] = []  # Modules that are not installed.
        self.crash: Exception | None = None  # What would end the program at its start.
        self.has_played = False  # It ran on and on, as a game does.
        self.unguarded: list[str] = []  # Places that play the game on import.
        self._folder, self._seconds = folder, seconds
        self._is_faithful = True  # So far, all has gone just as it would under `python`.
        self._has_stand_ins = False
        self._optional: set[str] = set()  # Modules that the program can do without.
        self._builtins = vars(builtins) | {"__import__": self._import}
        sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), self)
        random.seed(0)

    def run(self, path: Path) -> None:
        """Run a file as the main program, unless another has imported it already."""
        if self._label(path) in self.program.modules:
            return
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__, sys.argv = str(path), [path.name]
        if path.suffix.lower() == ".ipynb":
            vars(module).update(display=StandIn(), get_ipython=StandIn())
        package = path.parent  # With relative imports, it is one even without __init__.py.
        while (package.parent / "__init__.py").exists() and package != self._folder:
            package = package.parent
        module.__package__ = ".".join(path.parent.relative_to(package.parent).parts)
        sys.path.append(str(package.parent))
        if (package / "__init__.py").exists():
            self._forget(package.name, package)
        for folder in (self._folder, path.parent):
            sys.path.insert(0, str(folder))
            for each in folder.iterdir():
                if each.suffix == ".py" or (each / "__init__.py").exists():
                    self._forget(each.stem, each)
        if not find_spec("globals"):
            sys.modules["globals"] = import_module("game_of_life.globals")  # The assignment's.
        with each_call(self._note_call):
            self.exec_module(module)

    def _forget(self, name: str, own: Path) -> None:
        """Let the student's module come before one of that name that we imported for ourselves."""
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and name != "__main__" and not Path(file).is_relative_to(own):
            if name == "game_of_life":
                sys.modules.setdefault("globals", import_module("game_of_life.globals"))
            for each in [each for each in sys.modules if each.partition(".")[0] == name]:
                del sys.modules[each]

    def _label(self, path: Path) -> str:
        return str(path.relative_to(self._folder))

    def _note_call(self, frame: FrameType) -> None:  # pragma: no cover
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name.isidentifier()
        is_new = is_function and code not in self.program.calls
        if is_new and code.co_filename.startswith(WATCH.folder):
            self.program.calls[code] = dict(frame.f_locals)

    # With these three methods, Python hands us the student's other files as they are imported.

    def find_spec(self, name: str, path: Any, target: Any = None) -> machinery.ModuleSpec | None:
        spec: Any = machinery.PathFinder.find_spec(name, path)
        if spec and str(spec.origin).startswith(WATCH.folder) and spec.origin.endswith(".py"):
            spec.loader = self
            self.imported.add(spec.origin.removeprefix(WATCH.folder))
        return spec  # type: ignore[no-any-return]

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = Path(str(module.__file__))
        label = self._label(path)
        try:
            source = notebook_code(path) if path.suffix.lower() == ".ipynb" else path.read_bytes()
            tree = ast.parse(source, path)
            compile(tree, path, "exec")
        except (SyntaxError, ValueError, UnusableError) as error:
            self.unreadable[label], self._is_faithful = error, False
            return
        self.trees[label], self.program.modules[label] = tree, module
        vars(module)["__builtins__"] = self._builtins
        self._prepare(tree)
        has_guard, has_played = any(map(_is_guard, tree.body)), False
        for statement in tree.body:
            is_game = has_played or isinstance(statement, ast.While) or _is_guard(statement)
            seconds = _SECONDS_FOR_A_GAME if is_game else self._seconds / 5
            if self._plays(statement, module, seconds):
                has_played = True
                if not has_guard:
                    self.unguarded.append(f"line {statement.lineno} of {label}")

    def _prepare(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute):
                self.program.mentioned.add(node.id if isinstance(node, ast.Name) else node.attr)
            for earlier, later in pairwise(map(_bare_call, _body(node))):
                if earlier and later:
                    self.program.before.setdefault(later, earlier)
            # A bare `except:` would swallow our signal to stop.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
            for part in node.body if isinstance(node, ast.Try) else ():
                if isinstance(part, ast.Import):
                    self._optional.update(alias.name for alias in part.names)
                elif isinstance(part, ast.ImportFrom):
                    self._optional.add(part.module or "")

    def _plays(self, statement: ast.stmt, module: ModuleType, seconds: float) -> bool:
        """Run a statement, and say whether it asked for input, played on and on, or exited."""
        code = compile(ast.Module([statement], []), str(module.__file__), "exec", _LAZY_ANNOTATIONS)
        guesses = WATCH.guesses
        try:
            with WATCH.limit(seconds, _MAX_OUTPUT):
                exec(code, vars(module))
        except (Stopped, SystemExit, EOFError, KeyboardInterrupt) as ending:
            self.has_played |= isinstance(ending, Stopped)
            self._is_faithful = False
            return True
        except Exception as error:
            if self._is_faithful and self._is_their_own(error):
                self.crash = error
            self._is_faithful = False
        return WATCH.guesses > guesses and not isinstance(statement, ast.Import | ast.ImportFrom)

    def _is_their_own(self, error: Exception) -> bool:
        """Say whether an error would come in the program's real surroundings too."""
        if isinstance(error, OSError) and not isinstance(error, FileNotFoundError):
            return False  # It has no terminal here, no network, and only one folder.
        if self._has_stand_ins or WATCH.guesses:
            is_bad_call = isinstance(error, TypeError) and "positional argument" in str(error)
            return is_bad_call or type(error) is NameError
        return True

    def _import(
        self, name: str, names: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        """Import for the student's code alone. A window or a missing module gets a stand-in."""
        library = name.partition(".")[0]
        if (
            level
            or library not in WINDOW_LIBRARIES.split()
            or (self._folder / f"{name}.py").exists()
        ):
            try:
                with WATCH.limit(inf):
                    return builtins.__import__(name, names, None, wanted, level)
            except ModuleNotFoundError as error:
                if name in self._optional:
                    raise
                self.missing.append(error.name or name)
        self._has_stand_ins = True
        if "*" not in (wanted or ()):
            return StandIn()
        # Whatever the file mentions and lacks may have come from here.
        module = ModuleType(name)
        for node in ast.walk(self.trees[self._label(Path(names["__file__"]))]):
            if (
                isinstance(node, ast.Name)
                and node.id not in names
                and node.id not in self._builtins
            ):
                setattr(module, node.id, StandIn())
        return module


def _body(node: ast.AST) -> list[ast.stmt]:
    body = getattr(node, "body", None)
    return body if isinstance(body, list) else []


def _bare_call(statement: ast.stmt) -> str:
    """Name the function or method, if a statement just calls one with no arguments."""
    match statement:
        case ast.Expr(ast.Call(ast.Name(id=name) | ast.Attribute(attr=name), [], [])):
            return name
    return ""


def _is_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
