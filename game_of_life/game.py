"""The console menu."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from game_of_life._terminal import as_command, ask
from game_of_life.globals import MAX_STEPS
from game_of_life.utils import delay
from game_of_life.world import World

if TYPE_CHECKING:
    from game_of_life.life import Life

__all__ = ["Game"]


class Game:
    """A world with the first `num_life` figures of `life` in it, and a menu to play it."""

    _PROMPT = "<space> step, <s> stats, <a> automate, <q> quit: "
    _MILLISECONDS_PER_STEP = 500

    def __init__(
        self,
        life: "Iterable[Life | None] | None",
        num_life: int | None = None,
        *,
        world: World | None = None,
    ) -> None:
        if num_life is not None and num_life < 0:
            raise ValueError(f"num_life cannot be negative, but it is {num_life}")
        self._world = World() if world is None else world
        for figure in islice(life or (), num_life):
            self._world.add_life(figure)
        self._steps = 0
        self._playing = self._automated = False
        self._message = ""

    def play(self) -> None:
        """Run the menu until the world stops changing, the player quits or the input ends."""
        self._playing = True
        while self._playing:
            try:
                self._show()
                self._take_turn()
            except EOFError:
                print()
                return
            except KeyboardInterrupt:
                if not self._automated:
                    raise
                self._pause("Paused.")

    def _show(self) -> None:
        # The message comes after the world, because printing the world clears the screen.
        self._world.print()
        if self._message:
            print(self._message)

    def _take_turn(self) -> None:
        self._message = ""
        if self._is_over():
            print("The world has stopped changing.")
            self._playing = False
        elif self._automated:
            self._step_by_itself()
        else:
            self._obey(as_command(ask(self._PROMPT)))

    def _is_over(self) -> bool:
        return not self._world.has_world_changed()

    def _obey(self, command: str) -> None:
        match command.lower():
            case "" | "space" | "step":
                self._step()
            case "s" | "stats":
                self._world.stats().display()
                ask("Press enter to continue.")
            case "a" | "auto" | "automate":
                self._automated = True
            case "q" | "quit":
                self._playing = False
            case _:
                self._message = f"\aUnknown command {command!r}. Type a key below, then Enter."

    def _step(self) -> None:
        self._world.update()
        self._steps += 1

    def _step_by_itself(self) -> None:
        if reason := self._reason_to_pause():
            self._pause(reason)
        else:
            delay(self._MILLISECONDS_PER_STEP)
            self._step()

    def _reason_to_pause(self) -> str:
        return f"Automation stops at {MAX_STEPS} steps." if self._steps >= MAX_STEPS else ""

    def _pause(self, reason: str) -> None:
        self._automated, self._message = False, reason
