"""The one table of commands, which the explorer and the live view both obey."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple, Protocol

from game_of_life.analysis import outcome
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.editor.editor import Editor
from game_of_life.editor.numbers import read_count, read_integer
from game_of_life.editor.reshaping import placed, with_rulestring
from game_of_life.engine import Board, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern, save
from game_of_life.formats.saving import check_writable
from game_of_life.lessons.explain import explain, neighbourhood
from game_of_life.patterns.lookup import find_pattern
from game_of_life.pictures.saving import check_name, is_picture, save_picture

VIEW_CHOICES: Final = "fit, all, R C; in, out, up, down, left, right [N]"

_GIF_GENERATIONS: Final = 120  # Whole periods of most oscillators, and of Gosper's gun.
_TURN: Final = r"\s+(?:(mirror|flip)|turn(?:\s+([-+]?[0-9]{1,9}))?)"
_PLACING: Final = rf"(?is)(.+?)(?:\s+([-+]?[0-9]+[\s,]+[-+]?[0-9]+))?((?:{_TURN})*)"


class Frontend(Protocol):
    """What the commands need of the view that shows them."""

    editor: Editor
    placing_erases: bool

    @property
    def cursor(self) -> Cell | None: ...

    def confirm(self, question: str) -> bool: ...

    def may_drop_edits(self, action: str) -> bool:
        """If a person has unsaved edits, ask before an action that would leave them."""

    def hold(self, shape: Board) -> str | None:
        """Let a person choose where to place a shape. Only a view with a cursor is asked."""

    def automate(self) -> "Reply | None": ...

    def show(self, lines: list[str]) -> None: ...

    def show_births(self) -> None: ...

    def show_neighbours(self) -> None: ...

    def steer(self, how: str) -> None: ...

    def refit(self) -> None:
        """The pattern has changed all at once."""

    def close(self) -> None: ...


class Reply(NamedTuple):
    """What there is to say after a command."""

    text: str = ""
    is_bad_news: bool = False


class _Command(NamedTuple):
    usage: str
    other_names: str
    summary: str
    # It takes what follows the name, and may return a message.
    act: Callable[[Frontend, str], Reply | str | None]


def obey(frontend: Frontend, line: str) -> Reply:
    """Carry out a command."""
    name, rest = [*line.split(maxsplit=1), "", ""][:2]
    if name[:1].isdigit():
        name, rest = "step", line
    name = name.lower() or "step"
    known = (each for each in _TABLE if name in (each.usage.split()[0], *each.other_names.split()))
    if not (command := next(known, None)):
        return Reply(f"Unknown command {line!r}. Type ? for help.", is_bad_news=True)

    def act() -> Reply | str | None:
        wanted = command.usage.split()[1:]
        # With a cursor to point at a cell, its row and column may be left out.
        needed = [
            word for word in wanted if "[" not in word and not (frontend.cursor and word in "RC")
        ]
        too_few = len(rest.replace(",", " ").split()) < len(needed)
        if too_few or (rest and not wanted and command.act is not _step):
            raise ValueError(f"the command is `{command.usage}`")
        return command.act(frontend, rest)

    return attempt(act)


def attempt(action: Callable[[], Reply | str | None]) -> Reply:
    """Return an action's message with its warnings, or else why it failed."""
    try:
        with collected_warnings() as warnings:
            message = action()
    except KeyboardInterrupt:
        return Reply("Abandoned. The world is as it was.")
    except (ValueError, OSError, ImportError, MemoryError) as error:
        if isinstance(error, BrokenPipeError) and not error.filename:  # Nobody is listening.
            raise
        return Reply(f"Cannot do that: {describe(error)}", is_bad_news=True)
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
    return _travel(frontend, frontend.editor.back, count, "The history goes back no further.")


def _redo(frontend: Frontend, count: str) -> str:
    return _travel(frontend, frontend.editor.redo, count, "There is no more to redo.")


def _travel(frontend: Frontend, move: Callable[[int], int], count: str, at_the_end: str) -> str:
    wanted = read_count(count or "1")
    done = move(wanted)
    if done > 1:
        frontend.refit()
    return at_the_end if done < wanted else ""


def _open(frontend: Frontend, source: str) -> str:
    return _start(frontend, _pattern(source), "Open another")


def _reset(frontend: Frontend, _: str) -> str:
    return _start(frontend, frontend.editor.opened, "Reset")


