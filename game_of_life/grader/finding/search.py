"""Try the guesses, until a function acts as a step.

Each function is called with a soup, in one likely way after another. It acts as a step if what
comes back follows from that soup as Life does, or nearly so. Nothing else counts as evidence.
"""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from types import CodeType
from typing import Final, NamedTuple

from game_of_life.grader.finding._guesses import MAX_RANK, Guesses
from game_of_life.grader.finding.clues import Role, is_named_as_a_step, roles
from game_of_life.grader.finding.forms import Form, container_of
from game_of_life.grader.finding.program import Path, Program, Subject, fetch
from game_of_life.grader.finding.ways import RESULT, Way, is_full_size
from game_of_life.grader.judging.judge import DeclinedError
from game_of_life.grader.judging.models import Likeness, Model, Pair, likeness, model_of, only_omits
from game_of_life.grader.judging.trials import (
    LARGE,
    SMALL,
    Rows,
    following,
    framed,
    probes,
    size_of,
)
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import WATCH, Stopped, each_call

_GLANCE: Final = 12  # How far down the ranks a first look goes.
_OBLONG: Final = (7, 10)


class _Fit(NamedTuple):
    """How well a way suits the code. The greater, the better."""

    likeness: Likeness
    has_wanted_edges: bool = False
    takes_any_size: bool = False
    takes_oblongs: int = 0  # 2 if it is right on them, 1 if it is never given one, 0 if wrong.
    is_sure: bool = False  # Nothing that we made up had a say.
    is_native: bool = False


_PERFECT: Final = _Fit(Likeness.LIFE, True, True, 2, True, True)


class Found(NamedTuple):
    way: Way
    fit: _Fit
    called: set[CodeType]  # The functions that it calls.


