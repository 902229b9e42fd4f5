import pytest
from PIL import Image, ImageSequence

from game_of_life import Blinker, Stats, World
from game_of_life.console.pictures import image
from game_of_life.engine import Grid, Plane
from tests import naive

SIDE = 24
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
    with pytest.raises(TypeError, match="World"):
        image(World())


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


@pytest.mark.parametrize(("name", "count"), [("blinker", 398), ("pulsar", 500)])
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