def _start(frontend: Frontend, pattern: Pattern, action: str) -> str:
    if not frontend.may_drop_edits(action):
        return "Nothing has changed."
    frontend.editor.open(pattern)
    frontend.steer("fit")
    return ""


def _explain(frontend: Frontend, where: str) -> str:
    board, cell = frontend.editor.board, _cell(frontend, where)
    pairs = zip(neighbourhood(board, cell), explain(board, cell), strict=True)
    return "\n".join(f"{cells}  {sentence}" for cells, sentence in pairs)


def _fate(frontend: Frontend, _: str) -> str:
    return f"Fate: {outcome(frontend.editor.board)}."


def _toggle(frontend: Frontend, where: str) -> None:
    frontend.editor.edit(frontend.editor.board ^ [_cell(frontend, where)])


def _place(frontend: Frontend, rest: str) -> str | None:
    parts = re.fullmatch(_PLACING, rest)
    if not parts or not (parts[2] or frontend.cursor):
        raise ValueError("expected a pattern, a row and a column, and then any `turn` or `mirror`")
    shape = Plane(_pattern(parts[1]).board)
    for mirror, quarters in re.findall(_TURN, parts[3].lower()):
        shape = shape.flipped() if mirror else shape.turned(int(quarters or 1))
    return place(frontend, shape, _cell(frontend, parts[2])) if parts[2] else frontend.hold(shape)


def place(frontend: Frontend, shape: Board, corner: Cell) -> str:
    board, clipped = placed(frontend.editor.board, shape, corner, frontend.placing_erases)
    frontend.editor.edit(board)
    return f"{clipped} of its cells fell outside the grid." if clipped else ""


def _rule(frontend: Frontend, text: str) -> None:
    frontend.editor.edit(with_rulestring(frontend.editor.board, text))
    frontend.refit()


def _write(frontend: Frontend, name: str) -> str:
    editor, path = frontend.editor, os.path.expanduser(_unquoted(name))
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


def _cell(frontend: Frontend, where: str) -> Cell:
    match where.replace(",", " ").split():
        case [] if frontend.cursor:
            return frontend.cursor
        case [row, col]:
            cell = read_integer(row), read_integer(col)
        case _:
            raise ValueError(f"expected a row and a column, not {where!r}")
    if not frontend.editor.board.covers(cell):
        raise ValueError(f"row {cell[0]}, column {cell[1]} is outside the grid")
    return cell


def _pattern(source: str) -> Pattern:
    source = _unquoted(source)
    if source == "random" and not os.path.exists(source):
        raise ValueError("`random` takes options, so it opens only from the command line")
    if source == "-":
        raise ValueError("standard input holds the commands, so it cannot hold a pattern")
    return find_pattern(source)


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


_TABLE: Final = (
    _Command("space", "step", "step one generation; so does Enter alone", _step),
    _Command("N", "", "step N generations, such as 30 or 1e6", _step),
    _Command("a", "auto automate", "step until it settles", lambda on, _: on.automate()),
    _Command("b [N]", "back undo", "go back, through steps and edits alike", _back),
    _Command("y [N]", "redo", "redo what b undid", _redo),
    _Command("g N", "go", "go to generation N, earlier or far ahead", _go),
    _Command("s", "stats", "show how often each cell was born", lambda on, _: on.show_births()),
    _Command("n", "neighbours neighbors", "count neighbours", lambda on, _: on.show_neighbours()),
    _Command("e R C", "explain", "explain the cell at row R, column C", _explain),
    _Command("f", "fate", "find out how the pattern ends", _fate),
    _Command("t R C", "toggle", "toggle a cell", _toggle),
    _Command(
        "p PATTERN R C [HOW]", "place", "place a name or a file; HOW is turn [N] or mirror", _place
    ),
    _Command("r RULE", "rule", "change the rule or the edges: B3/S23:T20,20", _rule),
    _Command("v [HOW]", "view", f"view: {VIEW_CHOICES}", lambda on, how: on.steer(how)),
    _Command("o PATTERN", "open", "open another pattern", _open),
    _Command("reset", "", "start again from the pattern as it was opened", _reset),
    _Command("w FILE", "write save", "save as .rle, .cells, .lif, .mc, .svg, .png or .gif", _write),
    _Command("?", "h help", "show this help", _help),
    _Command("q", "quit", "quit", _quit),
)
