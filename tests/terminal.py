"""A real pseudo-terminal, with a screen that tests can read."""

import sys
import time

import pexpect
import pyte

from tests.processes import environment

PATIENCE = 30


class Terminal:
    def __init__(self, words, cwd, program=("-m", "game_of_life"), **variables):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self.raw = ""
        self.child = pexpect.spawn(
            sys.executable,
            [*program, *map(str, words)],
            cwd=cwd,
            env=environment(**variables),
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def read(self, seconds=0.05):
        """Take in what has arrived. Return False once the program has ended."""
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True

    def wait_for(self, *wanted):
        """Wait until each text is on the screen, and each function of the screen is true."""
        deadline, running = time.monotonic() + PATIENCE, True
        while not all(each(self.text) if callable(each) else each in self.text for each in wanted):
            assert running and time.monotonic() < deadline, f"no {wanted} in:\n{self.text}"
            running = self.read()
        return self

    def press(self, keys, *wanted):
        self.child.send(keys)
        return self.wait_for(*wanted)

    def enter(self, line, *wanted):
        return self.press(line + "\r", *wanted)

    def resize(self, lines, columns):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def colours_of(self, symbol):
        lines = self.screen.buffer.values()
        return {char.fg for line in lines for char in line.values() if char.data == symbol}

    def finish(self):
        """Wait for the end, and return the exit status."""
        deadline = time.monotonic() + PATIENCE
        while self.read():
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.child.wait()
