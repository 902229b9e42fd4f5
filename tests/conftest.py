import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from game_of_life.console.cli import main

# It needs a pseudo-terminal, and is imported only by the tests that ask for one.
collect_ignore = ["terminal.py"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command line in this process, piped, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")

    def run(*words, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def without_coverage():
    """Pause coverage, if it is on. It makes a long computation several times slower."""
    measuring = sys.modules["coverage"].Coverage.current() if "coverage" in sys.modules else None
    if measuring:
        measuring.stop()
    yield
    if measuring:
        measuring.start()


@pytest.fixture
def terminal(tmp_path):
    """Start the command line in a real pseudo-terminal."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    from tests.terminal import Terminal

    started = []

    def start(*words, **options):
        started.append(Terminal(words, cwd=tmp_path, **options))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)
