"""Decide what each `import` gives: the student's own file, a library, or a stand-in."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, spec_from_file_location
from math import inf
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from game_of_life.grader.gathering.source import imports_in, package_of
from game_of_life.grader.running.stand_ins import StandIn
from game_of_life.grader.running.watch import Watch

# These open windows, make sounds or wait for keys, so we give a stand-in for them.
_WINDOW_LIBRARIES: Final = """
    tkinter turtle curses msvcrt termios tty winsound webbrowser pygame pgzrun pyglet pyxel arcade
    matplotlib pylab seaborn cv2 PyQt5 PyQt6 PySide2 PySide6 wx gi kivy OpenGL glfw customtkinter
    graphics keyboard pynput readchar blessed IPython
"""


class Imports(MetaPathFinder, Loader):
    """When Python imports one of the student's files, this passes it to `run_module`."""

    def __init__(self, watch: Watch, run_module: Callable[[ModuleType], None]) -> None:
        self.missing: list[str] = []  # Libraries that are not installed.
        self.has_stand_ins = False
        self._watch = watch
        self._run_module = run_module
        self._files: dict[str, Path] = {}  # The file to use for a module's name.
        self._trees: dict[str, ast.Module] = {}
        self._optional: set[str] = set()  # Modules that the program can do without.
        self._our_modules = dict(sys.modules)
        self._our_path = list(sys.path)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        if not find_spec("globals"):
            # The C++ assignment's Stats class may use `from globals import *`.
            sys.modules["globals"] = import_module("game_of_life.globals")

    @contextmanager
    def students_modules_hidden(self) -> Iterator[None]:
        """Inside `with`, we can import our own code even if the student has a game_of_life.py."""
        students_modules, students_path = dict(sys.modules), list(sys.path)
        sys.modules.update(self._our_modules)
        sys.path[:] = self._our_path
        try:
            yield
        finally:
            sys.modules.update(students_modules)
            sys.path[:] = students_path

    def add_folder(self, folder: Path) -> None:
        """Make the modules in a folder importable, before any others with the same names."""
        sys.path.insert(0, str(folder))
        for path in folder.iterdir():
            if path.suffix == ".py" or (path / "__init__.py").exists():
                self.prefer(path.stem, path)

    def add_file(self, name: str, file: Path) -> None:
        self.prefer(name, file)
        self._files[name] = file

    def prefer(self, name: str, own: Path) -> None:
        """If we have already imported a module with this name, forget it and use the student's."""
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and name != "__main__" and not Path(file).is_relative_to(own):
            for each in list(sys.modules):
                if package_of(each) == name:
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
        """Record a file before it runs. The program can do without what it imports in `try`."""
        self._trees[str(file)] = tree
        for node in ast.walk(tree):
            if isinstance(node, ast.Try):
                imports = imports_in(ast.unparse(ast.Module(node.body, [])))
                self._optional.update(map(package_of, imports))

    def import_for_student(
        self, name: str, variables: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        """The student's code calls this in place of `__import__`."""
        is_own = level > 0 or Path(self._watch.folder, f"{name}.py").exists()
        if not is_own and package_of(name) in _WINDOW_LIBRARIES.split():
            stand_in = StandIn(self._watch)
        else:
            try:
                with self._watch.limit(inf):  # Do not count the time that a library takes to load.
                    return builtins.__import__(name, variables, None, wanted, level)
            except Exception as error:  # Treat a broken library as a missing one.
                missing = error.name if isinstance(error, ModuleNotFoundError) else None
                if package_of(name) in self._optional or (is_own and not missing):
                    raise
                self.missing.append(missing or name)
                stand_in = StandIn(self._watch, self.missing[-1])
        self.has_stand_ins = True
        if "*" in (wanted or ()):
            return self._with_every_name(stand_in, variables)
        return stand_in

    def _with_every_name(self, stand_in: StandIn, variables: dict[str, Any]) -> ModuleType:
        """For `import *`, make a module with every name that the file uses but has not defined."""
        module = ModuleType("stand-in")
        known = variables.keys() | variables["__builtins__"].keys()
        for node in ast.walk(self._trees[variables["__file__"]]):
            if isinstance(node, ast.Name) and node.id not in known:
                setattr(module, node.id, stand_in)
        return module
