# Trying one function must not spoil the next.
# verdict: pass
# says: make_generation passed

from conway import next_board

BIRTHS = [3]
world = [[0] * 6 for _ in range(6)]


def step_back():
    BIRTHS.clear()
    print(world)


def make_generation():
    world[:] = next_board(world, births=BIRTHS)
