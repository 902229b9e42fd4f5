class Cell:
    def __init__(self):
        self.alive = False

    def set_alive(self, alive):
        self.alive = alive

    def is_alive(self):
        return self.alive
