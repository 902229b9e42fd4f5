import re
from base64 import b64decode
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor, ImageSequence

from game_of_life import Blinker, Glider, Stats, World
from game_of_life.engine import Board, Grid, Plane
from game_of_life.formats import Pattern
from game_of_life.patterns import named
from game_of_life.pictures import animation, image, strip
from tests import naive
from tests.processes import python

SIDE = 24
PERIOD_5 = "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"  # The octagon.
WHITE = (255, 255, 255)


def colours(picture, rows, cols, left=0):
    """Read the colour in the middle of each cell that is not blank."""
    rgb = picture.convert("RGB")
    found = {
        (row, col): rgb.getpixel((left + col * SIDE + SIDE // 2, row * SIDE + SIDE // 2))
        for row in range(rows)
        for col in range(cols)
    }
    return {cell: colour for cell, colour in found.items() if colour != WHITE}


def test_a_board_is_drawn_cell_for_cell():
    picture = image(Grid(4, 6, naive.GLIDER))
    assert (picture.size, set(colours(picture, 4, 6))) == ((6 * SIDE, 4 * SIDE), naive.GLIDER)
    assert picture._repr_png_().startswith(b"\x89PNG")


def test_a_heat_map_runs_from_cool_to_hot():
    stats = Stats(1, 14)
    for col, count in enumerate([0, 1, 2, 3, 4, 16, 999]):
        stats.record(0, col, count)
    found = colours(image(stats), 1, 14)
    assert [col for _, col in found] == [1, 2, 3, 4, 5, 6]
    assert (found[0, 2], found[0, 5], len(set(found.values()))) == (found[0, 3], found[0, 6], 4)
    assert found[0, 1][2] > found[0, 1][0] and found[0, 6][0] > found[0, 6][2]


def test_extremes():
    assert max(image(Plane([(0, 0), (10**17, 10**17)])).size) <= 1024
    assert set(colours(image(Plane()), 3, 3)) == set()
    assert image(Stats(None, None)).height > SIDE
    with pytest.raises(TypeError, match="not list"):
        image([[0, 1]])
    with pytest.raises(ValueError, match="limit"):
        image(Grid(999, 999), cell=99)


def test_a_gif_has_a_steady_frame(cli):
    assert cli("run", "glider", "-n", 8, "-o", "a.gif").status == 0
    with Image.open("a.gif") as gif:
        frames = [set(colours(frame, 7, 7)) for frame in ImageSequence.Iterator(gif)]
    assert frames == [naive.shifted(naive.step(naive.GLIDER, count=n), 1, 1) for n in range(9)]


def test_a_long_run_is_sampled_and_ends_on_its_last_generation(cli):
    cli("run", "glider", "--size", "9x9", "--wrap", "-n", 1001, "-o", "a.gif")
    last = naive.step(naive.shifted(naive.GLIDER, 3, 3), size=(9, 9), wrap=True, count=1001)
    with Image.open("a.gif") as gif:
        assert 100 < gif.n_frames <= 200
        gif.seek(gif.n_frames - 1)
        assert set(colours(gif, 9, 9)) == last


@pytest.mark.parametrize(
    ("name", "count"),
    [("blinker", 398), ("pulsar", 500), (PERIOD_5, 200), (PERIOD_5, 702), (PERIOD_5, 4873)],
)
def test_sampling_does_not_freeze_an_oscillator(cli, name, count):
    cli("run", name, "-n", count, "-o", "a.gif")
    with Image.open("a.gif") as gif:
        assert gif.n_frames > 50


def test_the_command_and_the_function_draw_the_same_heat_map(cli):
    cli("run", "blinker", "--size", "11x11", "-n", 15, "--stats", "-o", "a.png")
    world = World()
    world.add_life(Blinker(4, 5))
    for _ in range(15):
        world.update()
    with Image.open("a.png") as saved:
        assert saved.convert("RGB").tobytes() == image(world.stats()).convert("RGB").tobytes()


def panels(svg):
    """Read back each panel's caption and cells, as an XML parser sees them."""
    found = []
    for group in ElementTree.fromstring(svg).iterfind("{*}g"):
        paths = [path.get("d") for path in group.iterfind("{*}path[@fill]")]
        runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", "".join(paths))]
        cells = {(y, x + step) for x, y, length in runs for step in range(length)}
        found.append((group.findtext("{*}text"), cells))
    return found


def frames(path):
    with Image.open(path) as gif:
        assert {frame.info["duration"] for frame in ImageSequence.Iterator(gif)} == {80}
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)]


