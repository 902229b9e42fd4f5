"""The classic patterns, as pictures."""

from typing import Final, NamedTuple


class Classic(NamedTuple):
    description: str
    picture: str
    rule: str = "B3/S23"


CLASSICS: Final = {
    # Still lifes
    "block": Classic(
        "still life; the commonest of all",
        """
        XX
        XX
        """,
    ),
    "beehive": Classic(
        "still life; the second commonest",
        """
        .XX.
        X..X
        .XX.
        """,
    ),
    "loaf": Classic(
        "still life of seven cells",
        """
        .XX.
        X..X
        .X.X
        ..X.
        """,
    ),
    "boat": Classic(
        "still life; the only one of five cells",
        """
        XX.
        X.X
        .X.
        """,
    ),
    "ship": Classic(
        "still life; a boat with one more cell",
        """
        XX.
        X.X
        .XX
        """,
    ),
    "tub": Classic(
        "still life; a boat with one cell fewer",
        """
        .X.
        X.X
        .X.
        """,
    ),
    "pond": Classic(
        "still life; a ring of eight cells",
        """
        .XX.
        X..X
        X..X
        .XX.
        """,
    ),
    "eater": Classic(
        "still life that can swallow a glider and recover",
        """
        XX..
        X.X.
        ..X.
        ..XX
        """,
    ),
    # Oscillators
    "blinker": Classic(
        "period 2; the smallest oscillator",
        """
        X
        X
        X
        """,
    ),
    "toad": Classic(
        "period 2; two rows that puff apart",
        """
        .XXX
        XXX.
        """,
    ),
    "beacon": Classic(
        "period 2; two blocks whose near corners blink",
        """
        XX..
        XX..
        ..XX
        ..XX
        """,
    ),
    "clock": Classic(
        "period 2; seems to tick to and fro",
        """
        ..X.
        X.X.
        .X.X
        .X..
        """,
    ),
    "pulsar": Classic(
        "period 3; large, yet common in random soups",
        """
        ..XXX...XXX..
        .............
        X....X.X....X
        X....X.X....X
        X....X.X....X
        ..XXX...XXX..
        .............
        ..XXX...XXX..
        X....X.X....X
        X....X.X....X
        X....X.X....X
        .............
        ..XXX...XXX..
        """,
    ),
    "figure-eight": Classic(
        "period 8; two squares, corner to corner",
        """
        XXX...
        XXX...
        XXX...
        ...XXX
        ...XXX
        ...XXX
        """,
    ),
    "tumbler": Classic(
        "George Collins's oscillator, of period 14",
        """
        .X.....X.
        X.X...X.X
        X..X.X..X
        ..X...X..
        ..XX.XX..
        """,
    ),
    "pentadecathlon": Classic(
        "period 15; what a row of ten cells becomes",
        """
        ..X....X..
        XX.XXXX.XX
        ..X....X..
        """,
    ),
    "queen-bee-shuttle": Classic(
        "period 30; a bee between two blocks, which eat its hives",
        """
        .........X............
        .......X.X............
        ......X.X.............
        XX...X..X...........XX
        XX....X.X...........XX
        .......X.X............
        .........X............
        """,
    ),
    # Spaceships
    "glider": Classic(
        "spaceship; one cell diagonally every 4 generations",
        """
        .X.
        ..X
        XXX
        """,
    ),
    "lwss": Classic(
        "the lightweight spaceship; 2 cells right in 4 generations",
        """
        X..X.
        ....X
        X...X
        .XXXX
        """,
    ),
    "mwss": Classic(
        "the middleweight spaceship; a cell longer, and as fast",
        """
        ..X...
        X...X.
        .....X
        X....X
        .XXXXX
        """,
    ),
    "hwss": Classic(
        "the heavyweight spaceship; two cells longer, and as fast",
        """
        ..XX...
        X....X.
        ......X
        X.....X
        .XXXXXX
        """,
    ),
    "loafer": Classic(
        "Josh Ball's spaceship; one cell every 7 generations",
        """
        .XX..X.XX
        X..X..XX.
        .X.X.....
        ..X......
        ........X
        ......XXX
        .....X...
        ......X..
        .......XX
        """,
    ),
    "copperhead": Classic(
        "a slow spaceship; 1 cell up in 10 generations",
        """
        .XX..XX.
        ...XX...
        ...XX...
        X.X..X.X
        X......X
        ........
        X......X
        .XX..XX.
        ..XXXX..
        ........
        ...XX...
        ...XX...
        """,
    ),
    # Small starts with long lives
    "t-tetromino": Classic(
        "four cells that become four blinkers at generation 9",
        """
        XXX
        .X.
        """,
    ),
    "herschel": Classic(
        "seven cells that settle at generation 128",
        """
        X..
        XXX
        X.X
        ..X
        """,
    ),
    "b-heptomino": Classic(
        "seven cells that settle at generation 148",
        """
        X.XX
        XXX.
        .X..
        """,
    ),
    "pi-heptomino": Classic(
        "seven cells that settle at generation 173",
        """
        XXX
        X.X
        X.X
        """,
    ),
    "thunderbird": Classic(
        "six cells that settle at generation 243",
        """
        XXX
        ...
        .X.
        .X.
        .X.
        """,
    ),
    "r-pentomino": Classic(
        "five cells that churn for 1,103 generations",
        """
        .XX
        XX.
        .X.
        """,
    ),
    "diehard": Classic(
        "seven cells that vanish at generation 130",
        """
        ......X.
        XX......
        .X...XXX
        """,
    ),
    "acorn": Classic(
        "seven cells that churn for 5,206 generations",
        """
        .X.....
        ...X...
        XX..XXX
        """,
    ),
    "rabbits": Classic(
        "nine cells that churn for 17,331 generations",
        """
        X...XXX
        XXX..X.
        .X.....
        """,
    ),
    # Endless growth
    "gosper-glider-gun": Classic(
        "Bill Gosper's gun; a new glider every 30 generations",
        """
        ........................X...........
        ......................X.X...........
        ............XX......XX............XX
        ...........X...X....XX............XX
        XX........X.....X...XX..............
        XX........X...X.XX....X.X...........
        ..........X.....X.......X...........
        ...........X...X....................
        ............XX......................
        """,
    ),
    "gun-and-eater": Classic(
        "Gosper's gun, and an eater that swallows each glider",
        """
        ........................X...........
        ......................X.X...........
        ............XX......XX............XX
        ...........X...X....XX............XX
        XX........X.....X...XX..............
        XX........X...X.XX....X.X...........
        ..........X.....X.......X...........
        ...........X...X....................
        ............XX......................
        .......................X............
        ........................XX..........
        .......................XX...........
        ....................................
        ....................................
        ....................................
        ....................................
        ..............................XX....
        ..............................X.X...
        ................................X...
        ................................XX..
        """,
    ),
    "simkin-glider-gun": Classic(
        "Michael Simkin's gun; a new glider every 120 generations",
        """
        XX.....XX........................
        XX.....XX........................
        .................................
        ....XX...........................
        ....XX...........................
        .................................
        .................................
        .................................
        .................................
        ......................XX.XX......
        .....................X.....X.....
        .....................X......X..XX
        .....................XXX...X...XX
        ..........................X......
        .................................
        .................................
        .................................
        ....................XX...........
        ....................X............
        .....................XXX.........
        .......................X.........
        """,
    ),
    "puffer-train": Classic(
        "Bill Gosper's puffer; leaves a trail of debris for ever",
        """
        ...X.
        ....X
        X...X
        .XXXX
        .....
        .....
        .....
        X....
        .XX..
        ..X..
        ..X..
        .X...
        .....
        .....
        ...X.
        ....X
        X...X
        .XXXX
        """,
    ),
    "space-rake": Classic(
        "flies, and sends a glider ahead every 20 generations",
        """
        ...........XX.....XXXX
        .........XX.XX...X...X
        .........XXXX........X
        ..........XX.....X..X.
        ......................
        ........X.............
        .......XX........XX...
        ......X.........X..X..
        .......XXXXX....X..X..
        ........XXXX...XX.XX..
        ...........X....XX....
        ......................
        ......................
        ......................
        ..................XXXX
        X..X.............X...X
        ....X................X
        X...X............X..X.
        .XXXX.................
        """,
    ),
    "infinite-growth": Classic(
        "Paul Callahan's ten cells, the fewest that grow for ever",
        """
        ......X.
        ....X.XX
        ....X.X.
        ....X...
        ..X.....
        X.X.....
        """,
    ),
    "replicator": Classic(
        "copies itself in 12 generations, under HighLife (B36/S23)",
        """
        ..XXX
        .X..X
        X...X
        X..X.
        XXX..
        """,
        rule="B36/S23",
    ),
}
