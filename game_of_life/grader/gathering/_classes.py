"""Notice a folder that holds several students, so that it cannot pass as one."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import filterfalse, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering._downloads import commonest_layout, students_in
from game_of_life.grader.gathering._zips import unpack

# People use these words for the parts and versions of their own work. They are nobody's name.
_USUAL_WORDS: Final = re.compile(
    r"""
    (?<![a-z])
    (( game|of|life|gol|conway|main|board|grid|world|cell|rule|step|run|play|my|the
     | src|source|code|lib|doc|asset|example|script|project|build|dist|out|model|view
     | assignment|homework|hw|lab|ps|part|task|exercise|ex|question|problem|week
     | draft|old|new|final|backup|copy|version|v|attempt|fixed|starter|solution|extra|bonus
     | demo|gui|console|text|pygame|numpy|fast|simple|wrap|torus
    )s?)+
    (?![a-z]) ([\W_]*\d\d?(?!\d))?  # As in part_2.
    | \(\d\)                        # A browser adds this to a second copy.
    """,
    re.VERBOSE,
)
_COMPARES_WITH_2: Final = r"([=!>]=|<) *2\b|\b2 *==|\b2, *3 *[])}]"
_COMPARES_WITH_3: Final = r"([=!<]=|>) *3\b|\b3 *==|\b2, *3 *[])}]"
_WORDS_OF_A_STEP: Final = r"(?im)^def (step|next_\w+)\b|neighbou?r"
_USES_ANOTHER_FILE: Final = re.compile(
    r"""
      ^[ \t]* (?: import | from | \#include | using ) \ .*
    | new \ \w+              # new Board
    | \b [A-Z]\w+ \. \w+ \(  # Board.step(
    """,
    re.VERBOSE | re.MULTILINE,
)
_MAX_VERSIONS: Final = 4  # One person rarely hands in more versions than this.


def class_within(folder: Path) -> Path | None:
    """Return this folder, or one at any depth inside it, that looks like a class."""
    work = work_among(files.contents(folder))
    names = {student.name for student in students_in(work, commonest_layout(work))}
    if len(names) > 1 or are_by_several_people(_names(work)):
        return folder
    if any(map(files.is_numbered, work)):  # A zip had one name twice.
        return folder
    for inner in files.folders_in(folder):
        if not files.is_test(inner) and (found := class_within(inner)):
            return found
    return None


def zipped_class_within(copy: Path, depth: int = files.MAX_ZIPS_WITHIN) -> Path | None:
    """Return a zip in this scratch copy that holds a class, perhaps inside further zips."""
    # The limit shrinks at each level, so that a zip that holds itself comes to an end.
    for archive in islice(filter(files.is_zip, files.files_in(copy)), depth):
        with TemporaryDirectory(dir=copy.parent) as name, suppress(files.UnusableError):
            folder = Path(name)
            unpack(archive, folder)
            if class_within(folder) or zipped_class_within(folder, depth - 1):
                return archive
    return None


def wraps_a_class(folder: Path) -> bool:
    """Tell whether the only folder in another holds a class, and not one student's work."""
    # A mistake here would hide a whole class, so unfinished and hidden programs count too.
    everything = work_among(filterfalse(files.is_made_by_a_tool, folder.iterdir()))
    named_programs = [path for path in everything if owner_of(path.name) and _code_in(path)]
    if are_by_several_people(_names(everything), named_programs):
        return True
    work = work_among(files.contents(folder))
    if commonest_layout(work) != "plain":
        return True
    if len(work) == 1 and work[0].is_dir():
        return wraps_a_class(work[0])
    return class_within(folder) is not None


def are_by_several_people(names: dict[Path, str], more_answers: Iterable[Path] = ()) -> bool:
    """Tell whether these paths hold several answers to the assignment, under people's names.

    The paths in `more_answers` count as answers, whatever is in them.
    """
    if len(names) < 2:
        return False
    answers = solutions_among(list(names)).union(more_answers) & unused(names)
    owners = {owner_of(names[path]) for path in answers}
    # Beside a plain life.py, two other versions are more likely to be the same person's.
    enough_owners = 3 if "" in owners else 2
    return len(owners - {""}) >= enough_owners or len(answers) > _MAX_VERSIONS


def owner_of(name: str) -> str:
    """Return what is left of a name without the usual words: "ann" for AnnLife_v2.py."""
    if files.is_program_or_archive(Path(name)):
        name = Path(name).stem
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return re.sub(r"[\W_]", "", _USUAL_WORDS.sub("", name))


def work_among(paths: Iterable[Path]) -> list[Path]:
    """Leave out the tests, data and documents."""
    return [
        path
        for path in paths
        if not (files.is_test(path) or files.is_data(path) or files.is_document(path.name))
    ]


def unused(names: dict[Path, str]) -> set[Path]:
    """Given the name of each path, return the paths that the code in the others does not use."""
    used = set()
    for path, name in names.items():
        for file in _code_in(path):
            uses = " ".join(_USES_ANOTHER_FILE.findall(files.text_of(file)))
            used |= set(re.findall(r"\w+", uses)) - {Path(name).stem}
    return {path for path, name in names.items() if Path(name).stem not in used}


def _names(paths: list[Path]) -> dict[Path, str]:
    return {path: path.name for path in paths}


def _code_in(path: Path) -> list[Path]:
    return [
        file
        for file in files.files_in(path)
        if files.is_program_or_archive(file) and not files.is_test(file)
    ]


def solutions_among(paths: list[Path]) -> set[Path]:
    """Return the files and folders that seem to hold a Game of Life."""
    answers = set()
    holders = defaultdict(set)  # The paths that hold a program of each name.
    for path in paths:
        for file in _code_in(path):
            if files.is_archive(file) or _has_the_rule(files.text_of(file)):
                answers.add(path)
            holders[file.name].add(path)
    for name, folders in holders.items():
        # ann/life.py and bob/life.py answer the same assignment, even if both are unfinished.
        if len(folders) > 1 and not name.lower().startswith(("__", "main.")):
            answers |= folders
    return answers


def _has_the_rule(code: str) -> bool:
    has_both = re.search(_COMPARES_WITH_2, code) and re.search(_COMPARES_WITH_3, code)
    return bool(has_both or re.search(_WORDS_OF_A_STEP, code))
