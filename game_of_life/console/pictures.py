"""Some programs import `image` from here, so it must stay available under this name."""

from game_of_life.pictures import image

__all__ = ["image"]