class Search:
    def __init__(self, program: Program, request: Request) -> None:
        self.program, self.request = program, request
        # What became of each way that did not answer: an exception, or else None.
        self.failures: dict[Subject, list[tuple[Way, BaseException | None]]] = {}
        self.on_subject: Callable[[Subject], None] = lambda _: None
        self.guesses = Guesses(program, request)
        self._deadline = time.monotonic() + request.seconds
        self._patience = max(request.seconds / 10, 0.5)
        self._endless: set[Subject] = set()
        program.remember()

    @property
    def is_out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def steps(self, subjects: list[Subject]) -> list[Found]:
        """Return those that act as a step, leaving out any that is only a part of another."""
        likely = [each for each in subjects if self._is_likely(each)] or subjects
        likely.sort(key=self._order)
        unlikely = [each for each in subjects if each not in likely]
        found: list[Found] = []
        for group, effort in ((likely, _GLANCE), (likely, MAX_RANK), (unlikely, _GLANCE)):
            for subject in group:
                is_done = any(subject == each.way.subject for each in found)
                if is_done or any(subject.code in f.called and f.fit.is_sure for f in found):
                    continue
                if best := self._best_way(subject, effort, found):
                    found.append(best)
            if any(each.fit.likeness > Likeness.ANOTHER_RULE for each in found):
                break
        return found

    def _order(self, subject: Subject) -> tuple[bool, bool, int]:
        name = subject.short_name
        return not is_named_as_a_step(subject), name in self.program.before, len(name)

    def _is_likely(self, subject: Subject) -> bool:
        return is_named_as_a_step(subject) or self.guesses.clues(subject).mentions_three

    def _best_way(self, subject: Subject, effort: int, others: list[Found]) -> Found | None:
        if subject in self._endless or self.is_out_of_time:
            return None
        self.on_subject(subject)
        # An array is a last resort, for code that asked of a list what only an array can do.
        errors = [error for way, error in self.failures.get(subject, ()) if way.form.style == "int"]
        with_arrays = any(isinstance(error, AttributeError | TypeError) for error in errors)
        failures = self.failures[subject] = []
        best, best_fit = None, _Fit(Likeness.NONE)
        too_slow: set[Form] = set()
        known = [each.way for each in others if each.fit.likeness > Likeness.ANOTHER_RULE]
        like = known[0] if known else None
        for rank, way in self.guesses.ways(subject, with_arrays, like):
            if best_fit == _PERFECT or self.is_out_of_time or (rank > effort and not best):
                break
            if way.first and any(each.way.stays for each in others):
                continue  # A step that is whole needs no second half.
            if way.form in too_slow or (best and not _could_better(way, best, best_fit)):
                continue
            guesses = WATCH.guesses
            try:
                fit = self._fit(way, self._patience / 4 if like else self._patience)
            except (Exception, SystemExit, KeyboardInterrupt, Stopped) as error:
                way.is_guessed = WATCH.guesses > guesses
                failures.append((way, error))
                if isinstance(error, Stopped | MemoryError | RecursionError):
                    too_slow.add(way.form)  # Each further try would take as long.
                    if is_small(way) and not best:
                        self._endless.add(subject)
                        break
                continue
            if fit.likeness and fit > best_fit:
                best, best_fit = way, fit
            elif not fit.likeness:
                failures.append((way, None))
        return Found(best, best_fit, _called_by(best)) if best else None

    def _fit(self, way: Way, seconds: float) -> _Fit:
        guesses = WATCH.guesses
        boards = _probes(way)
        pairs = [(boards[0], _first_answer(way, boards[0], seconds))]
        if pairs[0][1] == boards[0]:
            return _Fit(Likeness.NONE)
        pairs += [(board, _answer(way, board, seconds)) for board in boards[1:]]
        model = model_of(pairs)
        found = likeness(pairs, model)
        if way.shares_rows and all(map(_repeats_the_last_row, pairs)):
            found = Likeness.FLAWED_LIFE
        elif found == Likeness.ANOTHER_RULE and not self._has_another_rule(way, seconds):
            return _Fit(Likeness.NONE)
        # The plane has no edges to get wrong.
        if not found or (not way.has_edges and model and not model.kind):
            return _Fit(Likeness.NONE)
        kind = model.kind if model else None
        return _Fit(
            found,
            has_wanted_edges=bool(kind) and self.request.edges in (kind, "any"),
            takes_any_size=way.size is None,
            takes_oblongs=_takes_oblongs(way, model, seconds),
            is_sure=WATCH.guesses == guesses and not way.switch,
            is_native=way.is_native,
        )

    def _has_another_rule(self, way: Way, seconds: float) -> bool:
        """Life is its own proof. A rule that nobody knows needs more, as it could be our doing."""
        is_meant = bool(self.request.name) or is_named_as_a_step(way.subject)
        if Role.ONE in way.roles or not (is_meant or self._is_likely(way.subject)):
            return False
        if self._keeps_its_cells_twice(way, seconds):
            return False
        pairs = [(board, _answer(way, board, seconds)) for board in _probes(way, cells=2000)]
        # One that only leaves things out may be half of a step, whose caller does the rest.
        # So would a dict that expects the dead cells too.
        is_whole = is_meant and not way.has_spare and way.form.container != "dict of cells"
        if only_omits(pairs) and not is_whole:
            return False
        return bool(likeness(pairs, model_of(pairs)))

    def _keeps_its_cells_twice(self, way: Way, seconds: float) -> bool:
        """Code may need a grid and a set of live cells to agree, while we fill only one."""
        board, names = _probes(way)[0], self.guesses.clues(way.subject).names
        with _limit(board, seconds):
            roots = way.set_up(board)
        used = [value for path, value in self.program.walk(roots) if path[-1] in names]
        if way.form.style == "set":
            return any(map(is_full_size, used))
        return "set" in map(container_of, used)


def is_small(way: Way) -> bool:
    """Say whether a way's boards are so small that no step could need long for one."""
    return max(way.size or LARGE) <= max(LARGE)


