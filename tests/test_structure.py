"""Which module may import which, and what each one offers."""

import ast
from importlib import import_module

import pytest

from tests.processes import ROOT, python

PACKAGE = ROOT / "game_of_life"
SOURCES = sorted(PACKAGE.rglob("*.py"))
LAYERS = {"engine": 0, "formats": 2, "patterns": 2, "lessons": 2, "console": 3, "__main__": 3}
PORT = 1
SIX = {"game", "world", "stats", "life", "blinker", "glider"}


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def layer_of(module):
    return LAYERS.get([*module.split("."), ""][1], PORT)


@pytest.mark.parametrize("path", SOURCES, ids=module_of)
def test_imports_run_one_way_and_every_module_has_all(path):
    name = module_of(path)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0)
            for imported in [getattr(node, "module", None) or alias.name for alias in node.names]:
                if imported.startswith("game_of_life"):
                    assert layer_of(imported) <= layer_of(name), imported
        assert not isinstance(node, ast.Global)
    module = import_module(name)
    assert all(hasattr(module, each) for each in module.__all__)


@pytest.mark.parametrize(
    ("module", "classes"),
    [
        ("globals", ""),
        ("utils", ""),
        ("life", "life"),
        ("blinker", "blinker life"),
        ("glider", "glider life"),
        ("stats", "stats"),
        ("world", "world stats"),
        ("game", "game world stats"),
    ],
)
def test_an_import_loads_only_what_it_needs(module, classes):
    names = python("-c", f"import sys, game_of_life.{module}; print(*sys.modules)").stdout.split()
    loaded = {name.split(".")[1] for name in names if name.startswith("game_of_life.")}
    assert loaded & SIX == set(classes.split())
    assert loaded & set(LAYERS) == ({"engine"} if "world" in classes else set())