def test_everything_shows_in_a_notebook():
    grid, stats = Grid(4, 6, naive.GLIDER), Stats()
    for cell in naive.GLIDER:
        stats.record(*cell, 5 * cell[1] + 1)
    hostile = Pattern(Plane(grid), "</text><script>&\uffff")
    for subject in (grid, World(grid), Plane(grid).moved(-9, 9), stats, Glider(5, 5), hostile):
        ((_, cells),) = panels(subject._repr_svg_())
        assert naive.shape(cells) == naive.GLIDER
    assert panels(hostile._repr_svg_())[0][0].startswith("</text><script>&")
    assert ">16+<" in stats._repr_svg_()
    for subject in (World(grid), Glider(0, 0), hostile):
        assert (
            naive.shape(
                colours(image(subject), 4, 4)
                if subject is hostile
                else colours(image(subject), 3, 3)
            )
            == naive.GLIDER
        )


def test_an_untrusted_notebook_gets_each_picture_as_an_img():
    grid = Grid(4, 6, naive.GLIDER)
    for subject in (
        grid,
        World(grid),
        Stats(),
        Glider(5, 5),
        Pattern(grid, '"><b'),
        strip(grid, [0, 1]),
    ):
        tag = ElementTree.fromstring(subject._repr_html_() + "</img>")
        kind, _, data = tag.get("src").partition(",")
        assert kind == "data:image/svg+xml;base64"
        assert b64decode(data).decode() == subject._repr_svg_()


def test_a_picture_of_a_huge_pattern_is_small():
    vast = Stats(10**9, 10**9)
    vast.record(5, 5, 1)
    for subject in (named("gosper-glider-gun").board.step(10**9), vast):
        assert 0 < len(panels(subject._repr_svg_())[0][1]) < 2000
    assert [panels(empty._repr_svg_())[0][1] for empty in (Plane(), Stats(None, None))] == [
        set()
    ] * 2


def test_a_strip_has_one_frame_and_needs_no_extra(tmp_path):
    program = (
        "import sys; sys.modules['PIL'] = None; from game_of_life.console.cli import main\n"
        "sys.exit(main('run glider -n 9 --every 4 -o a.svg'.split()))"
    )
    assert "generation  9" in python("-c", program, cwd=tmp_path).stdout
    svg = (tmp_path / "a.svg").read_text()
    assert panels(svg) == [
        (f"generation {4 * n}", naive.shifted(naive.GLIDER, n + 1, n + 1)) for n in range(3)
    ]
    assert strip(named("glider"), range(0, 9, 4))._repr_svg_() == svg


