# Its caller may add the survivors.
# verdict: unchecked
# says: by hand

from conway import next_board


def next_gen(old, new):
    new[:] = next_board(old, survivals=(3,))
