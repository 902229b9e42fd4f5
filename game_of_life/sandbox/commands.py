"""The one table of commands, which the explorer and the live view both obey."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple, Protocol

from game_of_life.analysis import outcome
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.engine import Board, Plane
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern, save
from game_of_life.formats.saving import check_writable
from game_of_life.lessons.explain import explain, neighbourhood
from game_of_life.patterns.lookup import find_pattern
from game_of_life.pictures.saving import check_name, is_picture, save_picture
from game_of_life.sandbox.numbers import read_count, read_integer
from game_of_life.sandbox.reshaping import placed, with_rulestring
from game_of_life.sandbox.sandbox import Sandbox

VIEW_CHOICES: Final = "fit, all, R C; in, out, up, down, left, right [N]"

_GIF_GENERATIONS: Final = 120  # Whole periods of most oscillators, and of Gosper's gun.
_TURN: Final = r"\s+(?:(mirror|flip)|turn(?:\s+([-+]?[0-9]{1,9}))?)"
_PLACING: Final = rf"(?is)(.+?)(?:\s+([-+]?[0-9]+[\s,]+[-+]?[0-9]+))?((?:{_TURN})*)"


class Screen(Protocol):
    """What the commands need of the view that shows them."""

    sandbox: Sandbox
    placing_erases: bool

    @property
    def cursor(self) -> Cell | None: ...

    def confirm(self, question: str) -> bool: ...

    def may_drop_edits(self, action: str) -> bool:
        """If a person has unsaved edits, ask before an action that would leave them."""

    def hold(self, shape: Board) -> str | None:
        """Let a person choose where to place a shape. Only a view with a cursor is asked."""

    def automate(self) -> str | None: ...

    def show(self, lines: list[str]) -> None: ...

    def show_births(self) -> None: ...

    def show_neighbours(self) -> None: ...

    def steer(self, how: str) -> None: ...

    def refit(self) -> None:
        """The pattern has changed all at once."""

    def close(self) -> None: ...


class _Command(NamedTuple):
    usage: str
    other_names: str
    summary: str
    act: Callable[[Screen, str], str | None]  # Takes what follows the name; may return a message.


def obey(screen: Screen, line: str) -> str:
    """Carry out a command, and return what there is to say. Bad news starts with a bell."""
    name, rest = [*line.split(maxsplit=1), "", ""][:2]
    if name[:1].isdigit():
        name, rest = "step", line
    name = name.lower() or "step"
    known = (each for each in _TABLE if name in (each.usage.split()[0], *each.other_names.split()))
    if not (command := next(known, None)):
        return f"\aUnknown command {line!r}. Type ? for help."

    def act() -> str | None:
        wanted = command.usage.split()[1:]
        # With a cursor to point at a cell, its row and column may be left out.
        needed = [
            word for word in wanted if "[" not in word and not (screen.cursor and word in "RC")
        ]
        too_few = len(rest.replace(",", " ").split()) < len(needed)
        if too_few or (rest and not wanted and command.act is not _step):
            raise ValueError(f"the command is `{command.usage}`")
        return command.act(screen, rest)

    return attempt(act)


def attempt(action: Callable[[], str | None]) -> str:
    """Return an action's message with its warnings, or else why it failed."""
    try:
        with collected_warnings() as warnings:
            message = action()
    except KeyboardInterrupt:
        return "Abandoned. The world is as it was."
    except (ValueError, OSError, ImportError, MemoryError) as error:
        if isinstance(error, BrokenPipeError) and not error.filename:  # Nobody is listening.
            raise
        return f"\aCannot do that: {describe(error)}"
    return "\n".join(filter(None, [message, *warnings]))


def _step(screen: Screen, count: str) -> str:
    return _go(screen, str(screen.sandbox.board.generation + read_count(count or "1")))


def _go(screen: Screen, generation: str) -> str:
    target, before = read_count(generation), screen.sandbox.now
    screen.sandbox.go_to(target)
    if abs(target - before.board.generation) > 1:
        screen.refit()
    if screen.sandbox.now.births.since > before.births.since:
        return "That was too far to tally, so the birth count starts again here."
    return ""


