# It is a package.
# verdict: pass

from .game import Game
