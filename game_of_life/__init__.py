"""Conway's Game of Life: the six classes of the C++ teaching project, on a fast engine.

>>> from game_of_life import Blinker, World
>>> world = World()
>>> world.add_life(Blinker(2, 2))
True
>>> world.update()
>>> world[3, 1], world.stats()[3, 1]
(True, 1)
"""

__all__ = ["Blinker", "Game", "Glider", "Life", "Stats", "World"]
__version__ = "1.2.0"

TYPE_CHECKING = False  # As in `typing`, which is slow to import; a type checker takes it as True.
if TYPE_CHECKING:
    from game_of_life.blinker import Blinker
    from game_of_life.game import Game
    from game_of_life.glider import Glider
    from game_of_life.life import Life
    from game_of_life.stats import Stats
    from game_of_life.world import World
else:

    def __getattr__(name: str) -> type:
        """Import a class on first use, so that importing one module does not load the others."""
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{name.lower()}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
