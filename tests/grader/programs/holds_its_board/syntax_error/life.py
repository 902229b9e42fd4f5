# It does not compile.
# verdict: error
# says: life.py, line 5

class Game
    pass
