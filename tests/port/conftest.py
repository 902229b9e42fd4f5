"""A fixture is set-up that several tests share. A test asks for one by naming it."""

import sys

import pytest


@pytest.fixture
def watch(capsys, monkeypatch):
    """Give a test a function that makes the output pass for a terminal with colours."""

    def start_watching():
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setattr("game_of_life.display.terminal.is_terminal", lambda _: True)
        monkeypatch.setattr("game_of_life.display.terminal.just_fix_windows_console", lambda: None)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.delenv("NO_COLOR", raising=False)

    return start_watching