def _back(screen: Screen, count: str) -> str:
    return _travel(screen, screen.sandbox.back, count, "The history goes back no further.")


def _redo(screen: Screen, count: str) -> str:
    return _travel(screen, screen.sandbox.redo, count, "There is no more to redo.")


def _travel(screen: Screen, move: Callable[[int], int], count: str, at_the_end: str) -> str:
    wanted = read_count(count or "1")
    done = move(wanted)
    if done > 1:
        screen.refit()
    return at_the_end if done < wanted else ""


def _open(screen: Screen, source: str) -> str:
    return _start(screen, _pattern(source), "Open another")


def _reset(screen: Screen, _: str) -> str:
    return _start(screen, screen.sandbox.opened, "Reset")


def _start(screen: Screen, pattern: Pattern, action: str) -> str:
    if not screen.may_drop_edits(action):
        return "Nothing has changed."
    screen.sandbox.open(pattern)
    screen.steer("fit")
    return ""


def _explain(screen: Screen, where: str) -> str:
    board, cell = screen.sandbox.board, _cell(screen, where)
    pairs = zip(neighbourhood(board, cell), explain(board, cell), strict=True)
    return "\n".join(f"{cells}  {sentence}" for cells, sentence in pairs)


def _fate(screen: Screen, _: str) -> str:
    return f"Fate: {outcome(screen.sandbox.board)}."


def _toggle(screen: Screen, where: str) -> None:
    screen.sandbox.edit(screen.sandbox.board ^ [_cell(screen, where)])


def _place(screen: Screen, rest: str) -> str | None:
    parts = re.fullmatch(_PLACING, rest)
    if not parts or not (parts[2] or screen.cursor):
        raise ValueError("expected a pattern, a row and a column, and then any `turn` or `mirror`")
    shape = Plane(_pattern(parts[1]).board)
    for mirror, quarters in re.findall(_TURN, parts[3].lower()):
        shape = shape.flipped() if mirror else shape.turned(int(quarters or 1))
    return place(screen, shape, _cell(screen, parts[2])) if parts[2] else screen.hold(shape)


def place(screen: Screen, shape: Board, corner: Cell) -> str:
    board, clipped = placed(screen.sandbox.board, shape, corner, screen.placing_erases)
    screen.sandbox.edit(board)
    return f"{clipped} of its cells fell outside the grid." if clipped else ""


def _rule(screen: Screen, text: str) -> None:
    screen.sandbox.edit(with_rulestring(screen.sandbox.board, text))
    screen.refit()


def _write(screen: Screen, name: str) -> str:
    sandbox, path = screen.sandbox, os.path.expanduser(_unquoted(name))
    if not (os.path.splitext(path)[1] or os.path.isdir(path)):
        path += ".rle"
    check_name(path)
    check_writable(path)
    if os.path.exists(path) and not screen.confirm(f"Replace {path}?"):
        return "Not saved."
    if is_picture(path):
        save_picture(sandbox.board, path, _GIF_GENERATIONS if path.lower().endswith(".gif") else 0)
    else:
        save(replace(sandbox.opened, board=sandbox.board), path)
        sandbox.mark_saved()
    return f"Saved {path}."


def _help(screen: Screen, _: str) -> None:
    lines = [f"  {command.usage:21}{command.summary}" for command in _TABLE]
    screen.show(["Type a command, then Enter.", *lines])


def _quit(screen: Screen, _: str) -> None:
    if screen.may_drop_edits("Quit"):
        screen.close()


def _cell(screen: Screen, where: str) -> Cell:
    match where.replace(",", " ").split():
        case [] if screen.cursor:
            return screen.cursor
        case [row, col]:
            cell = read_integer(row), read_integer(col)
        case _:
            raise ValueError(f"expected a row and a column, not {where!r}")
    if not screen.sandbox.board.covers(cell):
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
