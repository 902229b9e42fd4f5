"""Check a student's Python: choose the files, start the child, and explain what is missing."""

import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.blame import CannotTellError, result_of, with_doubts
from game_of_life.grader.child.messages import Reply, Task
from game_of_life.grader.results import Request, Result, as_sentence, listed
from game_of_life.grader.running.adapter import Adapter
from game_of_life.grader.running.finding import Work
from game_of_life.grader.running.process import ChildEndedError, child_process
from game_of_life.grader.running.replies import PythonCode, UnusableCodeError
from game_of_life.grader.running.shell import Shell

_MAX_SKIPS_SHOWN: Final = 5
# These lines are syntax errors in Python 3.11, but a student may have used a later version.
_NEWER_PYTHON: Final = re.compile(
    r"""
      ^\s* (type\ \w+.*= | (def|class)\ \w+\[)          # Type aliases and parameters.
    | ^\s* except\ [\w.]+(,\ *[\w.]+)+:                 # Several errors with no brackets.
    | \bfr?(["']) .* \{ [^{}]* (\4|\\) [^{}]* \} .* \4  # In an f-string's {}, its quote or a \.
    """,
    re.VERBOSE,
)


def check_python(work: Work, shell: Shell, request: Request) -> Result:
    return _Check(work, shell, request).result()


class _Check:
    def __init__(self, work: Work, shell: Shell, request: Request) -> None:
        self._work = work
        self._shell = shell
        self._request = request
        self._function = request.name or "step"
        self._adapter = Adapter(request.adapter) if request.adapter else None
        self._modules: dict[str, Path] = {}  # The student's path for each name that we import.

    def result(self) -> Result:
        wanted = self._adapter.modules if self._adapter else ["student"]
        for module in wanted:
            if module == "student":
                path = self._work.file_with(self._names_from(module))
            else:
                path = self._work.module_called(module)  # A library is not in the student's work.
            if path:
                self._modules[module] = path
        if "student" in wanted and "student" not in self._modules:
            names = self._names_from("student")
            problem = f"we looked for the name {listed(names)}, but no file defines it"
            return self._without_name(problem, names)

        with child_process(self._shell, self._request.seconds) as send:
            code = PythonCode(send, self._request)
            result = result_of(self._run, code)
        result = with_doubts(result, code.doubts)
        return self._with_names(_with_skips(result, list(code.last_reply.skipped)))

    def _names_from(self, module: str) -> list[str]:
        return self._adapter.names_from(module) if self._adapter else [self._function]

    def _run(self, code: PythonCode) -> Result:
        try:
            code.load(self._task())
            return code.judged()
        except UnusableCodeError as error:
            return self._explain(error.reply)
        except ChildEndedError:
            if not code.is_loaded:
                raise CannotTellError("Its process ended before we could try it.") from None
            return Result("error", "It crashed Python itself, or made Python exit.")

    def _task(self) -> Task:
        adapter = self._request.adapter
        if adapter:  # Put it outside the student's folder, so that it replaces no file there.
            adapter = shutil.copy(adapter, mkdtemp(dir=self._shell.scratch))
        return Task(
            folder=str(self._work.folder),
            scratch=str(self._shell.scratch),
            modules={name: str(path) for name, path in self._modules.items()},
            adapter=adapter,
            name=self._function,
            style=self._request.style,
            has_size=bool(self._request.size),
            seconds=self._request.seconds,
        )

    def _explain(self, reply: Reply) -> Result:
        if reply.kind == "syntax error":
            summary = as_sentence(reply.message)
            if sys.version_info < (3, 14) and _NEWER_PYTHON.search(reply.value):
                raise CannotTellError(summary, "It may need a newer Python than this one.")
            return Result("error", summary, is_certain=True)
        if reply.kind == "a class":
            reason = f"{reply.value} is a class, and we can call only a function."
            raise CannotTellError(reason, "To check a class, write an adapter.")
        if reply.kind == "no module":
            return self._without_module(reply.value)
        return self._without_name(reply.message, [reply.value])

    def _without_module(self, module: str) -> Result:
        is_wanted = self._adapter and module in self._adapter.modules
        if self._modules or not is_wanted:
            raise CannotTellError(
                f"Our own test code could not import {module}.",
                "If that is a library, install it and check again.",
            )
        summary = f"We looked for the file {module}.py, but it is not there."
        summary += f" The work has {self._work.list_files()}."
        advice = f"If {module} is a library, install it and check again."
        return Result("error", summary, advice, is_certain=True, kind_of_failure="no file")

    def _without_name(self, problem: str, wanted: list[str]) -> Result:
        if any(map(self._work.may_define, wanted)):
            reason = f"{as_sentence(problem)} It may be in a part of the work that we did not run."
            raise CannotTellError(reason)
        definitions = self._work.definitions()
        names = listed([definition.name for definition in definitions])
        summary = f"{as_sentence(problem)} The work has {names or 'no functions or classes'}."
        if not self._request.is_stated:
            advice = "Name the function, as in TARGET:function, or use --adapter."
            raise CannotTellError(summary, advice, definitions=definitions)
        return Result(
            "error", summary, is_certain=True, kind_of_failure="no name", definitions=definitions
        )

    def _with_names(self, result: Result) -> Result:
        """Name the file that we loaded and the function that we tested, if they are certain."""
        if len(self._modules) != 1:
            return result
        [(module, path)] = self._modules.items()
        name = self._adapter.only_name_from(module) if self._adapter else self._function
        if not name or path not in self._work.files_that_define(name):
            name = None
        own_file = self._work.names_of([path]) if path.is_file() else ""
        return replace(result, name=name, own_file=own_file)


def _with_skips(result: Result, skipped: list[str]) -> Result:
    """The report lists the statements that we skipped. The table shows the first."""
    warnings = []
    if result.verdict != "unchecked":  # An unchecked row already says what is most useful.
        warnings, skipped = skipped[:1], skipped[1:]
    return replace(result, warnings=warnings, notes=[*result.notes, *skipped[:_MAX_SKIPS_SHOWN]])
