"""Outcomes and censuses, held to published values and to plain stepping."""

import json
import pickle
from collections import Counter
from dataclasses import asdict, replace
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_of_life.analysis import _grids, _objects, _search, census, outcome
from game_of_life.engine import Grid, Plane, Rule, fate
from game_of_life.engine.plane.fenced import Fenced
from game_of_life.engine.sketch import may_be_ship
from game_of_life.formats import PatternError
from game_of_life.patterns import apgcodes, named
from tests import naive


def board(name, down=0, right=0):
    return named(name).board.moved(down, right)


def names_of(entries):
    return {entry.name or entry.apgcode: entry.count for entry in entries}


@pytest.mark.parametrize(
    ("name", "kind", "since", "population", "gliders"),
    [
        ("herschel", "settles", 128, 24, 2),
        ("b-heptomino", "settles", 148, 28, 2),
        ("pi-heptomino", "oscillates", 173, 55, None),
        ("thunderbird", "oscillates", 243, 46, None),
        ("r-pentomino", "settles", 1103, 116, 6),
        ("acorn", "settles", 5206, 633, 13),
        ("rabbits", "settles", 17331, 1744, 40),
        ("diehard", "dies", 130, 0, None),
    ],
)
@pytest.mark.usefixtures("without_coverage")
def test_published_lifespans(name, kind, since, population, gliders):
    found = outcome(board(name))
    assert (found.kind, found.since, found.population) == (kind, since, population)
    assert names_of(found.census).get("glider") == gliders


