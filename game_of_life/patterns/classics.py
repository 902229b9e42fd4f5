"""The classic patterns. Each has a picture, and a description that fits on one line of a list."""

from typing import Final, NamedTuple


class Classic(NamedTuple):
    description: str
    picture: str
    rule: str = "B3/S23"


CLASSICS: Final = {
    # Still lifes
    "block": Classic(
        "never changes; the commonest still life",
        """
        XX
        XX
        """,
    ),
    "beehive": Classic(
        "never changes; the second commonest still life",
        """
        .XX.
        X..X
        .XX.
        """,
    ),
    "loaf": Classic(
        "never changes; a still life of seven cells",
        """
        .XX.
        X..X
        .X.X
        ..X.
        """,
    ),
    "boat": Classic(
        "never changes; the only still life of five cells",
        """
        XX.
        X.X
        .X.
        """,
    ),
    "ship": Classic(
        "never changes; a boat with one more cell",
        """
        XX.
        X.X
        .XX
        """,
    ),
    "tub": Classic(
        "never changes; a boat with one cell removed",
        """
        .X.
        X.X
        .X.
        """,
    ),
    "pond": Classic(
        "never changes; a ring of eight cells",
        """
        .XX.
        X..X
        X..X
        .XX.
        """,
    ),
    "eater": Classic(
        "a still life that can destroy a glider and repair itself",
        """
        XX..
        X.X.
        ..X.
        ..XX
        """,
    ),
    # Oscillators
    "blinker": Classic(
        "repeats every 2 generations; the smallest oscillator",
        """
        X
        X
        X
        """,
    ),
    "toad": Classic(
        "repeats every 2 generations; two rows that open and close",
        """
        .XXX
        XXX.
        """,
    ),
    "beacon": Classic(
        "repeats every 2 generations; its two middle cells blink",
        """
        XX..
        XX..
        ..XX
        ..XX
        """,
    ),
    "clock": Classic(
        "repeats every 2 generations; seems to turn back and forth",
        """
        ..X.
        X.X.
        .X.X
        .X..
        """,
    ),
    "pulsar": Classic(
        "repeats every 3 generations; large, but often seen",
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
        "repeats every 8 generations; two squares that meet",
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
        "repeats every 14 generations; found by George Collins",
        """
        .X.....X.
        X.X...X.X
        X..X.X..X
        ..X...X..
        ..XX.XX..
        """,
    ),
    "pentadecathlon": Classic(
        "repeats every 15 generations; grows from a row of ten",
        """
        ..X....X..
        XX.XXXX.XX
        ..X....X..
        """,
    ),
    "queen-bee-shuttle": Classic(
        "repeats every 30 generations; moves between two blocks",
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
        "lightweight spaceship; moves 2 cells in 4 generations",
        """
        X..X.
        ....X
        X...X
        .XXXX
        """,
    ),
    "mwss": Classic(
        "middleweight spaceship; moves 2 cells in 4 generations",
        """
        ..X...
        X...X.
        .....X
        X....X
        .XXXXX
        """,
    ),
    "hwss": Classic(
        "heavyweight spaceship; moves 2 cells in 4 generations",
        """
        ..XX...
        X....X.
        ......X
        X.....X
        .XXXXXX
        """,
    ),
    "loafer": Classic(
        "Josh Ball's spaceship; moves 1 cell in 7 generations",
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
        "a slow spaceship; moves 1 cell in 10 generations",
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
    # Small patterns that change for a long time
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
        "five cells that settle at generation 1,103",
        """
        .XX
        XX.
        .X.
        """,
    ),
    "diehard": Classic(
        "seven cells that disappear at generation 130",
        """
        ......X.
        XX......
        .X...XXX
        """,
    ),
    "acorn": Classic(
        "seven cells that settle at generation 5,206",
        """
        .X.....
        ...X...
        XX..XXX
        """,
    ),
    "rabbits": Classic(
        "nine cells that settle at generation 17,331",
        """
        X...XXX
        XXX..X.
        .X.....
        """,
    ),
    # Guns and other patterns that make new objects
    "gosper-glider-gun": Classic(
        "Bill Gosper's gun; makes a glider every 30 generations",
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
        "Gosper's gun, and an eater that destroys each glider",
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
        "Michael Simkin's gun; makes a glider every 120 generations",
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
        "Bill Gosper's puffer; moves and leaves objects behind it",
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
        "moves, and makes a glider every 20 generations",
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
        "Paul Callahan's pattern of 10 cells; it grows for ever",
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
        "copies itself in 12 generations; uses the HighLife rule",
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
