"""Notice a folder that holds several students, so that it cannot pass as one."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Final

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering._downloads import students_in

# Words by which one person names the parts and the versions of their own work.
_USUAL_WORDS: Final = re.compile(
    r"""
    (?<![a-z])
    (( game|of|life|gol|conway|main|board|grid|world|cell|rule|step|run|play|my|the
     | src|source|code|lib|doc|asset|example|script|project|build|dist|out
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
_USES_ANOTHER_FILE: Final = re.compile(
    r"""
      ^[ \t]* (?: import | from | \#include | using ) \ .*
    | new \ \w+              # new Board
    | \b [A-Z]\w+ \. \w+ \(  # Board.step(
    """,
    re.VERBOSE | re.MULTILINE,
)
_MAX_VERSIONS: Final = 4  # Of one person's work, side by side.


def class_within(folder: Path) -> Path | None:
    """Return this folder, or one at any depth within it, that looks like a class."""
    work = _work_in(folder)
    if len({student.name for student in students_in(work)}) > 1:
        return folder
    if are_by_several_people({path: path.name for path in work}):
        return folder
    for inner in files.folders_in(folder):
        if not files.is_test(inner) and (found := class_within(inner)):
            return found
    return None


def wraps_a_class(folder: Path) -> bool:
    """Tell whether to step into the only folder in another, or to take it for one student."""
    work = _work_in(folder)
    if folder.name == "submitted" or students_in(work):
        return True
    if len(work) == 1 and work[0].is_dir():
        return wraps_a_class(work[0])
    return class_within(folder) is not None


def are_by_several_people(names: dict[Path, str]) -> bool:
    """Tell whether these hold several answers to the assignment, under people's names."""
    if len(names) < 2:
        return False
    answers = _answers(names)
    owners = {owner_of(names[path]) for path in answers}
    # Beside a plain life.py, two other versions are more likely the same person's.
    return len(owners - {""}) >= (3 if "" in owners else 2) or len(answers) > _MAX_VERSIONS


def owner_of(name: str) -> str:
    """Return what is left of a name without the usual words: "ann" for AnnLife_v2.py."""
    if files.is_program(name) or name.lower().endswith(".zip"):
        name = Path(name).stem
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return re.sub(r"[\W_]", "", _USUAL_WORDS.sub("", name))


def _work_in(folder: Path) -> list[Path]:
    paths = [path for path in files.contents(folder) if not files.is_test(path)]
    return [path for path in paths if not files.is_data(path) and not files.is_document(path.name)]


def _answers(names: dict[Path, str]) -> set[Path]:
    """List the files and folders that hold a Game of Life, and that no other one uses."""
    answers, used = set(), set()
    holders = defaultdict(set)  # Which folders have a program of each name.
    for path, name in names.items():
        for file in files.files_in(path):
            if files.is_zip(file):
                answers.add(path)
            elif files.is_program(file.name) and not files.is_test(file):
                code = files.text_of(file)
                if _has_the_rule(code):
                    answers.add(path)
                uses = " ".join(_USES_ANOTHER_FILE.findall(code))
                used |= set(re.findall(r"\w+", uses)) - {Path(name).stem}
                holders[file.name].add(path)
    for name, paths in holders.items():
        # ann/life.py and bob/life.py answer one assignment, even if neither has got far.
        if len(paths) > 1 and not name.lower().startswith(("__", "main.")):
            answers |= paths
    return {path for path in answers if Path(names[path]).stem not in used}


def _has_the_rule(code: str) -> bool:
    has_both = re.search(_COMPARES_WITH_2, code) and re.search(_COMPARES_WITH_3, code)
    return bool(has_both or re.search(r"(?im)^def step\(|neighbou?r", code))