def test_a_long_strip_wraps_and_saves_both_ways(tmp_path):
    long = strip(named("pulsar"), range(12))
    long.save(tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.width <= 920 < 12 * 15 * 16
    with pytest.raises(ValueError, match=r"\.svg or \.png"):
        long.save(tmp_path / "a.gif")


def test_a_view_crops_the_picture_and_not_the_run(cli):
    out = cli("run", "glider", "-n", 4, "--view", "2x3@1,2", "--cell", 10, "-o", "a.svg").out
    assert (panels(Path("a.svg").read_text()), "population  5" in out) == (
        [(None, {(0, 0), (1, 1), (2, 0), (2, 1)})],
        True,
    )
    assert image(named("glider"), view=(1, 2, 3, 3), cell=10).size == (20, 30)


def test_a_grid_is_closed_on_every_side_by_lines_that_print():
    picture = image(Grid(3, 4)).convert("L")
    edges = [(0, 9), (9, 0), (picture.width - 1, 9), (9, picture.height - 1), (SIDE, 9)]
    assert max(map(picture.getpixel, edges)) < 160


def test_escaping_ships_leave_the_frame():
    start = named("r-pentomino").board
    ((_, ash),) = panels(strip(start, [20_000])._repr_svg_())
    assert len(ash) == 116 - 6 * 5
    (_, first), (_, last) = panels(strip(start, [0, 1103])._repr_svg_())
    assert (len(first), len(last), max(map(max, last)) < 150) == (5, 86, True)
    coming = named("glider").board | named("block").board.moved(60, 60)
    assert len(panels(strip(coming, [0])._repr_svg_())[0][1]) == 9


def test_the_views_let_them_leave_too(terminal):
    menu = terminal("r-pentomino").wait_for("help:").enter("g 20000", "population 116", "help:")
    menu.wait_for(lambda text: re.search(r"rows -\d\d to \d\d, .*`v all`", text))
    menu.enter("v all", lambda text: re.search(r"rows -\d{4} to", text))


@pytest.mark.parametrize(
    ("name", "count", "period"),
    [("pulsar", 3, 3), ("pulsar", 2, 3), (PERIOD_5, 200, 5), ("pentadecathlon", 3000, 15)]
    + [("gosper-glider-gun", count, 30) for count in (29, 30, 90, 600)],
)
def test_whole_periods_loop_without_a_seam(cli, name, count, period):
    assert cli("run", name, "-n", count, "-o", "a.gif").status == 0
    shown = frames("a.gif")
    assert (len(shown) % period, len(set(shown))) == (0, period)
    assert shown[period:] + shown[:period] == shown


def durations(path):
    with Image.open(path) as gif:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]


def test_frames_that_are_alike_keep_their_time(cli):
    cli("run", "glider", "-n", 60, "--every", 1, "--view", "4x4@8,8", "-o", "a.gif")
    assert sum(durations("a.gif")) == 60 * 80
    cli("run", "diehard", "-n", 190, "-o", "a.gif")
    assert durations("a.gif") == [80] * 130 + [80 * 61]


@pytest.mark.parametrize(("fps", "total"), [(1, 90_000), (30, 3000), (0.1, 900_000)])
def test_frames_a_second(cli, fps, total):
    cli("run", "blinker", "-n", 90, "--fps", fps, "-o", "a.gif")
    animation(named("block"), 90, fps=fps).save("b.gif")
    assert (sum(durations("a.gif")), sum(durations("b.gif"))) == (total, total)


def test_a_figure_runs_on_the_plane(tmp_path):
    shown = panels(strip(Glider(0, 0), [0, 4, 8])._repr_svg_())
    assert [cells for _, cells in shown] == [naive.shifted(naive.GLIDER, n, n) for n in (1, 2, 3)]
    animation(Blinker(2, 2), 2).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert [len(colours(frame, 5, 5)) for frame in ImageSequence.Iterator(gif)] == [3, 3]


@pytest.mark.parametrize("name", ["glider", "blinker"])
@pytest.mark.usefixtures("without_coverage")
def test_a_gif_may_run_to_the_limit(cli, name):
    assert cli("run", name, "-n", "1e18", "--view", "9x9@0,0", "-o", "a.gif").status == 0


@pytest.mark.parametrize(
    "options", ["--size 300x300 --cell 99 -o a.png", "--cell 3000 -o a.svg", "--cell 999 -o a.gif"]
)
def test_a_cell_that_can_never_fit_is_refused_before_the_run(cli, monkeypatch, options):
    monkeypatch.setattr(Board, "step", lambda *_: pytest.fail("the run began"))
    assert "smaller cell" in cli("run", "pulsar", "-n", 99, *options.split()).err


def test_a_gif_warns_if_nothing_moves(cli):
    assert "nothing seems to move" in cli("run", "pulsar", "-n", 9, "--every", 3, "-o", "b.gif").err


def test_the_function_makes_the_commands_gif(cli):
    cli("run", "acorn", "-n", 40, "--every", 4, "--cell", 3, "-o", "a.gif")
    made = animation(named("acorn"), 40, every=4, cell=3)
    made.save("b.gif")
    assert Path("a.gif").read_bytes() == Path("b.gif").read_bytes()
    assert len(frames("b.gif")) == 11
    assert 'src="data:image/gif;base64,R0lGOD' in made._repr_html_()


