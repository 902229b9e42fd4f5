"""The manual's examples run, and say what is so."""

import doctest
import re
from importlib import import_module

import pytest

from game_of_life import Glider, World
from game_of_life.engine import Plane, fate
from game_of_life.patterns import Figure
from tests import naive
from tests.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PUBLIC = """
    game world stats life blinker glider globals utils engine formats patterns pictures console.cli
    lessons.rule lessons.torus lessons.functional lessons.check
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(page, cli):
    typed = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(typed, {}, page.name, str(page), 0)
    report = []
    doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert "".join(report) == ""

    for source in blocks(page, "python"):
        names = {}
        exec(source, names)
        for name in filter(lambda name: name.startswith("test_"), names):
            names[name]()

    for transcript in blocks(page, "console"):
        for command, output in re.findall(r"\$ game-of-life (.*)\n([^$]*)", transcript):
            assert cli(*command.split()).out == output

    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists()


def test_the_readme_shows_the_real_menu(cli):
    (screen,) = blocks(PAGES[0], "text")
    assert screen in cli(stdin="\n" * 6 + "s\n\nq\n").out


def test_every_public_name_is_in_the_manual():
    manual = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "assignments.md")
    )
    for module in PUBLIC.split():
        for name in import_module(f"game_of_life.{module}").__all__:
            assert re.search(rf"[`.]{name}\b", manual), f"{module}.{name}"


def test_the_answers_to_the_exercises():
    world = World()
    world.add_life(Figure("toad", 4, 4))
    for _ in range(10):
        world.update()
    assert sum(world.stats()[cell] for cell in world.stats()) == 40

    world, updates = World(), 0
    world.add_life(Glider(0, 0))
    while world.has_world_changed():
        world.update()
        updates += 1
    flight = [naive.step(naive.GLIDER, size=(11, 11), count=count) for count in (34, 35, 36)]
    assert (updates, flight[0] != flight[1] == flight[2]) == (36, True)

    rows = {length: Plane((0, col) for col in range(length)) for length in range(1, 21)}
    vanishing = [length for length, row in rows.items() if fate(row, limit=200).kind == "dies"]
    assert (len(vanishing), sum(vanishing)) == (7, 75)
