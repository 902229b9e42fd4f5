"""Give no marks where a whole class fails alike, since the fault is then the teacher's."""

from collections import Counter
from typing import Final

from game_of_life.grader.results import Result

_SMALLEST_CLASS: Final = 3
MAY_BE_A_LIBRARY: Final = "which may be a library that is not installed"


def without_the_teachers_faults(results: list[Result]) -> list[Result]:
    graded = [result for result in results if result.verdict != "unchecked"]
    counts = Counter(error for result in graded for error in result.suspect_errors)
    for error, count in counts.most_common():
        # A student whose own code crashes first never reaches the fault, and proves nothing.
        others = [result for result in graded if error not in result.suspect_errors]
        is_everyone = count > len(others) and not any(other.marks for other in others)
        if is_everyone and (count >= _SMALLEST_CLASS or error.endswith(MAY_BE_A_LIBRARY)):
            return [_withdrawn(result, error) for result in results]
    return results


def _withdrawn(result: Result, error: str) -> Result:
    if error not in result.suspect_errors:
        return result
    summary = f"Everyone fails alike, so look at the adapter or the commands: {error}."
    if error.endswith(MAY_BE_A_LIBRARY):
        summary = f"The adapter finds {error}."
    details = [result.summary, *result.details]
    return Result("unchecked", summary, file=result.file, student=result.student, details=details)