def test_a_heat_map_can_be_animated_beside_a_table(cli):
    out = cli("run", "glider", "-n", 6, "--stats", "--csv", "-o", "a.gif").out
    assert (len(out.splitlines()), len(frames("a.gif"))) == (8, 7)
    assert all(a != b for a, b in pairwise(frames("a.gif")))


def test_a_plot_of_the_population(cli):
    lines = cli("run", "diehard", "-n", 200, "--plot").out.splitlines()
    peak = max(len(naive.step(named("diehard").board, count=n)) for n in range(90, 131, 2))
    assert (lines[-12].split()[0], lines[-1].split()) == (str(peak), ["0", "generation", "200"])
    assert len(lines[-3].partition("|")[2]) == pytest.approx(60 * 130 / 200, abs=1)
    assert "166,666,713 |" in cli("run", "gosper-glider-gun", "-n", "1e9", "--plot").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--every 2", "need a picture"),
        ("--fps 5 -o a.png", "needs an animation"),
        ("--fps 0 -o a.gif", "from 0.1 to 50"),
        ("--fps nan -o a.gif", "from 0.1 to 50"),
        ("--every 0 -o a.svg", "above 0"),
        ("--view 4x4 -o a.svg", "WxH@ROW,COL"),
        ("-n 1e18 --every 1 -o a.svg", "limit of 200"),
        ("-n 1e18 --every 1 -o a.gif", "limit of 1,000"),
    ],
)
def test_bad_choices(cli, options, cause):
    assert cause in cli("run", "glider", *options.split()).err


def test_growth_is_not_taken_for_a_gun(cli):
    cli("run", "acorn", "--rule", "Life without Death", "-n", 12, "-o", "a.gif")
    assert len(frames("a.gif")) == 13


AGE_COLOURS = {1: "#ffaf00", 2: "#ff87af", 3: "#875fd7", 4: "#005f87", -1: "#ced3d9", -2: "#e9ebee"}


def naive_ages(cells, count, **edges):
    """Colour each cell by its steps alive, up to 4, or by minus its steps dead, down to -2."""
    ages = dict.fromkeys(cells, 1)
    for _ in range(count):
        cells = naive.step(cells, **edges)
        dead = {cell: min(age, 0) - 1 for cell, age in ages.items() if age > -2}
        ages = dead | {cell: min(max(ages.get(cell, 0), 0) + 1, 4) for cell in cells}
    return {cell: ImageColor.getrgb(AGE_COLOURS[age]) for cell, age in ages.items()}


@pytest.mark.parametrize("every", [1, 2, 7])
def test_a_gif_of_ages_is_exact_at_any_stride(cli, every):
    soup = f"random --size 14x14 --seed 1 -n 14 --every {every} --cell {SIDE} --ages -o a.gif"
    assert cli("run", *soup.split()).status == 0
    start = set(Grid.random(14, 14, seed=1))
    with Image.open("a.gif") as gif:
        frames = [colours(frame, 14, 14) for frame in ImageSequence.Iterator(gif)]
    assert frames == [naive_ages(start, count, size=(14, 14)) for count in range(0, 15, every)]


def test_ages_loop_without_a_jump(tmp_path):
    blinker = {(2, 1), (2, 2), (2, 3)}
    animation(Grid(5, 14, blinker), 2, ages=True, cell=SIDE).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [colours(frame, 5, 14) for frame in ImageSequence.Iterator(gif)]
    assert frames == [naive_ages(blinker, count) for count in (10, 11)]


def test_a_strip_of_ages_has_a_legend():
    svg = strip(named("r-pentomino"), [0, 10], ages=True)._repr_svg_()
    assert re.findall(r">([^<>]+)</text>", svg)[2:] == ["age", "died", "4+", "3", "2", "1"]


@pytest.mark.parametrize("options", ["", "-o a.rle", "--stats -o a.gif"])
def test_ages_need_a_picture_of_the_cells(cli, options):
    status, _, err = cli("run", "glider", "--ages", *options.split())
    assert (status, "--ages" in err) == (2, True)
