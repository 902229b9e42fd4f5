"""Files that release b6579ff saved (format version 1), and what it was given to save."""

from pathlib import Path

import pytest

from game_of_life.engine import Grid, Plane
from game_of_life.formats import Pattern, load
from tests.naive import GLIDER, shifted

SAVED = Path(__file__).parent / "saved"
COMMENTS = (
    "A comment long enough that it has to go on in a second line of the file, after the mark.",
    "",
    "Name: été 10 10",
)
FAR = Plane(shifted(GLIDER, -40, 1000), rule="B36/S23", generation=12)
TORUS = Grid(6, 9, shifted(GLIDER, 3, 0), wrap=True, generation=5)
GIVEN = {
    "far.rle far.mc far.rle.gz far.mc.gz": Pattern(FAR, "Far glider", COMMENTS),
    "torus.rle torus.mc": Pattern(TORUS, "On a torus", COMMENTS),
    "walled.rle walled.mc": Pattern(Grid(5, 4, GLIDER)),
    "empty.rle empty.mc empty.cells empty.lif": Pattern(Plane()),
    "solid.cells solid.lif": Pattern(Plane([(0, 0), (0, 1), (1, 0), (1, 1)])),
    "sparse.cells sparse.lif": Pattern(Plane([(0, 0), (1, 1), (10, 10)])),
    # These formats hold less: no edges, and either no position or no name.
    "walled.cells": Pattern(Plane(GLIDER)),
    "plain.cells": Pattern(Plane(GLIDER), "Plain", (*COMMENTS[:2], f" {COMMENTS[2]}")),
    "plain.lif": Pattern(Plane(shifted(GLIDER, -2, 10)), "", ("Plain", *COMMENTS)),
}
EXPECTED = {name: pattern for names, pattern in GIVEN.items() for name in names.split()}


@pytest.mark.parametrize("path", sorted(SAVED.glob("[a-z]*")), ids=lambda path: path.name)
def test_it_opens_whole(path):
    opened, expected = load(path), EXPECTED[path.name]
    assert (opened, opened.board.generation) == (expected, expected.board.generation)
