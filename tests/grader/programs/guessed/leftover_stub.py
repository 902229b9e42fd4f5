# A working program never uses this stub.
# verdict: unchecked
# says: no step function


def step_old(board):
    raise NotImplementedError


def greet():
    print("ready")


greet()
