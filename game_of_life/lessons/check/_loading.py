"""Import a student's file, and get past whatever in it is a program rather than a definition.

The file runs one top-level statement at a time, which is just what an import does. A statement
that fails, asks for input or plays the game is given up, and the rest go on. This changes the
whole process, so it happens only in a submission's own.
"""

import __future__

import _thread
import ast
import builtins
import os
import signal
import sys
import threading
import time
import typing
from importlib import machinery
from importlib.util import module_from_spec, spec_from_loader
from types import FrameType, ModuleType
from typing import Any, Final, NoReturn

from game_of_life.lessons.check._judge import Sink

_SECONDS_FOR_A_GAME: Final = 0.3
# A statement that prints or sleeps as much as this is playing, not defining.
_MAX_CHARACTERS, _MAX_SLEEPS = 100_000, 5
_LAZY_ANNOTATIONS: Final = __future__.annotations.compiler_flag
_TYPING_NAMES: Final = ("List", "Tuple", "Set", "Dict", "Optional")
_DEFINITIONS: Final = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


class _GivenUp(BaseException):
    """Ends a statement. It is no Exception, so that `except Exception` lets it through."""


class _Missing:
    """Stands in for what a missing import would have named. It can be mentioned, but not used."""

    def __init__(self, error: ImportError) -> None:
        self.__error = error

    def __getattr__(self, name: str) -> "_Missing":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return ()

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise type(self.__error)(str(self.__error), name=self.__error.name)


class Importer:
    """`skipped` has the file, line and cause of each statement that was given up."""

    def __init__(self, seconds: float) -> None:
        self.skipped: list[tuple[str, int, str]] = []
        self._seconds = seconds  # For a statement that shows no sign of being a game.
        self._deadline = float("inf")
        self._characters = self._sleeps = 0

    def load(self, path: str) -> ModuleType:
        importer = self

        class Loader(machinery.SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                importer.run(self.path, module)

        class Output(Sink):
            def write(self, text: str) -> int:
                importer.spend(characters=len(text))
                return len(text)

        # The files beside this one are the student's too, and get the same treatment.
        folder = os.path.dirname(os.path.abspath(path))
        sys.path.insert(0, folder)
        sys.path_importer_cache[folder] = machinery.FileFinder(
            folder, (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES), (Loader, [".py"])
        )
        sys.argv, sys.stdout = [path], Output()
        threading.Thread(target=self._watch, args=[time.sleep], daemon=True).start()
        signal.signal(signal.SIGINT, self._on_interrupt)
        vars(time)["sleep"] = lambda _: self.spend(sleeps=1)

        spec = spec_from_loader("student", Loader("student", path))
        assert spec
        module = sys.modules["student"] = module_from_spec(spec)
        self.run(path, module)
        return module

    def run(self, path: str, module: ModuleType) -> None:
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        flags = compile(tree, path, "exec").co_flags & _LAZY_ANNOTATIONS
        # LeetCode supplies List and its like, so answers pasted from there do not import them.
        vars(builtins).update({name: getattr(typing, name) for name in _TYPING_NAMES})
        for statement in tree.body:
            is_import = isinstance(statement, ast.Import)
            # Of `import a, b`, one may be missing.
            for part in _one_by_one(statement) if is_import else [statement]:
                code = compile(ast.Module([part], []), path, "exec", flags)
                try:
                    self._attempt(code, vars(module), self._time_for(part))
                except BaseException as error:
                    self.skipped.append((path, part.lineno, _cause(error)))
                    if isinstance(error, ImportError) and isinstance(
                        part, ast.Import | ast.ImportFrom
                    ):
                        names = (alias.asname or alias.name.split(".")[0] for alias in part.names)
                        vars(module).update(dict.fromkeys(names, _Missing(error)))

    def _time_for(self, statement: ast.stmt) -> float:
        if isinstance(statement, _DEFINITIONS):
            return float("inf")
        is_game = self.skipped or isinstance(statement, ast.While)
        return min(_SECONDS_FOR_A_GAME, self._seconds) if is_game else self._seconds

    def _attempt(self, code: Any, names: dict[str, Any], seconds: float) -> None:
        outer, tracer = self._deadline, sys.gettrace()
        self._characters = self._sleeps = 0
        try:
            self._deadline = time.monotonic() + seconds
            exec(code, names)
        finally:
            self._deadline = outer
            sys.settrace(tracer)

    def spend(self, characters: int = 0, sleeps: int = 0) -> None:
        self._characters += characters
        self._sleeps += sleeps
        is_playing = self._characters > _MAX_CHARACTERS or self._sleeps > _MAX_SLEEPS
        if is_playing and self._deadline < float("inf"):
            raise _GivenUp

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        """A bare `except:` would swallow the exception, so raise it again on the next line run."""
        if time.monotonic() > self._deadline:
            sys.settrace(lambda *_: None)
            while frame and frame.f_code is not self._attempt.__code__:
                frame.f_trace, frame = _give_up_at_next_line, frame.f_back
            raise _GivenUp

    def _watch(self, sleep: Any) -> None:
        while True:
            sleep(0.05)
            if time.monotonic() > self._deadline:
                _thread.interrupt_main()


def _give_up_at_next_line(_: FrameType, event: str, __: object) -> Any:
    if event == "line":
        raise _GivenUp
    return _give_up_at_next_line


def _one_by_one(statement: Any) -> list[ast.stmt]:
    return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]


def _cause(error: BaseException) -> str:
    match error:
        case _GivenUp():
            return "runs on and on"
        case EOFError():
            return "asks for input"
        case SystemExit():
            return "exits"
        case ModuleNotFoundError():
            return f"needs {error.name or 'a module'}, which is not installed"
        case SyntaxError():
            return f"imports {error.filename}, whose line {error.lineno} has an error: {error.msg}"
        case _:
            return f"raises {type(error).__name__} ({error!s:.60})"
