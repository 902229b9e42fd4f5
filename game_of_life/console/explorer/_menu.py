"""The explorer: the assignment's menu, on any pattern, with more commands."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game_of_life.console._view import STEERING_HELP, View, Window, steer
from game_of_life.console.explorer._pages import (
    births_page,
    board_page,
    neighbours_page,
    whereabouts,
)
from game_of_life.display.messages import collected_warnings, describe
from game_of_life.display.terminal import as_command, ask, is_interactive, printable
from game_of_life.engine import fate
from game_of_life.engine.geometry import Cell
from game_of_life.formats import Pattern, save
from game_of_life.formats.saving import check_writable, format_of
from game_of_life.globals import MAX_STEPS
from game_of_life.lessons.explain import explain, neighbourhood
from game_of_life.patterns.lookup import find_pattern
from game_of_life.sandbox import Sandbox
from game_of_life.sandbox.numbers import read_count, read_integer
from game_of_life.sandbox.reshaping import with_rulestring
from game_of_life.utils import clear_screen, delay


class _Command(NamedTuple):
    usage: str
    other_names: str
    summary: str
    act: Callable[[str], str | None]  # Takes what follows the name; may return a message.


class Explorer:
    def __init__(self, pattern: Pattern, message: str = "") -> None:
        self._pattern, self._sandbox, self._view = pattern, Sandbox(pattern.board), View()
        self._playing, self._automated = True, False
        self._message = message
        self._page: list[str] = []  # If set, shown once in place of the board.
        self._window: Window  # What the last page of the board showed.
        self._commands = [
            _Command("space", "step", "step one generation; so does Enter alone", self._step_by),
            _Command("N", "", "step N generations, such as 30 or 10^6", self._step_by),
            _Command("a", "auto automate", "step until it settles; Ctrl-C pauses", self._automate),
            _Command("b [N]", "back", "go back, through steps and edits alike", self._back),
            _Command("g N", "go", "go to generation N, earlier or far ahead", self._go),
            _Command("s", "stats", "show how often each cell has been born", self._show_births),
            _Command("n", "neighbours neighbors", "show the neighbour counts", self._counts),
            _Command("e R C", "explain", "explain the cell at row R, column C", self._explain),
            _Command("f", "fate", "find out how the pattern ends", self._fate),
            _Command("t R C", "toggle", "toggle a cell", self._toggle),
            _Command("p PATTERN R C", "place", "place a named pattern or a file", self._place),
            _Command("r RULE", "rule", "change the rule or the edges: B3/S23:T20,20", self._rule),
            _Command("v [HOW]", "view", STEERING_HELP, self._steer),
            _Command("w FILE", "write save", "save as .rle, .cells, .lif or .mc", self._write),
            _Command("?", "h help", "show this help", self._help),
            _Command("q", "quit", "quit", self._quit),
        ]

    def play(self) -> None:
        if is_interactive():
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives input() editing and a history.
        try:
            while self._playing:
                self._show()
                self._obey(
                    as_command(ask("<space> step, <s> stats, <a> automate, <q> quit, <?> help: "))
                )
        except EOFError:
            print()

    def _show(self) -> None:
        lines, self._page = self._page, []
        notes = self._message.splitlines()
        if not lines:
            lines, self._window = board_page(self._sandbox.now, self._view)
            lines.append(self._sandbox.status())
            if self._sandbox.now.is_settled:
                notes.append(
                    "The world has settled." if self._sandbox.board else "The world is empty."
                )
            if len(notes) < 3:
                notes.append(whereabouts(self._sandbox.board, self._window))
            if self._automated and is_interactive():
                notes.append("Ctrl-C pauses.")
        clear_screen()
        print("\n".join([*lines, *filter(None, notes)]))

    def _obey(self, command: str) -> None:
        name, rest = [*command.split(maxsplit=1), "", ""][:2]
        if name[:1].isdigit():
            name, rest = "step", command
        found = self._find(name.lower() or "space")
        if not found:
            self._message = f"\aUnknown command {command!r}. Type ? for help."
            return
        try:
            with collected_warnings() as warnings:
                message = found.act(self._checked(found, rest))
            self._message = "\n".join(filter(None, [message, *warnings]))
        except KeyboardInterrupt:
            self._message = "Abandoned. The world is as it was."
        except BrokenPipeError:
            raise
        except (ValueError, OSError, MemoryError) as error:
            self._message = f"\aCannot do that: {describe(error)}"

    def _find(self, name: str) -> _Command | None:
        for command in self._commands:
            if name in (command.usage.split()[0], *command.other_names.split()):
                return command
        return None

    def _checked(self, command: _Command, rest: str) -> str:
        """Compare the arguments with the usage line, roughly. Each command reads its own."""
        expected = command.usage.split()[1:]
        too_few = len(rest.replace(",", " ").split()) < sum("[" not in word for word in expected)
        if too_few or (rest and not expected and command.act != self._step_by):
            raise ValueError(f"the command is `{command.usage}`")
        return rest

    # The commands.

    def _step_by(self, count: str) -> str:
        return self._go(str(self._sandbox.board.generation + read_count(count or "1")))

    def _go(self, generation: str) -> str:
        target, before = read_count(generation), self._sandbox.now
        self._sandbox.go_to(target)
        if abs(target - before.board.generation) > 1:
            self._view.refit()
        if self._sandbox.now.births.since > before.births.since:
            return "That was too far to tally, so the birth count starts again here."
        return ""

    def _automate(self, _: str) -> str:
        self._automated, self._message, steps = True, "", 0
        try:
            while True:
                self._show()
                if self._sandbox.now.is_settled:
                    return "Automation has stopped."
                if steps == MAX_STEPS and not is_interactive():
                    return f"Automation stops at {MAX_STEPS} steps."
                delay(100)
                self._sandbox.advance()
                steps += 1
        except KeyboardInterrupt:
            return "Paused."
        except ValueError as error:
            return f"\aCannot go on: {describe(error)}"
        finally:
            self._automated = False

    def _back(self, count: str) -> str:
        wanted = read_count(count or "1")
        undone = self._sandbox.back(wanted)
        if undone > 1:
            self._view.refit()
        return "The history goes back no further." if undone < wanted else ""

    def _show_births(self, _: str) -> None:
        lines = births_page(self._sandbox.now, self._view)
        clear_screen()
        print(*lines, sep="\n")
        ask("Press enter to continue.")

    def _counts(self, _: str) -> None:
        self._page = neighbours_page(self._sandbox.board, self._view)

    def _explain(self, where: str) -> str:
        board, cell = self._sandbox.board, self._cell(where)
        pairs = zip(neighbourhood(board, cell), explain(board, cell), strict=True)
        return "\n".join(f"{cells}  {sentence}" for cells, sentence in pairs)

    def _fate(self, _: str) -> str:
        return f"Fate: {fate(self._sandbox.board)}."

    def _toggle(self, where: str) -> None:
        self._sandbox.edit(self._sandbox.board ^ [self._cell(where)])

    def _place(self, rest: str) -> str:
        source, *where = rest.rsplit(maxsplit=2)
        if source == "random" and not os.path.exists(source):
            raise ValueError("`random` fills a whole board, so it cannot be placed")
        if source == "-":
            raise ValueError("standard input holds the commands, so it cannot hold a pattern")
        board, clipped = self._sandbox.with_placed(
            find_pattern(_unquoted(source)).board, self._cell(" ".join(where))
        )
        self._sandbox.edit(board)
        return f"{clipped} of its cells fell outside the grid." if clipped else ""

    def _rule(self, text: str) -> None:
        self._sandbox.edit(with_rulestring(self._sandbox.board, text))
        self._view.refit()

    def _steer(self, how: str) -> None:
        steer(self._view, self._window, how)

    def _write(self, name: str) -> str:
        path = os.path.expanduser(_unquoted(name))
        format_of(path)
        check_writable(path)
        if os.path.exists(path):
            answer = ask(f"Replace {printable(path)}? <y> yes, <n> no: ")
            if as_command(answer).lower() not in ("y", "yes"):
                return "Not saved."
        save(replace(self._pattern, board=self._sandbox.board), path)
        return f"Saved {printable(path)}."

    def _help(self, _: str) -> None:
        self._page = ["Type a command, then Enter."]
        self._page += [f"  {command.usage:15}{command.summary}" for command in self._commands]

    def _quit(self, _: str) -> None:
        self._playing = False

    def _cell(self, where: str) -> Cell:
        words = where.replace(",", " ").split()
        if len(words) != 2:
            raise ValueError(f"expected a row and a column, not {where!r}")
        cell = read_integer(words[0]), read_integer(words[1])
        if not self._sandbox.board.covers(cell):
            raise ValueError(f"row {cell[0]}, column {cell[1]} is outside the grid")
        return cell


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text
