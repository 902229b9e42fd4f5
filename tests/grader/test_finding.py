"""Right code passes in any style, and nobody is blamed for what we could not work out."""

import sys

import pytest

from tests.grader.programs import ON_A_SET, STEP, grade, grade_class, write

CELLS = """
class Cell:
    def __init__(self, x): self.x, self.alive = x, False
grid = [[Cell(x) for x in range(7)] for _ in range(6)]
def go():
    for cells, states in zip(grid, later([[c.alive for c in row] for row in grid], True, False)):
        for cell, state in zip(cells, states): cell.alive = state
"""
# Each passes, and its record has these words.
RIGHT = {
    "any_name": ("def siguiente(b): return later(b)", "0 and 1"),
    "marks": ("ON, OFF = '@', ' '\ndef tick(b): return later(b, ON, OFF)", "'@' alive"),
    "strings": ("def nextGen(b): return list(map(''.join, later(b, 'o', '-')))", "strings"),
    "members": (
        "import enum\nclass S(enum.Enum): NO = 1; YES = 2\n"
        "def step(b): return later(b, S.YES, S.NO)",
        "YES",
    ),
    "array_without_import": ("def update(a): a.shape; a[:] = later(a)", "NumPy"),
    "callback": (
        "import numpy, matplotlib.pyplot as plt\nON = 255\ndef update(frame, img, grid, N):\n"
        " grid[:] = later(grid, ON, 0, N, N); img.set_data(grid); plt.pause(1); return img,",
        "0 and 255",
    ),
    "callback_on_a_global": (
        "import pylab\ngrid = [[0] * 6 for _ in range(6)]\nfig, ax = pylab.subplots()\n"
        "image = ax.imshow(grid)\ndef update(frame): grid[:] = later(grid); image.set_data(grid)",
        "global grid",
    ),
    "set": (ON_A_SET, "without edges"),
    "bounded_set": (
        "W, H = 12, 9\n" + ON_A_SET.replace("if n ==", "if 0 <= p[0] < W > 0 <= p[1] < H if n =="),
        "12 rows of 9",
    ),
    "yields_cells": (ON_A_SET.replace("return", "yield from"), "without edges"),
    "yields_boards": (
        "def life(b, turns):\n for _ in range(turns):\n  b = later(b)\n  yield b",
        "called with (board, 1)",
    ),
    "counted": ("def step(b): return 0, later(b)", "0 and 1"),
    "both": ("def step(b):\n new = later(b); b[:] = new; return new", "0 and 1"),
    "width_first": ("def step(w, h, b): return later(b, 1, 0, h, w)", "(columns, rows, board)"),
    "two_boards": ("def step(old, new): new[:] = later(old)", "new board"),
    "only_changes": (
        "def step(old, new):\n for r, row in enumerate(later(old)):\n"
        "  for c, cell in enumerate(row):\n   if cell != old[r][c]: new[r][c] = cell",
        "copy of the board",
    ),
    "live_keys": (
        ON_A_SET.replace("return {p", "return {p: True").replace("p in cells", "cells.get(p)"),
        "a dict of live cells",
    ),
    "steps_then_draws": (
        "class G:\n def __init__(s): s.now, s.pair = 0, [[[0] * 6 for _ in 'abcd'] for _ in 'ab']\n"
        " def update(s): s.pair[1 - s.now][:] = later(s.pair[s.now]); s.now = 1 - s.now\n"
        " def draw(s): print(s.pair[s.now], 3)\n"
        "g = G(); g.update(); g.draw()",
        "'name': 'G.update'",
    ),
    "two_calls": (
        "class G:\n def __init__(s): s.b = [[0] * 6 for _ in range(6)]\n"
        " def plan(s): s.rows = iter(later(s.b))\n def act(s): s.b = list(s.rows)\n"
        "g = G(); g.plan(); g.act()",
        "after plan",
    ),
    "pixels": (
        "X, Y = range(-20, 30, 10), range(0, 60, 10)\ncells = {(x, y): 0 for x in X for y in Y}\n"
        "def step():\n b = later([[cells[x, y] for y in Y] for x in X])\n"
        " cells.update({(x, y): b[X.index(x)][Y.index(y)] for x, y in cells})",
        "a dict",
    ),
    "leetcode": ("class S:\n def gameOfLife(self, b: List[List]): b[:] = later(b)", "a method"),
    "static": ("class S:\n @staticmethod\n def step(b): return later(b)", "a method"),
    "decorated": ("import numba\n@numba.jit(cache=True)\n" + STEP, "numba, which is not"),
    "value": (
        "class G:\n def __init__(s, b): s.b = b\n def step(s): return G(later(s.b))",
        "made from a board",
    ),
    "window_class": (
        """
        from tkinter import *
        class Life(Frame):
            def __init__(self, master, width=9, height=9):
                super().__init__(master, bg=BOTH)
                self.w, self.h, self.grid = width, height, [[0] * width] * height
            def update(self):
                self.grid = later(self.grid, 1, 0, self.h, self.w); self.after(9, self.update)
        """,
        "made from columns and rows",
    ),
    "own_object": (
        """
        class Game:
            def __init__(self, title, rule):
                self.born, self.frames = [int(rule[1])], [[[0] * 7 for _ in range(6)]]
            def go(self): self.frames.append(later(self.frames[-1], born=self.born))
        if __name__ == "__main__":
            Game("Life", "B3").go()
        """,
        "6 rows of 7",
    ),
    "padded_class": (
        "class G:\n def __init__(s, size): s.b = [[0] * (size + 2) for _ in range(size + 2)]\n"
        " def step(s): s.b = later(s.b)",
        "20 rows of 20",
    ),
    "never_tiny": (
        "class G:\n def __init__(s, rows, cols): s.b = [[0] * cols for _ in range(rows)]\n"
        " def step(s): s.b[1][1]; s.b = later(s.b)",
        "never so small",
    ),
    "constants": ("W, H = 120, 70\ndef step(b): return later(b, 1, 0, H // 10, W // 10)", "7 rows"),
    "cell_objects": (CELLS, "with its .alive"),
    "paused": (
        "grid, running = [[0] * 6 for _ in range(6)], False\n"
        "def tick():\n if running: grid[:] = later(grid)",
        "global grid",
    ),
    "reset_first": (
        "PAIRS, world = [(1, 0)], [[0] * 6 for _ in range(6)]\ndef next_game(): PAIRS.clear()\n"
        "def make_generation(): world[:] = later(world, *PAIRS[0])",
        "make_generation",
    ),
    "game_over": (
        "def step(b):\n if not any(map(any, b)): exit()\n return later(b)",
        "0 and 1",
    ),
    "in_halves": (
        "def next_births(b): return later(b, stays=())\ndef step(b):\n old = later(b, born=())\n"
        " return [[x | y for x, y in zip(*r)] for r in zip(next_births(b), old)]",
        "'name': 'step'",
    ),
    "leftover": (
        STEP + "def step_old(b): return later(b, born=(2,))\nstep([[0]])",
        "disagree: step (pass), step_old (wrong)",
    ),
    "crashes": (STEP + "if __name__ == '__main__': mian()", "crashes at its start: NameError"),
    "optional": ("try: import no_such as x\nexcept ImportError: x = 1\n" + STEP, "'notes': []"),
    "keys": (
        STEP + "import msvcrt, tkinter, os\nmsvcrt.getch(); os.system('pause')\n"
        "tkinter.Tk().mainloop()",
        "'notes': []",
    ),
    "threaded": (
        "import threading, time\nb = [[0] * 6 for _ in range(6)]\ndef step(): b[:] = later(b)\n"
        "def play():\n while True: step(); time.sleep(0)\n"
        "t = threading.Thread(target=play); t.start(); t.join()",
        "global b",
    ),
    "guarded": (STEP + "if __name__ == '__main__':\n while True: input()", "'notes': []"),
    "loops": (STEP + "while True: pass", "__main__"),
    "prints": (STEP + "def go():\n while 1: print('.' * 99)\ngo()", "__main__"),
    "insists": (STEP + "while 1:\n try: n = {}[input()]; break\n except: pass", "__main__"),
    "asks": ("N = int(input())\ndef step(b): return later(b, 1, 0, N, N)", "__main__"),
    "events": (
        "import pygame\ndef main(b):\n while True:\n  for e in pygame.event.get(): pass\n"
        "  b = step(b)\n" + STEP + "main([[0]])",
        "__main__",
    ),
}
# Each gets this verdict, with these words.
OTHERS = {
    "hoards": ("def step(b): return bytearray(2**62)", "error", "MemoryError"),
    "stub": ("def step(b): raise NotImplementedError", "error", "(stub.py, line 2)"),
    "leaves": ("import os\ndef step(b): os._exit(0)", "error", "SystemExit"),
    "misspelt": ("def step(b): b[0][0] + 1; return latter(b)", "error", "latter"),
    "old_name": ("import math\ndef step(b): return math.no_such(b[0][0])", "error", "no_such"),
    "falls_off": ("def step(b): return b[len(b)]", "error", "IndexError"),
    "own_crash": ("def step(b): return b[0][0] + ''\nstep([[0]])", "error", "TypeError"),
    "cut_short": ("def step(b): return [", "error", "cut_short.py, line 2"),
    "unused_right": (
        STEP + "def update(b): b[:] = later(b, born=(2, 3))\nupdate([[0]])",
        "wrong",
        "The program uses update",
    ),
    "one_board_twice": (
        "a, b = ([[0] * 6 for _ in range(6)] for _ in 'ab')\ndef step():\n global a\n"
        " for r in range(6):\n  for c in range(6): b[r][c] = later(a)[r][c]\n a = b\n"
        "if not a: step()",
        "wrong",
        "'slip': 'updating in place'",
    ),
    "caller_copies": (
        "new = [[0] * 6 for _ in range(6)]\ndef step(b):\n"
        " for r in range(6): new[r] = later(b)[r]\n return new\n"
        "b = [row[:] for row in step([[0] * 6] * 6)]",
        "unchecked",
        "its caller",
    ),
    "cells_kept_twice": (
        "grid = [[0] * 40 for _ in range(40)]\n"
        + ON_A_SET.replace("p in cells", "grid[p[0]][p[1]]"),
        "unchecked",
        "by hand",
    ),
    "draft": (
        "def step(b): return later(b, born=(2,))\nb = [[0]]\nwhile True: b = later(b); print(b)",
        "unchecked",
        "plays without calling step",
    ),
    "two_minds": (STEP + "def tick(b): return later(b, born=(2,))", "unchecked", "disagree"),
    "forgets": ("def step(b): later(b)", "unchecked", "lack a return"),
    "own_type": ("def step(b): return b.cells.after()", "unchecked", "form of board"),
    "uses_missing": (
        "import no_such\ndef step(b): return no_such.f(b)",
        "unchecked",
        "no_such, which is not installed. If the step needs it, add it",
    ),
    "draws": ("import pylab\ndef plot_step(b): fig, ax = pylab.subplots()", "unchecked", "by hand"),
    "wants_words": ("import sys\ndef evolve(): sys.argv[1]\nevolve()", "unchecked", "by hand"),
    "framework": ("def update(b): fill(0); rect(b)", "unchecked", "by hand"),
    "asks_a_window": (
        "import tkinter\nv = tkinter.IntVar()\ndef step(b): return later(b, wrap=not v.get())",
        "unchecked",
        "make up",
    ),
    "half_a_step": (
        "def next_gen(old, new): new[:] = later(old, stays=(3,))",
        "unchecked",
        "by hand",
    ),
    "scatters": (
        "import random\ndef update(b):\n for n in range(3): b[n + 2][4] = random.randrange(2)",
        "unchecked",
        "by hand",
    ),
    "two_at_once": ("def step(b): return later(later(b))", "unchecked", "by hand"),
    "plays_itself": (
        "import time\ndef evolve(b):\n while True: b = later(b); time.sleep(1)",
        "unchecked",
        "by hand",
    ),
    "inline": ("b = [[0]]\nwhile True: b = later(b); print(b)", "unchecked", "no step function"),
    "prints_2": (STEP + "print 'done'", "unchecked", "Python 2"),
    "ranges_2": ("def step(b): return [r for r in xrange(3)]", "unchecked", "Python 2"),
}
if sys.version_info < (3, 12):
    OTHERS["newer"] = ("type Board = list\n" + STEP, "unchecked", "newer Python")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return grade_class(tmp_path_factory.mktemp("class"), RIGHT | OTHERS)


