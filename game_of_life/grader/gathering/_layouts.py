"""Choose one layout for a folder, from all of its names together.

Only Canvas's names can be mistaken for a plain folder's. lab_3_1001_ann.py and lab_3_1002_bob.py
fit Canvas's pattern, as two files from a student called "lab". If we believed that, Bob's wrong
program could hide behind Ann's pass.
"""

import ast
import re
import warnings
from collections import Counter
from pathlib import Path
from typing import Final

from game_of_life.grader.gathering import _classes, _downloads, files
from game_of_life.grader.gathering._downloads import Student
from game_of_life.grader.gathering.files import UnusableError

_SURELY_CANVAS: Final = 10  # This many different people's names do not fit its pattern by chance.
_CANNOT_TELL: Final = (
    "We cannot tell whether this is one student's work. "
    "If it is, add --layout canvas. If it is not, add --layout plain."
)


def choose_layout(paths: list[Path], stated: str) -> tuple[str, list[Student]]:
    """Return the layout of one folder's paths, and the students that a course system has named.

    `stated` is the teacher's --layout, or "".
    """
    if stated:
        return stated, _downloads.students_in(paths, stated)
    layout = _downloads.commonest_layout(paths)
    students = _downloads.students_in(paths, layout)
    named = {path for student in students for path in student.paths}
    if named and all(map(files.is_data, named)):  # glider_10_10_start.txt is not a student.
        return "plain", []
    if layout != "canvas":
        return layout, students

    file_names = Counter(name for student in students for name in set(student.work.values()))
    doubted = [student for student in students if _may_be_a_group(student, file_names)]
    unnamed = set(_classes.work_among(paths)) - named
    if len(doubted) + len(unnamed) > len(students) - len(doubted):
        return "plain", []
    is_small = len({student.name for student in students}) < _SURELY_CANVAS
    for student in students:
        student.may_be_a_class = is_small
    for student in doubted:
        if is_small or _uses_a_name_twice(student):
            student.problem = UnusableError(_CANNOT_TELL)
    return layout, students


def _uses_a_name_twice(student: Student) -> bool:
    """Canvas never lets one student do this."""
    return len(set(student.work.values())) < len(student.work)


def _may_be_a_group(student: Student, file_names: Counter[str]) -> bool:
    """Tell whether what looks like one student in Canvas may be a label on several people's work.

    `file_names` counts the students who have a file of each name.
    """
    if not _classes.owner_of(student.name):  # Nobody is called "lab" or "homework".
        return True
    if _uses_a_name_twice(student):
        return True
    separate = _classes.unused(student.work) & set(_classes.work_among(student.work))
    programs = [path for path in separate if not _is_test_or_data(student.work[path])]
    if len(programs) > 1 and any(map(_has_a_syntax_error, programs)):
        return True  # We would not run that program, so it could hide behind another one's pass.
    # One solution with an ordinary name, such as life.py, may have extra files such as gui.py.
    owners = [_classes.owner_of(student.work[path]) for path in _classes.solutions_among(programs)]
    if owners == [""]:
        return False

    names = [student.work[path] for path in programs]
    # There may be only one program, or numbered parts such as part-1.py and part-2.py.
    if len({re.sub(r"[-_ ]?\d+", "", name) for name in names}) < 2:
        return len(set(map(_classes.owner_of, names))) > 1
    # If classmates have files of the same names, then the assignment chose those names.
    is_unusual = any(file_names[name] == 1 for name in names)
    return is_unusual or _classes.are_by_several_people(student.work)


def _has_a_syntax_error(file: Path) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns about odd escapes in strings.
            ast.parse(files.text_of(file))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return files.is_python(file)
    return False


def _is_test_or_data(name: str) -> bool:
    """Some files, such as a Makefile, can be recognised only by the student's own name for them."""
    return files.is_test(Path(name)) or files.is_data_name(name)
