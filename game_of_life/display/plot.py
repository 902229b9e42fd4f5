"""A bar chart, made of text, that shows how a number changes over the generations."""

from bisect import bisect_right
from typing import Final

from game_of_life.display.terminal import prints_fine_detail

COLUMNS: Final = 60
_LINES: Final = 10


def chart(values: dict[int, int]) -> list[str]:
    """Return the lines of the chart. `values` has a value for each of some generations."""
    bars = _value_for_each_column(values)
    highest = max(values.values())
    label = f"{highest:,}"
    margin = " " * len(label)

    lines = []
    for line in _draw_bars(bars, highest):
        lines.append(f"{label} |{line}")
        label = margin  # Only the top line has a number.
    lines.append(f"{0:>{len(margin)}} +{'-' * len(bars)}")

    start, end = f"{min(values):,}", f"generation {max(values):,}"
    lines.append(f"{margin}  {start} {end.rjust(len(bars) - len(start) - 1)}")
    return lines


def _value_for_each_column(values: dict[int, int]) -> list[int]:
    """Each column stands for a generation, and shows the last value at or before it."""
    generations = sorted(values)
    first, last = generations[0], generations[-1]
    length = last - first + 1
    # In a short run, every generation gets the same number of columns.
    width = COLUMNS - COLUMNS % length if length <= COLUMNS else COLUMNS
    columns = []
    for column in range(width - 1):
        index = bisect_right(generations, first + column * length // width) - 1
        columns.append(values[generations[index]])
    return [*columns, values[last]]


def _draw_bars(values: list[int], highest: int) -> list[str]:
    blocks = " ▁▂▃▄▅▆▇█" if prints_fine_detail() else " .:#"
    full_block = len(blocks) - 1
    # -(-a // b) divides and rounds up, so every value above 0 gets a bar.
    heights = [-(-value * _LINES * full_block // max(highest, 1)) for value in values]
    lines = []
    for lines_below in reversed(range(_LINES)):
        line = ""
        for height in heights:
            height_in_this_line = height - lines_below * full_block
            line += blocks[min(max(height_in_this_line, 0), full_block)]
        lines.append(line.rstrip())
    return lines
