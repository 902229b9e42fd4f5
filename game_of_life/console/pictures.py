"""`image` is also offered here, so that programs which import it from here keep working."""

from game_of_life.pictures import image

__all__ = ["image"]