@pytest.mark.parametrize("seed", range(25))
def test_a_soup_settles_when_plain_stepping_says(seed):
    soup = Plane(Grid.random(8, 8, density=0.4, seed=seed), generation=10)
    found = outcome(soup)
    age, period = found.since - 10, found.period or 1
    margin = age // 2 + 250
    grid = Grid(2 * margin, 2 * margin, soup.moved(margin, margin)).step(age - 1)
    before, *later = (set(each) for each in islice(grid.generations(), 2 + 3 * period))
    assert len(later[0]) == found.population == grid.step(1 + 400 // period * period).population

    # From then on each cell stays, or goes in a straight line at the speed of a common ship.
    def keeps_course(*laps):
        steps = [n * period // 4 for n in (-2, -1, 0, 1, 2)]
        return len(set(map(len, laps))) == 1 and all(
            any(
                all((r + lap * down, c + lap * right) in cells for lap, cells in enumerate(laps))
                for down, right in product(steps, steps)
            )
            for r, c in laps[0]
        )

    assert keeps_course(*later[::period])
    assert not keeps_course(before, *later[period - 1 :: period])


@given(naive.grids(side=6))
def test_on_a_grid_it_is_the_fate(grid):
    found, expected = outcome(grid, 60), fate(grid, 60)
    assert (found.kind, found.since, found.period) == (
        expected.kind,
        expected.since,
        expected.period,
    )


@settings(max_examples=150)
@given(naive.grids(side=7))
def test_the_objects_of_any_rule_add_up_to_the_board(grid):
    found = outcome(grid, 40)
    if found.kind == "still":
        sizes = [entry.count * int(entry.apgcode[2:].split("_")[0]) for entry in found.census]
        assert sum(sizes) == found.population
    assert bool(found.census) == (found.kind in ("still", "oscillates"))


def divisions(pieces):
    """Yield every way to share some sets of cells out into groups."""
    if not pieces:
        yield []
    for groups in divisions(pieces[1:]) if pieces else ():
        yield [pieces[0], *groups]
        for at, group in enumerate(groups):
            yield [*groups[:at], group | pieces[0], *groups[at + 1 :]]


def touching(cells, side):
    """Gather the cells of a torus that touch."""
    pieces = []
    for row, col in cells:
        near = {((row + i) % side, (col + j) % side) for i, j in product((-1, 0, 1), repeat=2)}
        joined = {(row, col)}.union(*(piece for piece in pieces if piece & near))
        pieces = [piece for piece in pieces if not piece & near] + [joined]
    return pieces


def test_a_piece_with_a_choice_of_helpers_takes_the_one_that_joins_fewest():
    # Pieces 0 and 2 would each give birth alone. They can stop each other, or 1 and 3 can.
    scenes = [((0, 0, 0, 1, 2), None, None), ((0, 2, 2, 2, 3), None, None)]
    groups = _objects._smallest_groups({piece: piece for piece in range(4)}, scenes, Plane())
    assert (groups[0] == groups[2], len(set(groups.values()))) == (True, 3)


def test_no_finer_division_keeps_the_future():
    rule, joined = Rule.parse("B3/S123"), 0
    for seed in range(150):
        torus = Grid.random(8, 8, seed=seed, wrap=True, rule=rule).step(100)
        pieces = touching(torus, 8)
        if torus.step() == torus and 0 < len(pieces) < 7:
            most = max(
                len(groups)
                for groups in divisions(pieces)
                if all(naive.step(cells, rule, (8, 8), wrap=True) == cells for cells in groups)
            )
            assert sum(entry.count for entry in census(torus)) == most
            joined += most < len(pieces)
    assert joined


def test_a_glider_with_a_block_in_its_way_has_not_settled():
    near, far = (outcome(board("glider") | board("block", n, n)) for n in (20, 10**6))
    assert (far.kind, far.since - near.since) == (near.kind, 4 * (10**6 - 20))
    assert outcome(board("glider") | board("block", 10**6, 10**6), 10**6).kind == "unknown"
    missed = outcome(board("glider") | board("block", 10**6, 10**6 + 30))
    assert (missed.kind, missed.since) == ("settles", 0)


def test_ships_together_and_apart():
    together = outcome(board("glider") | board("glider", 0, 50))
    assert str(together) == "2 gliders: c/4 diagonal, 1 down and 1 right every 4 generations"
    apart = outcome(board("copperhead") | board("lwss", 30, 0))
    assert (apart.kind, apart.since, apart.period) == ("settles", 0, 20)


def test_guns():
    gun = board("gosper-glider-gun")
    pair = outcome(gun | gun.turned(2).moved(-30, -60) | board("glider", 100, -100))
    assert str(pair) == "a gun of period 30, sending out 2 gliders each time"
    assert (outcome(gun.step(77)).since, outcome(gun | [(-9, -9)]).since) == (77, 1)
    near, far = (gun | board("block", n, n + 12) for n in (30, 3000))  # The first glider hits it.
    assert outcome(far, 5000).kind == "unknown"
    assert outcome(far).since - outcome(near).since == 4 * (3000 - 30)


def test_the_unknown_says_how_far_it_looked(monkeypatch):
    monkeypatch.setattr(_search, "_WORK", 200_000)
    seeds = Plane.from_rows("XX\nX.\n.X", rule="B2/S")
    found = outcome(seeds)
    assert (found.kind, found.since, found.census) == ("unknown", None, [])
    assert found.population == seeds.step(found.searched).population
    assert outcome(seeds) == found  # Though the board has learnt much since.
    limited = outcome(board("r-pentomino"), 1102)
    assert (limited.kind, limited.searched, limited.population) == ("unknown", 1102, 118)
    assert outcome(board("r-pentomino"), 1103).kind == "settles"


@pytest.mark.parametrize(
    ("picture", "objects"),
    [
        ("XX.XX XX.XX", {"block": 2}),
        ("..XXX.. ....... X.....X X.....X X.....X ....... ..XXX..", {"blinker": 4}),
        ("XX.. X..X ..XX", {"aircraft carrier": 1}),
        ("XX.. X... ...X ..XX", {"beacon": 1}),
        ("XX.. XX.. ..XX ..XX", {"beacon": 1}),
        ("XX.XX XX.XX ..... XX.XX XX.XX", {"block": 4}),
        ("X..X XXXX .... XX.. XX..", {"xs10_32qr": 1}),  # The table needs its block.
        ("XX..... X..X.XX ..XX.XX", {"aircraft carrier": 1, "block": 1}),
    ],
)
def test_an_object_is_what_cannot_be_split(picture, objects):
    assert names_of(census(Plane(naive.cells_of(picture)))) == objects


@pytest.mark.parametrize("code", apgcodes.NAMES)
@given(st.integers(0, 3), st.booleans(), st.integers(0, 30))
@settings(max_examples=2)
def test_a_code_is_the_same_in_any_phase_and_orientation(code, turns, flips, age):
    shape = board(code).turned(turns).step(age)
    (entry,) = census(shape.flipped() if flips else shape)
    assert (entry.apgcode, entry.name, entry.count) == (code, apgcodes.NAMES[code], 1)


@pytest.mark.parametrize(
    "name",
    ["beehive", "loaf", "eater", "toad", "clock", "pulsar", "figure-eight", "pentadecathlon"],
)
def test_a_classic_has_its_own_name(name):
    assert names_of(census(board(name))) == {name.replace("-", " "): 1}


@pytest.mark.parametrize("shift", [(0, 0), (-1, -1), (-7, -11), (-12, -22), (5, 19)])
def test_across_the_seam_of_a_torus(shift):
    cells = board("block") | board("pulsar", 4, 4) | board("beacon", 10, 20) | board("loaf", 22, 22)
    found = names_of(census(Grid(31, 33, cells, wrap=True).moved(*shift)))
    assert found == {"block": 1, "pulsar": 1, "beacon": 1, "loaf": 1}
    flock = Grid(
        24, 24, board("glider") | board("glider", 12, 12) | board("block", 0, 12), wrap=True
    )
    assert names_of(census(flock.moved(*shift))) == {"glider": 2, "block": 1}


def test_an_object_has_its_name_under_any_rule_in_which_it_is_the_same():
    ash = board("block") | board("blinker", 0, 9) | board("glider", 20, 20)
    assert names_of(census(ash.with_rule("HighLife"))) == {"block": 1, "blinker": 1, "glider": 1}
    # Here the clock comes back in two generations too, but by another phase.
    (other,) = census(board("xp2_2a54").with_rule("B348/S268"))
    assert (other.apgcode, other.name) == ("xp2_2a54", None)


def test_an_object_with_no_name_is_described():
    dots = Plane([(0, 0), (0, 2), (5, 5)], rule="B3/S012345678")
    assert str(outcome(dots)) == "still life, with 3 cells: 3 still lifes of 1 cell each (xs1_1)"
    photon = Plane.from_rows(["X..X", ".XX."], rule="Seeds")
    assert str(outcome(photon)).startswith("a period-1 spaceship of 4 cells (xq1_69): c ")
    assert str(outcome(photon).census[0]) == "1 period-1 spaceship (xq1_69)"
    assert str(outcome(dots).census[0]) == "3 still lifes of 1 cell each (xs1_1)"


@pytest.mark.parametrize("phase", [0, 7])
def test_the_size_of_an_object_agrees_with_the_population_in_every_phase(phase):
    start = board("gun-and-eater").step(phase)
    sizes = [len(naive.step(start, count=count)) for count in range(30)]
    oscillator = f"1 period-30 oscillator that varies between {min(sizes)} and {max(sizes)} cells"
    assert str(outcome(start)).endswith(f"with {sizes[0]} cells: {oscillator}")


def test_an_outcome_has_only_the_documented_fields():
    found = outcome(board("herschel"))
    fields = json.loads(json.dumps(asdict(found)))
    assert set(fields) == {"kind", "since", "period", "shift", "searched", "population", "growth"}
    assert names_of(replace(found, searched=0).census) == {"block": 2, "glider": 2, "ship": 1}


@pytest.mark.parametrize(
    ("name", "rule"), [("glider", "Life"), ("diehard", "Life"), ("block", "B12345678/S012345678")]
)
@pytest.mark.usefixtures("without_coverage")
def test_as_dict_is_what_info_prints(cli, name, rule):
    printed = json.loads(cli("info", name, "--rule", rule, "--limit", 512, "--json").out)
    assert outcome(board(name).with_rule(rule), 512).as_dict() == printed["outcome"]


@pytest.mark.parametrize("name", ["space-rake", "infinite-growth"])
@pytest.mark.usefixtures("without_coverage")
def test_steady_growth_is_measured(name):
    found = outcome(board(name), 2**15)
    assert (found.kind, found.growth.kind) == ("unknown", "linear")
    then, now = (board(name).step(count).population for count in (2**14, 2**15))
    assert str(found).endswith(
        f"linearly: from {then:,} cells at generation 16,384 to {now:,} at 32,768"
    )


def test_growth_that_fills_an_area_is_quadratic(monkeypatch):
    monkeypatch.setattr(_search, "_WORK_PAST_A_LIMIT", 100_000)
    diamond = Plane.from_rows("XX", rule="B2345678/S012345678")  # Nothing in it ever dies.
    found = outcome(diamond, 1024)
    assert (found.growth.kind, found.growth.generations) == ("quadratic", (512, 1024))


@pytest.mark.parametrize(
    ("start", "limit"),
    [(board("acorn"), 5000), (board("rabbits"), 4096), (board("acorn").with_rule("Seeds"), None)],
)
@pytest.mark.usefixtures("without_coverage")
def test_a_methuselah_or_chaos_is_not_said_to_grow(start, limit, monkeypatch):
    monkeypatch.setattr(_search, "_WORK_PAST_A_LIMIT", 100_000)
    found = outcome(start, limit)
    assert (found.kind, found.growth, "growing" in str(found)) == ("unknown", None, False)


def test_a_long_period_is_found_though_the_search_starts_with_short_ones():
    assert str(outcome(board("simkin-glider-gun"), 10)).startswith("a gun of period 120, sending")


@given(naive.grids(side=6).map(lambda grid: grid.step(2)).filter(bool))
def test_a_sketch_tells_ships_as_a_plane_does(grid):
    found = fate(Plane(grid, rule=grid.rule), 12)
    assert may_be_ship(set(grid), grid.rule, 12) == (found.kind == "moves" and found.since == 0)


@given(naive.grids(side=40), st.integers(0, 9))
def test_a_fenced_plane_steps_as_its_grid_does(grid, count):
    grid = grid.cropped((0, 0, 6, 6)).moved(count * 5 - 3, -2)
    assert set(Fenced(grid).step(count)) == naive.step(
        grid, grid.rule, (grid.rows, grid.cols), grid.wrap, count
    )


@pytest.mark.usefixtures("without_coverage")
def test_the_cost_of_a_grid_follows_its_pattern():
    # It goes a cell in 4 generations, and on an 11 by 11 grid is a block at generation 35.
    walled = outcome(Grid(3000, 3000, naive.GLIDER))
    assert (walled.kind, walled.since) == ("still", 35 + 4 * (3000 - 11))
    torus = Grid(1000, 1000, board("glider") | board("block", 9, 500), wrap=True)
    assert str(outcome(torus)) == "period 4,000, with 9 cells: 1 block, 1 glider"
    assert outcome(torus, 3999).kind == "unknown"


def test_hopeless_chaos_is_given_up_where_fate_gives_it_up(monkeypatch):
    monkeypatch.setattr(_search, "_WORK", 3000)
    monkeypatch.setattr(_grids, "DEFAULT_GENERATIONS", 50)
    assert outcome(Grid.random(64, 64, seed=1, wrap=True, rule="Seeds")).searched == 50
    for hopeful in ("Life", "Replicator"):
        assert outcome(Grid.random(31, 17, seed=1, wrap=True, rule=hopeful)).searched > 50


@pytest.mark.parametrize(
    "unsettled",
    [board("r-pentomino"), board("gosper-glider-gun"), Grid(30, 30, naive.GLIDER)],
    ids=["methuselah", "gun", "bound for a wall"],
)
def test_what_has_not_settled_is_never_named(unsettled):
    with pytest.raises(ValueError, match="has not settled"):
        census(unsettled)


def test_an_outcome_can_go_to_another_process():
    again = pickle.loads(pickle.dumps(outcome(board("herschel"))))
    assert Counter(names_of(again.census)) == Counter(block=2, glider=2, ship=1)


def test_bad_arguments():
    with pytest.raises(TypeError, match=r"\.board"):
        outcome(named("glider"))
    with pytest.raises(ValueError, match="negative"):
        outcome(Plane(), -1)
    for code in ("xs5_33", "xp2_7y"):
        with pytest.raises(PatternError, match="not a valid apgcode"):
            named(code)
