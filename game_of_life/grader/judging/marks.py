"""Mark each aspect of a step apart. Where a model explains a fault, it costs only the one mark."""

from dataclasses import replace
from typing import Final

from game_of_life.grader.judging.boards import Rows, inside, is_square, is_tiny
from game_of_life.grader.judging.models import CONWAY, Model, Pair, is_local
from game_of_life.grader.judging.step import DeclinedError, NoAnswerError, Step, Trial
from game_of_life.grader.results import Result

# What a report calls the marks.
_ASPECTS: Final = {
    "the rule": ("births", "survival", "deaths", "not_in_place"),
    "the edges": ("edge_cells",),
    "non-square boards": ("non_square",),
    "tiny boards": ("tiny",),
}


class Groups:
    """A step's trials, sorted by the mark that each one decides."""

    def __init__(self, trials: list[Trial], step: Step) -> None:
        self.plain: list[Trial] = []
        self.carried_on: list[Trial] = []
        self.by_shape: dict[str, list[Trial]] = {"non_square": [], "tiny": []}
        has_any_shape = step.has_edges and not step.size
        for trial in trials:
            if has_any_shape and is_tiny(trial.board):
                self.by_shape["tiny"].append(trial)
            elif has_any_shape and not is_square(trial.board):
                self.by_shape["non_square"].append(trial)
            elif isinstance(trial.answer, DeclinedError):
                continue
            elif trial.carried_on:
                self.carried_on.append(trial)
            else:
                self.plain.append(trial)


def answered(trials: list[Trial]) -> list[Pair]:
    return [(trial.board, trial.answer) for trial in trials if isinstance(trial.answer, list)]


def give_marks(groups: Groups, model: Model | None, edges: str) -> dict[str, bool]:
    pairs = answered(groups.plain)
    if not pairs:
        return {}
    marks = _rule_marks(groups.plain, model)
    if edges != "none":
        has_that_kind = model is not None and model.kind == edges
        is_right = has_that_kind or all(map(_rim_is_right, groups.plain))
        marks["edge_cells"] = is_right and len(pairs) == len(groups.plain)

    uses_old_board = not model.in_place if model else all(marks.values()) or is_local(pairs)
    marks["not_in_place"] = uses_old_board and _has_no_new_fault(groups.carried_on, model)

    for mark, trials in groups.by_shape.items():
        given = [trial for trial in trials if not isinstance(trial.answer, DeclinedError)]
        # Only dead edges are asked about tiny boards, so other edges lose nothing there.
        if not given or (mark == "tiny" and not marks["edge_cells"]):
            continue
        has_held = _has_no_new_fault(given, model)
        if not has_held or given == trials:
            marks[mark] = has_held
    return marks


def with_marks(result: Result, marks: dict[str, bool]) -> Result:
    held, failed = [], []
    for aspect, names in _ASPECTS.items():
        found = [marks[name] for name in names if name in marks]
        if not all(found):
            failed.append(aspect)
        elif found:
            held.append(aspect)
    return replace(result, marks=marks, held=held, failed=failed)


def _has_no_new_fault(trials: list[Trial], model: Model | None) -> bool:
    for trial in trials:
        if isinstance(trial.answer, NoAnswerError):
            return False
        if not trial.is_right and not (model and model.explains(trial.board, trial.answer)):
            return False
    return True


def _rule_marks(trials: list[Trial], model: Model | None) -> dict[str, bool]:
    """Births concern dead cells; survival, those that should live on; deaths, the others."""
    mistakes = set[tuple[bool, bool]]()  # Each is (was alive, should be alive).
    if model:
        for was_alive, neighbours in model.rule ^ CONWAY:
            mistakes.add((was_alive, (was_alive, neighbours) in CONWAY))
    else:
        for board, expected, answer, _ in trials:
            if isinstance(answer, list) and answer != expected:
                cells = zip(_inner(board), _inner(expected), _inner(answer), strict=True)
                mistakes |= {(was, right) for was, right, got in cells if got != right}
    return {
        "births": not mistakes & {(False, True), (False, False)},
        "survival": (True, True) not in mistakes,
        "deaths": (True, False) not in mistakes,
    }


def _inner(board: Rows) -> list[bool]:
    return [cell for row in inside(board) for cell in row]


def _rim_is_right(trial: Trial) -> bool:
    return isinstance(trial.answer, list) and _rim(trial.answer) == _rim(trial.expected)


def _rim(board: Rows) -> Rows:
    return [board[0], board[-1], [row[0] for row in board], [row[-1] for row in board]]
