"""Decide which checks a step passes. A check fails only on evidence about that check.

If a Model explains a mistake, only the checks about that mistake fail. If we have no evidence
either way, the check is left out.
"""

from game_of_life.grader.judging.boards import Rows, inside, is_square, is_tiny, rim
from game_of_life.grader.judging.models import CONWAY, Model, Pair, is_local
from game_of_life.grader.judging.step import NoAnswerError, Trial


class Groups:
    """A step's trials, sorted by the check that each one decides."""

    def __init__(self, trials: list[Trial], has_any_shape: bool) -> None:
        self.plain: list[Trial] = []
        self.reused_last_result: list[Trial] = []
        self.by_shape: dict[str, list[Trial]] = {"non_square": [], "tiny": []}
        for trial in trials:
            if has_any_shape and is_tiny(trial.board):
                self.by_shape["tiny"].append(trial)
            elif has_any_shape and not is_square(trial.board):
                self.by_shape["non_square"].append(trial)
            elif trial.reused_last_result:
                self.reused_last_result.append(trial)
            else:
                self.plain.append(trial)


def answered(trials: list[Trial]) -> list[Pair]:
    return [(trial.board, trial.answer) for trial in trials if isinstance(trial.answer, list)]


def has_every_answer(trials: list[Trial]) -> bool:
    return all(trial.has_answer for trial in trials)


def run_checks(groups: Groups, model: Model | None, edges: str) -> dict[str, bool]:
    pairs = answered(groups.plain)
    is_complete = has_every_answer(groups.plain)
    checks = _check_the_rule(groups.plain, model)
    if is_complete or any(any(rim(board)) for board, _ in pairs):
        has_that_kind = model is not None and model.kind == edges
        checks["edge_cells"] = has_that_kind or not any(map(_has_a_wrong_rim, groups.plain))

    if model:
        uses_old_board = not model.in_place
    else:
        uses_old_board = all(checks.values()) or is_local(pairs)
    later_steps = [trial for trial in groups.reused_last_result if trial.has_answer]
    checks["not_in_place"] = uses_old_board and _model_explains(later_steps, model)

    for check, trials in groups.by_shape.items():
        # Wrong edges would also fail on every tiny board. Do not count that mistake twice.
        if not trials or (check == "tiny" and not checks.get("edge_cells")):
            continue
        # A crash is about the board's shape only if the code never crashes on a plain board.
        if is_complete or has_every_answer(trials):
            checks[check] = _model_explains(trials, model)
    return checks


def _model_explains(trials: list[Trial], model: Model | None) -> bool:
    """Return True if each answer is right, or is wrong only in the way that the model says."""
    for trial in trials:
        if isinstance(trial.answer, NoAnswerError):
            return False
        if not trial.is_right and not (model and model.explains(trial.board, trial.answer)):
            return False
    return True


def _check_the_rule(trials: list[Trial], model: Model | None) -> dict[str, bool]:
    """Births are about dead cells. Survival and deaths are about live cells."""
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


def _has_a_wrong_rim(trial: Trial) -> bool:
    return isinstance(trial.answer, list) and rim(trial.answer) != rim(trial.expected)