def _could_better(way: Way, best: Way, fit: _Fit) -> bool:
    """Once the symbols are known there is no need to try others, and likewise the size."""
    if way.switch and not best.switch:
        return False
    if way.form.container == "array" != best.form.container and not way.program.uses_numpy:
        return False  # An array would hide a list's own faults, such as a shallow copy().
    if fit.likeness == Likeness.ANOTHER_RULE:
        return True
    if (way.form.dead, way.form.alive) != (best.form.dead, best.form.alive):
        return False
    return fit.likeness < Likeness.LIFE or way.size in (None, best.size)


def _probes(way: Way, cells: int = 200) -> list[Rows]:
    if way.size:
        return probes(way.size, cells)
    boards = [probes(SMALL)[0], *probes(LARGE, cells)]
    return boards if way.has_edges else [framed(board) for board in boards]


def _limit(board: Rows, seconds: float) -> AbstractContextManager[None]:
    cells = len(board) * len(board[0])
    return WATCH.limit(seconds * max(cells / 10_000, 1), 20_000 + 200 * cells)


def _first_answer(way: Way, board: Rows, seconds: float) -> Rows:
    """Call the code, and learn where its answer goes. If nothing changes, return the board."""
    size = size_of(board)
    with _limit(board, seconds):
        roots = way.set_up(board)
        before = dict(way.boards(roots, size))
        way.call(roots)
        after = dict(way.boards(roots, size))
    way.has_spare = Role.COPY in way.roles or any(rows != board for rows in before.values())
    changed = [path for path, rows in after.items() if rows not in (board, before.get(path))]
    homes = [path for path in changed if before.get(path) == board]
    returned = [path for path in changed if path[:1] == RESULT]
    # Another variable may be only a work space, so it counts if these two places have nothing.
    places = returned + homes if Role.BOARD in roles(way.arguments) else homes + returned
    places = places or changed
    if not places:
        return board

    def promise(path: Path) -> Likeness:
        pairs = [(board, after[path])]
        return likeness(pairs, model_of(pairs))

    way.out = max(places, key=promise) if len(places) > 1 else places[0]
    if way.first and _first_half_answers(way, board, after[way.out], seconds):
        return board
    answer = fetch(roots, way.out)
    way.stays = any(fetch(roots, home) is answer for home in homes)
    way.note_form(answer)
    return after[way.out]


def _first_half_answers(way: Way, board: Rows, answer: Rows, seconds: float) -> bool:
    """If it does, then what follows it, such as drawing, is no part of the step."""
    with _limit(board, seconds):
        roots = way.set_up(board)
        fetch(roots, way.first)()
    return dict(way.boards(roots, size_of(board))).get(way.out) == answer


def _answer(way: Way, board: Rows, seconds: float) -> Rows:
    with _limit(board, seconds):
        roots = way.set_up(board)
        way.call(roots)
    return way.form.read(fetch(roots, way.out), size_of(board))


def _takes_oblongs(way: Way, model: Model | None, seconds: float) -> int:
    """Tell (rows, columns) from (columns, rows)."""
    if way.size or not way.has_edges:
        return 2
    try:
        pairs = [(board, _answer(way, board, seconds)) for board in probes(_OBLONG)]
    except DeclinedError:
        return 1 if Role.SIDE in way.roles else 0
    except (Exception, SystemExit, Stopped):
        return 0
    if model:
        return 2 * all(model.explains(*pair) for pair in pairs)
    return 2 * bool(likeness(pairs, None))


def _repeats_the_last_row(pair: Pair) -> bool:
    """If an answer's rows are all one list, it is left as the last row should be."""
    before, after = pair
    return any(after[0] == following(before, edges)[-1] for edges in ("dead", "wrap"))


def _called_by(way: Way) -> set[CodeType]:
    called: set[CodeType] = set()
    board = _probes(way)[0]
    with suppress(Exception, SystemExit, Stopped), WATCH.limit(way.seconds):
        roots = way.set_up(board)
        with each_call(lambda frame: called.add(frame.f_code)):
            way.call(roots)
    return called - {way.subject.code}
