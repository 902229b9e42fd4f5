# The methods of a metaclass are not called like other methods.
# verdict: unchecked
# says: Read it by hand


class Single(type):
    def __call__(cls):
        return super().__call__()

    def forget(cls):
        pass


class Colony(metaclass=Single):
    def step(self):
        pass
