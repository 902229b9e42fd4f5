from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_of_life.editor import _history
from game_of_life.editor import editor as _editor
from game_of_life.editor.editor import Editor
from game_of_life.engine import Grid, Plane
from game_of_life.formats import Pattern
from tests import naive

actions = st.tuples(
    st.sampled_from(["advance", "toggle", "back", "back", "redo", "reset"]), st.integers(0, 7)
)


@given(naive.grids(), st.lists(actions, max_size=15), st.sampled_from([1, 50, 10**9]))
def test_agrees_with_a_history_that_keeps_everything(grid, script, spacing):
    editor, past = Editor(Pattern(grid)), [(0, set(grid), Counter())]
    undone = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_editor, "_WORK_BETWEEN_SHORTCUTS", spacing)
        for action, number in script:
            generation, cells, births = past[-1]
            if action in ("toggle", "reset") or (action == "advance" and number):
                undone = []
            if action == "reset":
                editor.reset()
                past.append(past[0])
            elif action == "redo":
                assert editor.redo(number) == len(undone[:number])
                past, undone = past + undone[:number], undone[number:]
            elif action == "toggle":
                cell = number % grid.rows, number % grid.cols
                editor.edit(editor.board ^ [cell])
                past.append((generation, cells ^ {cell}, births))
            elif action == "back":
                editor.back(number)
                kept = max(len(past) - number, 1)
                past, undone = past[:kept], past[kept:] + undone
            else:
                editor.advance(number)
                for _ in range(number):
                    generation, cells, births = past[-1]
                    after = naive.step(cells, grid.rule, (grid.rows, grid.cols), grid.wrap)
                    past.append((generation + 1, after, births + Counter(after - cells)))
            counts = Counter({(r, c): n for r, c, n in editor.now.births.counts()})
            assert (editor.board.generation, set(editor.board), counts) == past[-1]


def test_shortcuts_are_dropped_before_edits(monkeypatch):
    monkeypatch.setattr(_history, "_MAX_SNAPSHOTS", 5)
    monkeypatch.setattr(_editor, "_WORK_BETWEEN_SHORTCUTS", 1)
    editor = Editor(Pattern(Plane(naive.GLIDER)))
    editor.edit(editor.board ^ [(-50, -50)])
    editor.advance(100)
    assert len(editor._state.history.snapshots) == 5
    assert editor.back(999) == 101
    assert set(editor.board) == naive.GLIDER


def test_the_oldest_edits_go_when_memory_is_short(monkeypatch):
    monkeypatch.setattr(_history, "_MAX_BYTES", 20_000)
    editor = Editor(Pattern(Grid(100, 100)))
    for index in range(20):
        editor.advance()
        editor.edit(editor.board ^ [(index, index)])
    assert sum(snapshot.memory for snapshot in editor._state.history.snapshots) <= 20_000
    with pytest.raises(ValueError, match="history begins at generation"):
        editor.go_to(0)


def test_a_settled_world_keeps_its_counts_through_any_jump():
    editor = Editor(Pattern(Plane(naive.cells_of("XX X."))))
    editor.advance(2)
    editor.advance(10**15)
    assert (editor.board.generation, list(editor.now.births.counts())) == (
        10**15 + 2,
        [(1, 1, 1)],
    )


def test_going_back_after_a_jump_does_not_replay_it(monkeypatch):
    editor, steps = Editor(Pattern(Plane(naive.GLIDER))), []
    editor.advance(10**9)
    step = Plane.step
    monkeypatch.setattr(
        Plane, "step", lambda plane, count=1: steps.append(count) or step(plane, count)
    )
    for _ in range(40):
        editor.back(1)
    assert set(editor.board) == naive.shifted(naive.GLIDER, *[10**9 // 4 - 10] * 2)
    assert sum(steps) < 5000


def test_the_drawing_outlasts_a_short_history(monkeypatch):
    monkeypatch.setattr(_history, "_MAX_BYTES", 1)
    monkeypatch.setattr(_editor, "_WORK_BETWEEN_SHORTCUTS", 1)
    editor = Editor(Pattern(Plane()))
    editor.edit(Plane(naive.GLIDER))
    editor.advance(100)
    editor.advance(10**9)
    editor.back_to_drawing()
    assert (editor.board.generation, set(editor.board)) == (0, naive.GLIDER)


def test_a_drawing_is_unsaved_until_it_is_undone():
    editor = Editor(Pattern(Plane(naive.GLIDER)))
    editor.advance()
    assert not editor.has_unsaved_drawing
    editor.edit(editor.board ^ [(9, 9)])
    editor.advance()
    assert editor.has_unsaved_drawing
    editor.back(2)
    assert not editor.has_unsaved_drawing
    editor.redo(1)
    assert editor.has_unsaved_drawing
