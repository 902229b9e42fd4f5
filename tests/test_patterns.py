import pytest

from game_of_life import Life, World
from game_of_life.engine import Bounds, Plane, Rule, fate
from game_of_life.formats import PatternError
from game_of_life.patterns import Figure, named, names
from tests import naive

STILL = {"block": 4, "beehive": 6, "loaf": 7, "boat": 5, "ship": 6, "tub": 4, "pond": 8, "eater": 7}
BEHAVIOUR = {
    **dict.fromkeys(STILL, "still life"),
    **dict.fromkeys(["blinker", "toad", "beacon", "clock"], "period 2"),
    "pulsar": "period 3",
    "tumbler": "period 14",
    "gun-and-eater": "period 30",
    "loafer": "moves 1 left every 7 generations",
    "queen-bee-shuttle": "period 30",
    "copperhead": "moves 1 up every 10 generations",
    "thunderbird": "period 2 from generation 243",
    "figure-eight": "period 8",
    "pentadecathlon": "period 15",
    "glider": "moves 1 down and 1 right every 4 generations",
    **dict.fromkeys(["lwss", "mwss", "hwss"], "moves 2 right every 4 generations"),
    "t-tetromino": "period 2 from generation 9",
    "pi-heptomino": "period 2 from generation 173",
    "diehard": "dies at generation 130",
}
SETTLES = {
    "r-pentomino": (1103, 116),
    "acorn": (5206, 633),
    "herschel": (128, 24),
    "b-heptomino": (148, 28),
    "rabbits": (17331, 1744),
}
GUNS = {"gosper-glider-gun": 30, "simkin-glider-gun": 120}
# For each: its cells, its period, and how far its engine goes in that time.
PUFFERS = {
    "puffer-train": (22, 140, (0, 70)),
    "space-rake": (65, 20, (0, 10)),
    "infinite-growth": (10, 288, (-24, -24)),  # It becomes the switch engine that lays blocks.
}


def test_every_pattern_is_tested():
    assert set(names()) == {*BEHAVIOUR, *SETTLES, *GUNS, *PUFFERS, "replicator"}


@pytest.mark.parametrize("name", BEHAVIOUR)
def test_behaviour(name):
    assert str(fate(named(name).board)) == BEHAVIOUR[name]


def test_populations():
    known = STILL | {"lwss": 9, "mwss": 11, "hwss": 13, "pulsar": 48, "loafer": 20}
    assert {name: named(name).board.population for name in known} == known


@pytest.mark.parametrize("name", SETTLES)
def test_methuselahs_settle_on_time(name):
    generation, population = SETTLES[name]
    board = named(name).board.step(generation - 1)
    assert [board.step(count).population == population for count in (0, 1, 3, 5)] == [0, 1, 1, 1]


@pytest.mark.parametrize("name", GUNS)
def test_a_gun_returns_with_one_more_glider(name):
    gun = set(named(name).board)
    later = naive.step(gun, count=GUNS[name])
    assert (gun < later, len(gun), len(later - gun)) == (True, 36, 5)
    assert fate(Plane(later - gun)).shift in ((1, 1), (-1, -1))


@pytest.mark.parametrize("name", PUFFERS)
@pytest.mark.usefixtures("without_coverage")
def test_a_puffer_comes_round_further_on_and_leaves_more_behind(name):
    cells, period, (down, right) = PUFFERS[name]
    start = named(name).board
    now, later = start.step(21 * 288), start.step(21 * 288 + period)
    laps = 21 * 288 // period
    engine = Bounds(0, 0, 0, 0).moved(laps * down, laps * right).widened(100)
    assert start.population == cells
    assert now.cropped(engine).moved(down, right) == later.cropped(engine.moved(down, right))
    assert now.cropped(engine) and later.population > now.population


def test_the_replicator_copies_itself():
    start = named("replicator").board
    assert start.rule == Rule.parse("B36/S23")
    assert set(start.step(12)) == naive.shifted(start, -2, -2) | naive.shifted(start, 2, 2)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("glidr", "glider"), ("gun", "gosper-glider-gun"), ("lightweight", "lwss")],
)
def test_a_misspelt_name_gets_the_nearest(typed, meant):
    with pytest.raises(PatternError, match=f"did you mean '{meant}'"):
        named(typed)


@pytest.mark.parametrize("wants_a_board", [World, fate])
def test_a_pattern_is_not_mistaken_for_its_board(wants_a_board):
    with pytest.raises(TypeError, match=r"\.board"):
        wants_a_board(named("glider"))


def test_names_are_forgiving():
    assert named("Gosper glider_gun").name == "gosper-glider-gun"


@pytest.mark.parametrize(
    ("turns", "flip", "picture"),
    [
        (0, False, "XXX X.."),
        (1, False, "XX .X .X"),
        (2, False, "..X XXX"),
        (-1, False, "X. X. XX"),
        (0, True, "XXX ..X"),
        (1, True, ".X .X XX"),
    ],
)
def test_a_figure_turns_and_flips(turns, flip, picture):
    hook = Plane(naive.shifted(naive.cells_of("XXX X.."), -7, 40))
    figure, world = Figure(hook, 2, 3, turns=turns, flip=flip), World()
    assert isinstance(figure, Life)
    assert world.add_life(figure)
    assert set(world) == naive.shifted(naive.cells_of(picture), 2, 3)


def test_figures_of_extreme_sizes():
    assert Figure(Plane(), 0, 0, turns=1).get_width() == 0
    with pytest.raises(ValueError, match="limit"):
        Figure(Plane([(0, 0), (10**6, 10**6)]), 0, 0)
