"""A chart of one quantity over time, in text."""

from bisect import bisect_right
from typing import Final

from game_of_life.display.terminal import prints_fine_detail

COLUMNS: Final = 60
_LINES: Final = 10


def chart(values: dict[int, int]) -> list[str]:
    """Draw bars up from 0. Each column has the latest value that was sampled by its time."""
    times, top = sorted(values), max(values.values())
    first, span = times[0], times[-1] - times[0]
    width = COLUMNS // (span + 1) * (span + 1) or COLUMNS
    moments = [first + column * (span + 1) // width for column in range(width - 1)] + [times[-1]]
    sampled = [values[times[bisect_right(times, moment) - 1]] for moment in moments]

    blocks = " ▁▂▃▄▅▆▇█" if prints_fine_detail() else " .:#"
    steps = len(blocks) - 1
    # Rounded up, so that only 0 has no bar.
    heights = [-(-value * _LINES * steps // max(top, 1)) for value in sampled]
    labels = [f"{top:,}", *[""] * (_LINES - 1), "0"]
    gutter = len(labels[0])
    lines = [
        "".join(blocks[min(max(height - floor, 0), steps)] for height in heights).rstrip()
        for floor in range((_LINES - 1) * steps, -1, -steps)
    ]
    lines = [f"{label:>{gutter}} |{line}" for label, line in zip(labels, lines, strict=False)]
    start, end = f"{first:,}", f"generation {times[-1]:,}"
    axis = f"{0:>{gutter}} +{'-' * width}"
    return [*lines, axis, f"{'':{gutter}}  {start} {end:>{max(width - len(start) - 1, 0)}}"]
