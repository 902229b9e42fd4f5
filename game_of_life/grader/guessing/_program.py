"""A student's program once it has been loaded: its functions, its variables and its boards."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from types import ModuleType, SimpleNamespace
from typing import Any, Final

from game_of_life.grader.guessing._forms import container_of
from game_of_life.grader.running.functions import Candidate, code_of, look_up
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Watch

# Roots are variables, by name. A Path leads from them to a value. It has the name of a variable,
# and then any attributes, keys or indices.
Path = tuple[str | int, ...]
Roots = dict[str, Any]

_MAX_DEPTH: Final = 4
_MAX_REMEMBERED: Final = 100_000


class Program:
    """`loader` is None if we are checking one function in the user's own process."""

    def __init__(self, watch: Watch, modules: Roots, loader: Loader | None = None) -> None:
        self.watch = watch
        self.modules = modules  # By file name.
        self.loader = loader
        self.calls = loader.calls if loader else {}
        self.unreliable_globals = loader.unreliable_globals if loader else set()
        self.called_before: dict[str, str] = {}  # `count(); apply()` gives {"apply": "count"}.
        self.results_used: set[str] = set()  # The functions whose result some line uses.
        for tree in loader.trees.values() if loader else ():
            self._read_calls(tree)
        self._first_arguments = [call.arguments for call in self.calls.values()]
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

    def mentions(self, candidate: Candidate) -> bool:
        return bool(self.loader and candidate.short_name in self.loader.mentioned_names)

    def is_own(self, value: object) -> bool:
        """Return True if the student wrote this module, class or function, or its class."""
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
        """List the program's NumPy arrays. One of 3 by 3 or less is not a board, so skip it."""
        values = self.values_of(self.variables)
        return [value for value in values if container_of(value) == "array" and value.size > 9]

    def values_of(self, names: Iterable[str]) -> list[Any]:
        """List the values of all the variables that have one of these names."""
        values = []
        for name in names:
            values += self.variables.get(name, [])
        return values

    def named(self, name: str) -> list[Candidate]:
        """List the functions that the teacher means by a name. A class means all its methods."""
        for candidate in look_up(name, self.modules.values()):
            if isinstance(candidate.function, type):
                return self._methods(name, candidate.function)
            if callable(candidate.function):
                return [candidate]
        return []

    def candidates(self) -> list[Candidate]:
        """List the student's functions and methods, each once."""
        found: dict[object, Candidate] = {}
        for module in self.modules.values():
            for name, value in self._parts(module):
                if isinstance(value, type) and self.is_own(value):
                    for method in self._methods(str(name), value):
                        found.setdefault((value.__name__, method.code), method)
                elif code_of(value) and self.is_own(value):
                    found.setdefault(code_of(value), Candidate(str(name), value))
        return list(found.values())

    def _methods(self, class_name: str, owner: type) -> list[Candidate]:
        found = []
        for name in dir(owner):
            method = getattr(owner, name, None)
            is_plain = not name.startswith("__") or name in ("__next__", "__call__")
            if is_plain and code_of(method) and self.is_own(method):
                found.append(Candidate(f"{class_name}.{name}", getattr(owner, name), owner))
        return found

    @cached_property
    def variables(self) -> dict[str, list[Any]]:
        """Map each name to its values, wherever in the program it is used."""
        found: dict[str, list[Any]] = {}
        for roots in (self.modules, *self._first_arguments):
            for path, value in self.walk(roots):
                found.setdefault(last_name(path), []).append(value)
        return found

    def walk(self, roots: Roots) -> Iterator[tuple[Path, Any]]:
        """Yield every value that can be reached from the roots. The nearest values come first."""
        queue: list[tuple[Path, Any]] = [((name,), value) for name, value in roots.items()]
        opened = set()
        for path, value in queue:
            yield path, value
            if id(value) not in opened and len(path) < _MAX_DEPTH:
                opened.add(id(value))
                queue += [((*path, key), part) for key, part in self._parts(value)]

    def _parts(self, value: Any) -> list[tuple[str | int, Any]]:
        if isinstance(value, list | tuple):
            # This may be a list of earlier boards, two boards, or a board with a count.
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
        """Save what every container holds, so that one guess cannot spoil the next guess."""
        queue = [*self.modules.values(), *self._first_arguments]
        seen = set[int]()
        for value in queue:
            is_plain = isinstance(value, int | float | str | None)
            if not is_plain and id(value) not in seen and len(seen) <= _MAX_REMEMBERED:
                seen.add(id(value))
                queue += self._save(value)

    def _save(self, value: Any) -> list[Any]:
        """Save what one value holds. Return the values inside it, which need saving too."""
        if isinstance(value, type):
            members = self._parts(value)
            self._saved.append((value, [member for member in members if not callable(member[1])]))
            return list(dict(members).values())

        inside = []
        if isinstance(value, dict):
            self._saved.append((value, dict(value)))
            inside = [part for key, part in value.items() if key != "__builtins__"]
        elif isinstance(value, list | set) or container_of(value) == "array":
            self._saved.append((value, value.copy()))
        if isinstance(value, list | tuple):
            return list(value)
        if self.is_own(value) and not code_of(value):
            inside.append(getattr(value, "__dict__", None))
        return inside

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