@pytest.mark.parametrize("name", RIGHT)
def test_right_code_passes_in_any_style(graded, name):
    assert graded[name]["verdict"] == "pass", graded[name]
    assert RIGHT[name][1] in str(graded[name])
    assert ("__main__" in str(graded[name])) == (RIGHT[name][1] == "__main__")


@pytest.mark.parametrize("name", OTHERS)
def test_blame_needs_proof(graded, name):
    _, verdict, words = OTHERS[name]
    assert graded[name]["verdict"] == verdict, graded[name]
    assert words in str(graded[name])


def test_a_timeout_is_their_loop_and_keeps_its_line(tmp_path):
    folder = tmp_path / "José"
    write(folder / "zoë.py", "def step(b):\n while True: print(b)")
    write(folder / "tiny.py", "def step(b):\n while len(b) == 1: pass\n return later(b)")
    found = grade(folder, "--seconds", 1)
    assert [record["verdict"] for record in found.values()] == ["timeout", "timeout"]
    assert "after 1 seconds, at line 3 of zoë.py" in found["zoë"]["summary"]
    assert "line 3 of tiny.py" in found["tiny"]["summary"]


def test_a_name_a_size_and_a_style_can_be_given(tmp_path):
    file = tmp_path / "mine.py"
    write(file, "class A:\n def go(s, b): return later(b, 1, 0, *map(len, ['...' * 3, '.' * 4]))")
    found = [
        grade(f"{file}:{name}", "--size", "4x9", "--style", style)["mine"]["verdict"]
        for name, style in (("A.go", "int"), ("A", "bool"), ("A.go", "set"))
    ]
    assert found == ["pass", "wrong", "unchecked"]
