"""A real pseudo-terminal, with a screen that tests can read."""

import os
import re
import select
import signal
import sys
import time

import pexpect
import pyte

from tests.processes import environment

TIMEOUT_SECONDS = 30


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
            # A shell starts a background job with Ctrl-C ignored, and a child would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def read(self, seconds=0.05):
        """Read the output that has arrived. Return False once the program has ended."""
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
        deadline, running = time.monotonic() + TIMEOUT_SECONDS, True
        while not all(each(self.text) if callable(each) else each in self.text for each in wanted):
            assert running and time.monotonic() < deadline, f"no {wanted} in:\n{self.text}"
            running = self.read()
        return self

    def press(self, keys, *wanted):
        """Type keys one at a time, as a person does. Many keys at once would count as a paste."""
        for key in re.findall(r"(?s)\x1b\[200~.*?\x1b\[201~|\x1b\[[0-?]*[@-~]|.", keys):
            self.child.send(key)
            if self._is_full_screen() or key == "\r":
                self._wait_until_taken()
        return self.wait_for(*wanted)

    def burst(self, text, *wanted):
        self.child.send(text)
        return self.wait_for(*wanted)

    def _is_full_screen(self):
        return self.raw.count("\x1b[?1049h") > self.raw.count("\x1b[?1049l")

    def _wait_until_taken(self):
        """Wait until the key has been read. On a busy machine, a fixed pause is too short."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self.read(0.002) and self._has_unread_keys() and time.monotonic() < deadline:
            continue
        pause = time.monotonic() + 0.035
        while time.monotonic() < pause and self.read(0.005):
            continue

    def _has_unread_keys(self):
        try:
            keyboard = os.open(f"/proc/{self.child.pid}/fd/0", os.O_RDONLY | os.O_NOCTTY)
        except OSError:  # It has ended, or this is not Linux.
            return False
        try:
            return bool(select.select([keyboard], [], [], 0)[0])
        finally:
            os.close(keyboard)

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
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self.read():
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.child.wait()
