import pytest

from tests.grader.checking import PROGRAMS

collect_ignore = ["programs"]  # They are inputs, and some never end.


@pytest.fixture(scope="package", autouse=True)
def library():
    """Install programs/library, as far as a student's process can tell."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(PROGRAMS / "library"))
        yield
