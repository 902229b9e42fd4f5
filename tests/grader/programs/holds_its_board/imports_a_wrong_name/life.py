# Python's message ends with the library's path, which is not for the student to see.
# verdict: error
# says: cannot import name 'randomize' from 'random' (random.py)

from random import randomize
