"""Life in a window. The button plays and pauses, and a click turns a cell on or off.

This needs the tkinter module. If you installed Python from python.org, you already have it.
On Debian or Ubuntu, install the package python3-tk. With Homebrew on a Mac, install python-tk.
"""

import tkinter as tk

from game_of_life import Glider, World
from game_of_life.engine import Grid

ROWS, COLS = 25, 40
SIDE = 16  # The width and height of one cell, in pixels.
MILLISECONDS_PER_STEP = 100


class Window(tk.Tk):
    def __init__(self, world: World) -> None:
        super().__init__()
        self.world = world
        self.is_playing = False
        self.canvas = tk.Canvas(self, width=COLS * SIDE, height=ROWS * SIDE, background="white")
        self.canvas.bind("<Button-1>", self.toggle_cell)
        self.canvas.pack()
        self.button = tk.Button(self, text="Play", command=self.play_or_pause)
        self.button.pack()
        self.draw()
        self.tick()

    def toggle_cell(self, click: "tk.Event[tk.Canvas]") -> None:
        cell = (click.y // SIDE, click.x // SIDE)
        if self.world.board.covers(cell):  # The canvas has a thin border, which has no cells.
            self.world[cell] = not self.world[cell]
            self.draw()

    def play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        self.button["text"] = "Pause" if self.is_playing else "Play"

    def tick(self) -> None:
        if self.is_playing:
            self.world.update()
            self.draw()
        self.after(MILLISECONDS_PER_STEP, self.tick)  # A loop here would freeze the window.

    def draw(self) -> None:
        self.title(f"Life: generation {self.world.board.generation}")
        self.canvas.delete("all")
        for row, col in self.world:
            x, y = col * SIDE, row * SIDE
            self.canvas.create_rectangle(x, y, x + SIDE, y + SIDE, fill="black", outline="white")


if __name__ == "__main__":
    world = World(Grid(ROWS, COLS, wrap=True))
    world.add_life(Glider(1, 1))
    Window(world).mainloop()
