# It crashes only for lack of a command line.
# verdict: unchecked
# says: by hand

import sys


def evolve():
    print(sys.argv[1])


evolve()
