"""Start `Game` with two extra keys. One shows help, and the other opens the explorer."""

from typing import Final

from game_of_life import Blinker, Game, Glider, World
from game_of_life.display.terminal import output_is_terminal
from game_of_life.engine import Board
from game_of_life.globals import ALIVE, DEAD, MAX_STEPS

_OPENING_SCENE: Final = (Glider(0, 0), Blinker(4, 5))

_HELP: Final = f"""\
Conway's Game of Life. "{ALIVE}" is a live cell, and "{DEAD}" is a dead cell.
At each step, a live cell survives if 2 or 3 of its 8 neighbours are alive.
A dead cell is born if exactly 3 are alive. All other cells die or stay dead.

Type a key, then Enter:
  space  step one generation (Enter alone does the same)
  s      stats: show how often each cell was born. A dot means never, A means
         once, B means twice, and so on, with Z for 26 times or more
  x      explore this board: go back, draw, ask why a cell lives, save
  a      automate: keep stepping, up to a total of {MAX_STEPS} steps
  q      quit

After you quit, try these commands:
  game-of-life patterns      list the famous patterns
  game-of-life live acorn    watch a pattern and draw on it
  game-of-life info acorn    find out how a pattern ends
  game-of-life help          list every command
"""


def play() -> None:
    # An option with no label is not shown. So a pipe gets exactly the C++ assignment's prompt.
    is_terminal = output_is_terminal()
    explore_label, help_label = ("explore", "help") if is_terminal else ("", "")
    options = {"x": (explore_label, _explore), "?": (help_label, _help)}
    Game(_OPENING_SCENE, options=options).play()
    if is_terminal:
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
    # The game has no edits, so the editor can rebuild its history by stepping from the start.
    editor = Editor(Pattern(world.board), played_from=opening_board())
    Explorer(editor, welcome).play()
    print("The game is as you left it.")
