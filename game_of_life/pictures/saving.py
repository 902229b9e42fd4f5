"""Which names are pictures', and what goes into each kind of file."""

from game_of_life.engine import Board
from game_of_life.formats import PatternError
from game_of_life.formats.saving import format_of


def is_picture(path: str) -> bool:
    return path.lower().endswith((".png", ".gif"))


def check_name(path: str) -> None:
    """Refuse a name that is neither a picture's nor a pattern's."""
    try:
        is_picture(path) or format_of(path)
    except PatternError as error:
        raise PatternError(f"{error}; or a picture's: .svg, .png, .gif") from None


def save_picture(board: Board, path: str) -> None:
    from game_of_life.pictures.painting import save_picture

    save_picture(iter([[board]]), path, heat=False)
