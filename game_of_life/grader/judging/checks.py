"""Decide which checks a step passes. If a Model explains a mistake, only one check fails."""

from game_of_life.grader.judging.boards import Rows, inside, is_square, is_tiny
from game_of_life.grader.judging.models import CONWAY, Model, Pair, is_local
from game_of_life.grader.judging.step import DeclinedError, NoAnswerError, Step, Trial


class Groups:
    """A step's trials, sorted by the check that each one decides."""

    def __init__(self, trials: list[Trial], step: Step) -> None:
        self.plain: list[Trial] = []
        self.reused_last_result: list[Trial] = []
        self.by_shape: dict[str, list[Trial]] = {"non_square": [], "tiny": []}
        has_any_shape = step.has_edges and not step.size
        for trial in trials:
            if has_any_shape and is_tiny(trial.board):
                self.by_shape["tiny"].append(trial)
            elif has_any_shape and not is_square(trial.board):
                self.by_shape["non_square"].append(trial)
            elif isinstance(trial.answer, DeclinedError):
                continue
            elif trial.reused_last_result:
                self.reused_last_result.append(trial)
            else:
                self.plain.append(trial)


def answered(trials: list[Trial]) -> list[Pair]:
    return [(trial.board, trial.answer) for trial in trials if isinstance(trial.answer, list)]


def run_checks(groups: Groups, model: Model | None, edges: str) -> dict[str, bool]:
    pairs = answered(groups.plain)
    if not pairs:
        return {}
    checks = _check_the_rule(groups.plain, model)
    if edges != "none":
        has_that_kind = model is not None and model.kind == edges
        is_right = has_that_kind or all(map(_edge_is_right, groups.plain))
        checks["edge_cells"] = is_right and len(pairs) == len(groups.plain)

    if model:
        uses_old_board = not model.in_place
    else:
        uses_old_board = all(checks.values()) or is_local(pairs)
    checks["not_in_place"] = uses_old_board and _model_explains(groups.reused_last_result, model)

    for check, trials in groups.by_shape.items():
        given = [trial for trial in trials if not isinstance(trial.answer, DeclinedError)]
        # Wrong edges would also fail on every tiny board. Do not count that mistake twice.
        if not given or (check == "tiny" and not checks["edge_cells"]):
            continue
        has_passed = _model_explains(given, model)
        if not has_passed or given == trials:
            checks[check] = has_passed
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


def _edge_is_right(trial: Trial) -> bool:
    if isinstance(trial.answer, NoAnswerError):
        return False
    return _edge_cells(trial.answer) == _edge_cells(trial.expected)


def _edge_cells(board: Rows) -> Rows:
    return [board[0], board[-1], [row[0] for row in board], [row[-1] for row in board]]
