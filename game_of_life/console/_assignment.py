"""The assignment's game, with two more keys: one for help, and one for the explorer."""

from typing import Final

from game_of_life import Blinker, Game, Glider, World
from game_of_life.display.terminal import output_is_terminal
from game_of_life.engine import Board
from game_of_life.globals import MAX_STEPS

_OPENING_SCENE: Final = (Glider(0, 0), Blinker(4, 5))

_HELP: Final = f"""\
Conway's Game of Life. Each X is a live cell, and each dot a dead one.
At each step, a live cell survives if 2 or 3 of its 8 neighbours are alive,
and a dead cell is born if exactly 3 are. Every other cell is then dead.

Type a key, then Enter:
  space  step one generation; so does Enter alone
  s      stats: how often each cell has been born. A dot is never, A is once,
         B is twice, and so on to Z for 26 times or more
  x      explore this board: go back, draw, ask why a cell lives, save
  a      automate: step by itself, up to {MAX_STEPS} steps in all
  q      quit

There is more, once you have quit:
  game-of-life patterns      list the famous patterns
  game-of-life live acorn    watch one, and draw on it, full screen
  game-of-life info acorn    find out how it ends
  game-of-life help          list every command
"""


def play() -> None:
    # A pipe gets the assignment's own prompt, since an option with no label is not shown.
    watched = output_is_terminal()
    options = {
        "x": ("explore" if watched else "", _explore),
        "?": ("help" if watched else "", _help),
    }
    Game(_OPENING_SCENE, options=options).play()
    if watched:
        print("There is more to explore: game-of-life --help")


def opening_board() -> Board:
    world = World()
    for figure in _OPENING_SCENE:
        world.add_life(figure)
    return world.board


def _help(_: World) -> None:
    print(_HELP)


def _explore(world: World) -> None:
    # Imported only when needed, for a quick start.
    from game_of_life.console.explorer import Explorer
    from game_of_life.editor.editor import Editor
    from game_of_life.formats import Pattern

    welcome = "This is the explorer. Type ? for its commands, and q to go back to the game."
    # The game can only step, so playing it again from the start gives its history and births.
    editor = Editor(Pattern(world.board), played_from=opening_board())
    Explorer(editor, welcome).play()
    print("The game is as you left it.")
