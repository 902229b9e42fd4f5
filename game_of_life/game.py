"""The console menu."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Final

from game_of_life.display.terminal import BELL, as_command, ask, output_is_terminal
from game_of_life.globals import MAX_STEPS
from game_of_life.utils import clear_screen, delay
from game_of_life.world import World

if TYPE_CHECKING:  # Life is only named here, never made, so only the type checker imports it.
    from game_of_life.life import Life

__all__ = ["Game"]

# A label, and a function to call with the world. That may be of any subclass of World.
_Option = tuple[str, Callable[[Any], object]]

# The ways to type each of the game's own commands. A space alone is read as "".
_STEP: Final = ("", "space", "step")
_AUTOMATE: Final = ("a", "auto", "automate")
_QUIT: Final = ("q", "quit")

_MILLISECONDS_PER_STEP: Final = 500


def _show_stats(world: World) -> None:
    world.stats().display()


class Game:
    """A world with the first `num_life` figures of `life` in it, and a menu to play it.

    `options` adds keys to the menu, as in {"d": ("deaths", show_deaths)}.
    """

    def __init__(
        self,
        life: "Iterable[Life | None] | None",
        num_life: int | None = None,
        *,
        world: World | None = None,
        options: Mapping[str, _Option] | None = None,
    ) -> None:
        if num_life is not None and num_life < 0:
            raise ValueError(f"num_life cannot be negative, but it is {num_life}")
        if world is None:
            world = World()
        if not hasattr(world, "has_world_changed"):
            raise TypeError(f"expected a world, such as World(board), not {type(world)}")

        self._options: dict[str, _Option] = {"s": ("stats", _show_stats)}
        if options is not None:
            for key, option in options.items():
                _check_option(key, option)
                self._options[key.lower()] = option

        self._world = world
        self._steps = 0
        if life is not None:
            for figure in islice(life, num_life):  # The first num_life; or with None, all.
                world.add_life(figure)

    def play(self) -> None:
        """Run the menu until the world stops changing, the player quits or the input ends."""
        self._steps = 0
        prompt = ", ".join(["<space> step", *self._offers(), "<a> automate", "<q> quit: "])
        try:
            self._show("")
            while self._world.has_world_changed():
                command = as_command(ask(prompt))
                if command.lower() in _QUIT:
                    return
                message = self._obey(command)
                self._show(message)
            print("The world has stopped changing.")
        except EOFError:  # The input has ended.
            print()

    def _offers(self) -> list[str]:
        """List the options as the prompt shows them. One with no label is not shown."""
        offers = []
        for key, (label, _) in self._options.items():
            if label:
                offers.append(f"<{key}> {label}")
        return offers

    def _show(self, message: str) -> None:
        self._world.print()
        if output_is_terminal() and isinstance(self._world, World):
            board = self._world.board
            print(f"generation {board.generation}  population {board.population}")
        if message:  # It comes last, because printing the world clears the screen.
            print(message)

    def _obey(self, command: str) -> str:
        """Carry out a command, and return anything that there is to say about it."""
        word = command.lower()
        if word in _STEP:
            self._step()
            return ""
        if word in _AUTOMATE:
            return self._automate()
        for key, (label, action) in self._options.items():
            if word in (key, label.lower()):
                clear_screen()
                action(self._world)
                ask("Press enter to continue.")
                return ""
        return f"{BELL}Unknown command {command!r}. Type a key below, then Enter."

    def _step(self) -> None:
        self._world.update()
        self._steps += 1

    def _automate(self) -> str:
        """Step until the world stops changing, or MAX_STEPS steps have been made in all."""
        try:
            while self._world.has_world_changed():
                self._show("Ctrl-C pauses." if output_is_terminal() else "")
                if self._steps >= MAX_STEPS:
                    return self._out_of_steps()
                delay(_MILLISECONDS_PER_STEP)
                self._step()
        except KeyboardInterrupt:  # That is how Python reports Ctrl-C.
            return "Paused."
        return ""

    def _out_of_steps(self) -> str:
        message = f"Automation stops at {MAX_STEPS} steps."
        if output_is_terminal():
            message += f" Try {', '.join(self._offers())}."
        return message


def _check_option(key: str, option: _Option) -> None:
    is_pair = isinstance(option, tuple | list) and len(option) == 2
    if not (isinstance(key, str) and is_pair and isinstance(option[0], str)):
        raise TypeError(f"expected an option like 'd': ('deaths', show), not {key!r}: {option!r}")
    if not callable(option[1]):
        raise TypeError(f"the action of {key!r} must be a function: give its name, without ()")
    if key.lower() in _STEP + _AUTOMATE + _QUIT or key != as_command(key):
        raise ValueError(f"the key {key!r} is taken or cannot be typed; choose another")
