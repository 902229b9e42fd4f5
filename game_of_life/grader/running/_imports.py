"""Decide what each `import` gives: the student's own file, a library, or a stand-in."""

import ast
import builtins
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, spec_from_file_location
from math import inf
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from game_of_life.grader.running.stand_ins import StandIn
from game_of_life.grader.running.watch import Watch

# These open windows, make sounds or wait for keys, so they are never really imported.
_WINDOW_LIBRARIES: Final = """
    tkinter turtle curses msvcrt termios tty winsound webbrowser pygame pgzrun pyglet pyxel arcade
    matplotlib pylab seaborn cv2 PyQt5 PyQt6 PySide2 PySide6 wx gi kivy OpenGL glfw customtkinter
    graphics keyboard pynput readchar blessed IPython
"""


class Imports(MetaPathFinder, Loader):
    """Hands each of the student's files to `run_module`, when Python imports it."""

    def __init__(self, watch: Watch, run_module: Callable[[ModuleType], None]) -> None:
        self.missing: list[str] = []  # Libraries that are not installed.
        self.has_stand_ins = False
        self._watch = watch
        self._run_module = run_module
        self._files: dict[str, Path] = {}  # Those that go by another name than their own.
        self._trees: dict[str, ast.Module] = {}
        self._optional: set[str] = set()  # Modules that the program can do without.
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        if not find_spec("globals"):
            sys.modules["globals"] = import_module("game_of_life.globals")  # The assignment's.

    def add_folder(self, folder: Path) -> None:
        """Let the modules in a folder be imported, before any others of their names."""
        sys.path.insert(0, str(folder))
        for path in folder.iterdir():
            if path.suffix == ".py" or (path / "__init__.py").exists():
                self.prefer(path.stem, path)

    def add_file(self, name: str, file: Path) -> None:
        self.prefer(name, file)
        self._files[name] = file

    def prefer(self, name: str, own: Path) -> None:
        """Forget a module of that name which we imported for ourselves."""
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and name != "__main__" and not Path(file).is_relative_to(own):
            for each in list(sys.modules):
                if each.partition(".")[0] == name:
                    del sys.modules[each]

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in self._files:
            return spec_from_file_location(name, self._files[name], loader=self)
        spec = PathFinder.find_spec(name, path)
        origin = str(spec.origin) if spec else ""
        if spec and origin.startswith(self._watch.folder) and origin.endswith(".py"):
            spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        self._run_module(module)

    def read(self, file: Path, tree: ast.Module) -> None:
        """Take note of a file that is about to run. What it imports under `try` is optional."""
        self._trees[str(file)] = tree
        for node in ast.walk(tree):
            for statement in node.body if isinstance(node, ast.Try) else ():
                if isinstance(statement, ast.Import):
                    self._optional.update(alias.name for alias in statement.names)
                elif isinstance(statement, ast.ImportFrom):
                    self._optional.add(statement.module or "")

    def import_for_student(
        self, name: str, variables: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        """Take the place of `__import__`, in the student's code alone."""
        is_own = level > 0 or Path(self._watch.folder, f"{name}.py").exists()
        if not is_own and name.partition(".")[0] in _WINDOW_LIBRARIES.split():
            stand_in = StandIn(self._watch)
        else:
            try:
                with self._watch.limit(inf):  # A library's time to load is not the student's.
                    return builtins.__import__(name, variables, None, wanted, level)
            except Exception as error:  # A library that is broken is as good as missing.
                missing = error.name if isinstance(error, ModuleNotFoundError) else None
                if name in self._optional or (is_own and not missing):
                    raise
                self.missing.append(missing or name)
                stand_in = StandIn(self._watch, self.missing[-1])
        self.has_stand_ins = True
        return self._with_every_name(stand_in, variables) if "*" in (wanted or ()) else stand_in

    def _with_every_name(self, stand_in: StandIn, variables: dict[str, Any]) -> ModuleType:
        """After `import *`, whatever the file mentions and lacks may have come from there."""
        module = ModuleType("stand-in")
        known = variables.keys() | variables["__builtins__"].keys()
        for node in ast.walk(self._trees[variables["__file__"]]):
            if isinstance(node, ast.Name) and node.id not in known:
                setattr(module, node.id, stand_in)
        return module
