"""Make text safe to put in a CSV file that a spreadsheet will open."""

from game_of_life.display.terminal import printable


def as_text_cell(text: str) -> str:
    """Put a quote before text that a spreadsheet would otherwise run as a formula."""
    text = printable(text)
    if text.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{text}"
    return text
