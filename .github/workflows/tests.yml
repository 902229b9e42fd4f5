# The README's tests, on each system, with the oldest and the newest Python that we support.
name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -q -e ".[dev]"
      - run: python -m pytest -q

  # Measuring the whole package nearly doubles the tests' time, so .ci/run leaves it to this job.
  coverage:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -q -e ".[dev]"
      - run: coverage run -m pytest -q -n auto --dist loadfile
      - run: coverage combine --quiet
      - run: coverage report --fail-under=95
