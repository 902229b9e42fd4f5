"""The one table of commands, which the explorer and the live view share."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from game_of_life.analysis import outcome
from game_of_life.analysis.explain import explain, neighbourhood
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.editor import _editing
from game_of_life.editor._editing import read_cell, read_pattern, unquoted
from game_of_life.editor.frontend import Frontend, Reply
from game_of_life.editor.numbers import read_count
from game_of_life.editor.reshaping import with_rulestring
from game_of_life.formats import Pattern, save
from game_of_life.formats.saving import check_writable
from game_of_life.pictures.saving import check_name, is_picture, save_picture

VIEW_CHOICES: Final = "fit, all, R C; in, out, up, down, left, right [N]"

_GIF_GENERATIONS: Final = 120  # Whole periods of most oscillators, and of Gosper's gun.


class _Command(NamedTuple):
    usage: str
    other_names: str
    summary: str
    # It takes what follows the name, and may return a message.
    act: Callable[[Frontend, str], Reply | str | None]


def run_command(frontend: Frontend, line: str) -> Reply:
    """Carry out a command."""
    words = line.split(maxsplit=1)
    if not words or words[0][0].isdigit():
        name, rest = "step", line.strip()
    else:
        name, rest = words[0].lower(), "".join(words[1:])
    for command in _TABLE:
        if name == command.usage.split()[0] or name in command.other_names.split():
            return attempt(partial(_check_and_act, command, frontend, rest))
    return Reply(f"Unknown command {line!r}. Type ? for help.", is_error=True)


def _check_and_act(command: _Command, frontend: Frontend, rest: str) -> Reply | str | None:
    arguments = command.usage.split()[1:]
    required = [word for word in arguments if not word.startswith("[")]
    if frontend.cursor:  # It points at a cell, so the row and column may be left out.
        required = [word for word in required if word not in ("R", "C")]
    too_few = len(rest.replace(",", " ").split()) < len(required)
    too_many = rest and not arguments and command.act is not _step
    if too_few or too_many:
        raise ValueError(f"the command is `{command.usage}`")
    return command.act(frontend, rest)


def attempt(action: Callable[[], Reply | str | None]) -> Reply:
    """Return an action's message with its warnings, or else why it failed."""
    try:
        with collected_warnings() as warnings:
            message = action()
    except KeyboardInterrupt:
        return Reply("Abandoned. The world is as it was.")
    except (ValueError, OSError, ImportError, MemoryError) as error:
        if isinstance(error, BrokenPipeError) and not error.filename:  # The output pipe has closed.
            raise
        return Reply(f"Cannot do that: {describe(error)}", is_error=True)
    if isinstance(message, Reply):
        return message
    return Reply("\n".join(filter(None, [message, *warnings])))


def _step(frontend: Frontend, count: str) -> str:
    return _go(frontend, str(frontend.editor.board.generation + read_count(count or "1")))


def _go(frontend: Frontend, generation: str) -> str:
    target, before = read_count(generation), frontend.editor.now
    frontend.editor.go_to(target)
    if abs(target - before.board.generation) > 1:
        frontend.refit()
    if frontend.editor.now.births.since > before.births.since:
        return "That was too far to tally, so the birth count starts again here."
    return ""


def _back(frontend: Frontend, count: str) -> str:
    return _move(frontend, frontend.editor.back, count, "The history goes back no further.")


def _redo(frontend: Frontend, count: str) -> str:
    return _move(frontend, frontend.editor.redo, count, "There is no more to redo.")


def _move(frontend: Frontend, move: Callable[[int], int], count: str, at_the_end: str) -> str:
    wanted = read_count(count or "1")
    done = move(wanted)
    if done > 1:
        frontend.refit()
    return at_the_end if done < wanted else ""


def _open(frontend: Frontend, source: str) -> str:
    return _start(frontend, read_pattern(source), "Open another")


def _reset(frontend: Frontend, _: str) -> str:
    return _start(frontend, frontend.editor.opened, "Reset")


def _start(frontend: Frontend, pattern: Pattern, action: str) -> str:
    if not frontend.may_drop_edits(action):
        return "Nothing has changed."
    frontend.editor.open(pattern)
    frontend.change_view("fit")
    return ""


def _explain(frontend: Frontend, where: str) -> str:
    board, cell = frontend.editor.board, read_cell(frontend, where)
    pairs = zip(neighbourhood(board, cell), explain(board, cell), strict=True)
    return "\n".join(f"{cells}  {sentence}" for cells, sentence in pairs)


def _fate(frontend: Frontend, _: str) -> str:
    return f"Fate: {outcome(frontend.editor.board)}."


def _rule(frontend: Frontend, text: str) -> None:
    frontend.editor.edit(with_rulestring(frontend.editor.board, text))
    frontend.refit()


def _write(frontend: Frontend, name: str) -> str:
    editor, path = frontend.editor, os.path.expanduser(unquoted(name))
    if not (os.path.splitext(path)[1] or os.path.isdir(path)):
        path += ".rle"
    check_name(path)
    check_writable(path)
    if os.path.exists(path) and not frontend.confirm(f"Replace {path}?"):
        return "Not saved."
    if is_picture(path):
        save_picture(editor.board, path, _GIF_GENERATIONS if path.lower().endswith(".gif") else 0)
    else:
        save(replace(editor.opened, board=editor.board), path)
        editor.mark_saved()
    return f"Saved {path}."


def _help(frontend: Frontend, _: str) -> None:
    lines = [f"  {command.usage:21}{command.summary}" for command in _TABLE]
    frontend.show(["Type a command, then Enter.", *lines])


def _quit(frontend: Frontend, _: str) -> None:
    if frontend.may_drop_edits("Quit"):
        frontend.close()


_TABLE: Final = (
    _Command("space", "step", "step one generation; so does Enter alone", _step),
    _Command("N", "", "step N generations, such as 30 or 1e6", _step),
    _Command("a", "auto automate", "step until it settles", lambda view, _: view.automate()),
    _Command("b [N]", "back undo", "go back, through steps and edits alike", _back),
    _Command("y [N]", "redo", "redo what b undid", _redo),
    _Command("g N", "go", "go to generation N, earlier or far ahead", _go),
    _Command("s", "stats", "show how often each cell was born", lambda view, _: view.show_births()),
    _Command(
        "n", "neighbours neighbors", "count neighbours", lambda view, _: view.show_neighbours()
    ),
    _Command("e R C", "explain", "explain the cell at row R, column C", _explain),
    _Command("f", "fate", "find out how the pattern ends", _fate),
    _Command("t R C", "toggle", "toggle a cell", _editing.toggle),
    _Command(
        "p PATTERN R C [HOW]",
        "place",
        "place a name or a file; HOW: turn [N], mirror, step [N]",
        _editing.place,
    ),
    _Command("erase R C R C", "", "erase the rectangle between two corners", _editing.erase),
    _Command("copy R C R C", "", "copy it; `p copied R C` then places it", _editing.copy),
    _Command("cut R C R C", "", "copy it and erase it", _editing.cut),
    _Command("r RULE", "rule", "change the rule or the edges: B3/S23:T20,20", _rule),
    _Command("v [HOW]", "view", f"view: {VIEW_CHOICES}", lambda view, how: view.change_view(how)),
    _Command("o PATTERN", "open", "open another pattern", _open),
    _Command("reset", "", "start again from the pattern as it was opened", _reset),
    _Command("w FILE", "write save", "save as .rle, .cells, .lif, .mc, .svg, .png or .gif", _write),
    _Command("?", "h help", "show this help", _help),
    _Command("q", "quit", "quit", _quit),
)
