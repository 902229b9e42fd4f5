from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.engine import Grid, Plane
from game_of_life.formats import Pattern
from game_of_life.sandbox import _history
from game_of_life.sandbox import sandbox as _sandbox
from game_of_life.sandbox.sandbox import Sandbox
from tests import naive

actions = st.tuples(
    st.sampled_from(["advance", "toggle", "back", "back", "redo", "reset"]), st.integers(0, 7)
)


@given(naive.grids(), st.lists(actions, max_size=15), st.sampled_from([1, 50, 10**9]))
def test_agrees_with_a_history_that_keeps_everything(grid, script, spacing):
    sandbox, past = Sandbox(Pattern(grid)), [(0, set(grid), Counter())]
    undone = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_sandbox, "_WORK_BETWEEN_SHORTCUTS", spacing)
        for action, number in script:
            generation, cells, births = past[-1]
            if action in ("toggle", "reset") or (action == "advance" and number):
                undone = []
            if action == "reset":
                sandbox.open(sandbox.opened)
                past.append(past[0])
            elif action == "redo":
                assert sandbox.redo(number) == len(undone[:number])
                past, undone = past + undone[:number], undone[number:]
            elif action == "toggle":
                cell = number % grid.rows, number % grid.cols
                sandbox.edit(sandbox.board ^ [cell])
                past.append((generation, cells ^ {cell}, births))
            elif action == "back":
                sandbox.back(number)
                kept = max(len(past) - number, 1)
                past, undone = past[:kept], past[kept:] + undone
            else:
                sandbox.advance(number)
                for _ in range(number):
                    generation, cells, births = past[-1]
                    after = naive.step(cells, grid.rule, (grid.rows, grid.cols), grid.wrap)
                    past.append((generation + 1, after, births + Counter(after - cells)))
            counts = Counter({(r, c): n for r, c, n in sandbox.now.births.counts()})
            assert (sandbox.board.generation, set(sandbox.board), counts) == past[-1]


def test_shortcuts_are_dropped_before_edits(monkeypatch):
    monkeypatch.setattr(_history, "_MAX_STOPS", 5)
    monkeypatch.setattr(_sandbox, "_WORK_BETWEEN_SHORTCUTS", 1)
    sandbox = Sandbox(Pattern(Plane(naive.GLIDER)))
    sandbox.edit(sandbox.board ^ [(-50, -50)])
    sandbox.advance(100)
    assert len(sandbox._state.past.stops) == 5
    assert sandbox.back(999) == 101
    assert set(sandbox.board) == naive.GLIDER


def test_the_oldest_edits_go_when_memory_is_short(monkeypatch):
    monkeypatch.setattr(_history, "_MAX_BYTES", 20_000)
    sandbox = Sandbox(Pattern(Grid(100, 100)))
    for index in range(20):
        sandbox.advance()
        sandbox.edit(sandbox.board ^ [(index, index)])
    assert sum(stop.memory for stop in sandbox._state.past.stops) <= 20_000
    with pytest.raises(ValueError, match="history begins at generation"):
        sandbox.go_to(0)


def test_a_settled_world_keeps_its_counts_through_any_jump():
    sandbox = Sandbox(Pattern(Plane(naive.cells_of("XX X."))))
    sandbox.advance(2)
    sandbox.advance(10**15)
    assert (sandbox.board.generation, list(sandbox.now.births.counts())) == (
        10**15 + 2,
        [(1, 1, 1)],
    )


def test_going_back_after_a_jump_does_not_replay_it(monkeypatch):
    sandbox, steps = Sandbox(Pattern(Plane(naive.GLIDER))), []
    sandbox.advance(10**9)
    step = Plane.step
    monkeypatch.setattr(
        Plane, "step", lambda plane, count=1: steps.append(count) or step(plane, count)
    )
    for _ in range(40):
        sandbox.back(1)
    assert set(sandbox.board) == naive.shifted(naive.GLIDER, *[10**9 // 4 - 10] * 2)
    assert sum(steps) < 5000


def test_edits_are_unsaved_until_saved_or_undone():
    sandbox, seen = Sandbox(Pattern(Plane(naive.GLIDER))), []
    draw = lambda: sandbox.edit(sandbox.board ^ [(9, 9)])  # noqa: E731
    back, redo = lambda: sandbox.back(1), lambda: sandbox.redo(1)
    for action in (
        sandbox.advance,
        draw,
        back,
        redo,
        sandbox.advance,
        sandbox.mark_saved,
        draw,
        back,
    ):
        action()
        seen.append(sandbox.has_unsaved_edits)
    assert seen == [False, True, False, True, True, False, True, False]
