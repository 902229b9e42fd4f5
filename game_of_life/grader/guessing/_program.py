"""A student's program once it has been loaded: its functions, its variables and its boards."""

import ast
import inspect
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, Final, NamedTuple

from game_of_life.grader.guessing._forms import container_of
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Watch

# The way to a value from some roots: a variable's name, then attributes, keys or indices.
Path = tuple[str | int, ...]
Roots = dict[str, Any]

_MAX_DEPTH: Final = 4
_MAX_REMEMBERED: Final = 100_000


class Subject(NamedTuple):
    """Something that may be the step: a function, or a method of `owner`."""

    name: str
    function: Callable[..., Any]
    owner: type | None = None

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def code(self) -> CodeType | None:
        return code_of(self.function)


class Program:
    """It has no `loader` if it is one function's module, in the user's own process."""

    def __init__(self, watch: Watch, modules: Roots, loader: Loader | None = None) -> None:
        self.watch = watch
        self.modules = modules  # By file name.
        self.loader = loader
        self.first_calls = loader.first_calls if loader else {}
        self.doubtful = loader.doubtful if loader else set()
        self.called_before: dict[str, str] = {}  # For `count(); apply()`, apply: count.
        self.results_used: set[str] = set()  # The functions whose result some line uses.
        for tree in loader.trees.values() if loader else ():
            self._read_calls(tree)
        self._module_names = {module.__name__ for module in modules.values()}
        self._saved: list[tuple[Any, Any]] = []
        self._remember()

    def _read_calls(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if not isinstance(node, ast.Expr):
                self.results_used.update(map(_name_called, ast.iter_child_nodes(node)))
            body = getattr(node, "body", None)
            statements = body if isinstance(body, list) else []
            for earlier, later in pairwise(map(_name_called_alone, statements)):
                if earlier and later:
                    self.called_before.setdefault(later, earlier)

    def mentions(self, subject: Subject) -> bool:
        return bool(self.loader and subject.short_name in self.loader.mentioned)

    def has_called(self, subject: Subject) -> bool:
        return subject.code in self.first_calls

    def is_own(self, value: object) -> bool:
        """Say whether the student wrote this module, class or function, or this object's class."""
        if isinstance(value, ModuleType):
            return value in self.modules.values()
        made = value if isinstance(value, type) or code_of(value) else type(value)
        return getattr(made, "__module__", None) in self._module_names

    @cached_property
    def uses_numpy(self) -> bool:
        for module in self.modules.values():
            for value in vars(module).values():
                is_module = isinstance(value, ModuleType)
                home = value.__name__ if is_module else getattr(value, "__module__", "")
                if str(home).startswith(("numpy", "scipy")):
                    return True
        return False

    @cached_property
    def arrays(self) -> list[Any]:
        """List the NumPy arrays that it has made, but for those as small as a kernel."""
        arrays = []
        for values in self.variables.values():
            arrays += [each for each in values if container_of(each) == "array" and each.size > 9]
        return arrays

    def named(self, name: str) -> list[Subject]:
        """List what a name of the teacher's stands for. A class stands for all its methods."""
        first, _, method = name.partition(".")
        for module in self.modules.values():
            found = vars(module).get(first)
            if isinstance(found, type):
                return [
                    each for each in self._methods(first, found) if method in ("", each.short_name)
                ]
            function = getattr(found, method, None) if method else found
            if callable(function):
                return [Subject(name, function)]
        return []

    def subjects(self) -> list[Subject]:
        """List the student's functions and methods, each once."""
        found: dict[object, Subject] = {}
        for module in self.modules.values():
            for name, value in self._parts(module):
                if isinstance(value, type) and self.is_own(value):
                    for method in self._methods(str(name), value):
                        found.setdefault((value.__name__, method.code), method)
                elif code_of(value) and self.is_own(value):
                    found.setdefault(code_of(value), Subject(str(name), value))
        return list(found.values())

    def _methods(self, class_name: str, owner: type) -> list[Subject]:
        found = []
        for name in dir(owner):
            method = getattr(owner, name, None)
            is_plain = not name.startswith("__") or name in ("__next__", "__call__")
            if is_plain and code_of(method) and self.is_own(method):
                found.append(Subject(f"{class_name}.{name}", getattr(owner, name), owner))
        return found

    @cached_property
    def variables(self) -> dict[str, list[Any]]:
        """Map each name to its values, wherever in the program it is used."""
        found: dict[str, list[Any]] = {}
        for roots in (self.modules, *self.first_calls.values()):
            for path, value in self.walk(roots):
                found.setdefault(last_name(path), []).append(value)
        return found

    def walk(self, roots: Roots) -> Iterator[tuple[Path, Any]]:
        """Yield all that can be reached from some roots, the nearest first."""
        queue: list[tuple[Path, Any]] = [((name,), value) for name, value in roots.items()]
        opened = set()
        for path, value in queue:
            yield path, value
            if id(value) not in opened and len(path) < _MAX_DEPTH:
                opened.add(id(value))
                queue += [((*path, key), part) for key, part in self._parts(value)]

    def _parts(self, value: Any) -> list[tuple[str | int, Any]]:
        if isinstance(value, list | tuple):
            # A history, a pair of buffers, or a board that comes with a count.
            keys = [-1, *range(len(value) - 1)[:3]] if value else []
            return [(key, value[key]) for key in keys if _may_hold_cells(value[key], self)]
        if isinstance(value, dict):
            return [(key, value[key]) for key in list(value)[:50] if isinstance(key, str)]
        if code_of(value) or not (self.is_own(value) or isinstance(value, SimpleNamespace)):
            return []
        found: Roots = {}
        for kind in reversed((value if isinstance(value, type) else type(value)).__mro__):
            found |= vars(kind) if self.is_own(kind) else {}
        for name in getattr(type(value), "__slots__", ()):
            found[name] = getattr(value, name, None)
        found |= getattr(value, "__dict__", {})
        return [(name, part) for name, part in found.items() if not name.startswith("__")]

    def _remember(self) -> None:
        """Note what every container holds, so that no guess of ours can spoil the next."""
        queue, seen = [*self.modules.values(), *self.first_calls.values()], set[int]()
        for value in queue:
            if id(value) in seen or len(seen) > _MAX_REMEMBERED:
                continue
            seen.add(id(value))
            parts: list[Any] = []
            if isinstance(value, type):
                parts = self._parts(value)
                self._saved.append((value, [part for part in parts if not callable(part[1])]))
                parts = [part for _, part in parts]
            elif isinstance(value, dict):
                self._saved.append((value, dict(value)))
                parts = [part for key, part in value.items() if key != "__builtins__"]
            elif isinstance(value, list | set) or container_of(value) == "array":
                self._saved.append((value, value.copy()))
            if isinstance(value, list | tuple):
                parts = list(value)
            elif self.is_own(value) and not isinstance(value, type) and not code_of(value):
                parts.append(getattr(value, "__dict__", None))
            queue += [part for part in parts if not isinstance(part, int | float | str | None)]

    def restore(self) -> None:
        for value, held in self._saved:
            if isinstance(value, type):
                for name, part in held:
                    if inspect.getattr_static(value, name, part) is not part:
                        setattr(value, name, part)
            elif isinstance(value, dict):
                dict.update(value, held)
                if len(value) > len(held):
                    for key in value.keys() - held.keys():
                        del value[key]
            elif isinstance(value, set):
                value.intersection_update(held)
                value.update(held)
            elif isinstance(value, list) or (value.flags.writeable and value.shape == held.shape):
                value[:] = held


def _name_called(node: ast.AST) -> str:
    match node:
        case ast.Call(ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _name_called_alone(statement: ast.stmt) -> str:
    """Name the function or method, if a statement just calls one with no arguments."""
    match statement:
        case ast.Expr(ast.Call(args=[], keywords=[]) as call):
            return _name_called(call)
    return ""


def _may_hold_cells(value: object, program: Program) -> bool:
    return container_of(value) not in ("", "empty") or program.is_own(value)


def code_of(value: object) -> CodeType | None:
    """Return a function's code, from under any decorator."""
    for _ in range(5):
        if not callable(value) or isinstance(value, type):
            return None
        if isinstance(value, staticmethod) or inspect.ismethod(value):
            value = value.__func__
        elif "__wrapped__" in getattr(value, "__dict__", ()):
            value = vars(value)["__wrapped__"]
        else:
            break
    return value.__code__ if inspect.isfunction(value) else None


def last_name(path: Path) -> str:
    return next(key for key in reversed(path) if isinstance(key, str))


def fetch(roots: Roots, path: Path) -> Any:
    """Return the value at the end of a path, or None if it is no longer there."""
    value: Any = roots
    try:
        for key in path:
            is_item = isinstance(key, int) or isinstance(value, dict)
            value = value[key] if is_item else getattr(value, str(key))
    except (LookupError, AttributeError, TypeError):
        return None
    return value


def store(roots: Roots, path: Path, value: object) -> None:
    holder, key = fetch(roots, path[:-1]), path[-1]
    if isinstance(key, int) or isinstance(holder, dict):
        holder[key] = value
    else:
        setattr(holder, key, value)
