"""The infinite board. Start at `_hashlife.py`, which explains how it steps."""

from game_of_life.engine.plane._plane import Plane

__all__ = ["Plane"]
