"""The console menu."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Final

from game_of_life.display.terminal import as_command, ask, is_interactive
from game_of_life.globals import MAX_STEPS
from game_of_life.utils import clear_screen, delay
from game_of_life.world import World

if TYPE_CHECKING:
    from game_of_life.life import Life

__all__ = ["Game"]

_MILLISECONDS_PER_STEP: Final = 500


class Game:
    """A world with the first `num_life` figures of `life` in it, and a menu to play it."""

    def __init__(
        self,
        life: "Iterable[Life | None] | None",
        num_life: int | None = None,
        *,
        world: World | None = None,
    ) -> None:
        if num_life is not None and num_life < 0:
            raise ValueError(f"num_life cannot be negative, but it is {num_life}")
        if world is not None and not hasattr(world, "has_world_changed"):
            raise TypeError(f"expected a world, such as World(board), not {type(world)}")
        self._world = World() if world is None else world
        for figure in islice(life or (), num_life):
            self._world.add_life(figure)

    def play(self) -> None:
        """Run the menu until the world stops changing, the player quits or the input ends."""
        world, steps, automated, message = self._world, 0, False, ""
        while True:
            try:
                world.print()
                if message:  # It comes after the world, because printing that clears the screen.
                    print(message)
                    message = ""
                if not world.has_world_changed():
                    print("The world has stopped changing.")
                    return

                if automated and steps >= MAX_STEPS:
                    automated, message = False, f"Automation stops at {MAX_STEPS} steps."
                    continue
                if automated:
                    if is_interactive():
                        print("Ctrl-C pauses.")
                    delay(_MILLISECONDS_PER_STEP)
                    command = "step"
                else:
                    command = as_command(ask("<space> step, <s> stats, <a> automate, <q> quit: "))

                match command.lower():
                    case "" | "space" | "step":
                        world.update()
                        steps += 1
                    case "s" | "stats":
                        clear_screen()
                        world.stats().display()
                        ask("Press enter to continue.")
                    case "a" | "auto" | "automate":
                        automated = True
                    case "q" | "quit":
                        return
                    case _:
                        message = f"\aUnknown command {command!r}. Type a key below, then Enter."
            except EOFError:  # The input has ended.
                print()
                return
            except KeyboardInterrupt:  # Ctrl-C pauses automation, and otherwise ends the game.
                if not automated:
                    raise
                automated, message = False, "Paused."
