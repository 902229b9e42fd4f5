"""Find a board's size in its header, which is the lines of numbers above the cells."""

from collections import Counter
from itertools import permutations

from game_of_life.engine.geometry import Cell
from game_of_life.formats._lines import Line, all_header_numbers, header_numbers, unclear
from game_of_life.formats._pattern import PatternError

Size = tuple[int, int]  # The height, and then the width.


def gives_size(numbers: list[int], height: int, width: int) -> bool:
    """Say whether a header's numbers include this size. A square needs only one number."""
    return numbers == [height] == [width] or Counter((height, width)) <= Counter(numbers)


def size_for_rows(header: list[Line], height: int, width: int) -> Size | None:
    """Return the size that a header declares for rows of this height and width, if it has one."""
    numbers = all_header_numbers(header)
    if gives_size(numbers, height, width):
        # If two more numbers are larger, they may be the board's size and these only the pattern's.
        has_larger_size = sum(number > max(height, width) for number in numbers) > 1
        # Among many numbers, two may match a very short pattern by chance.
        if has_larger_size or len(numbers) > height + 2:
            raise _offset(header)
        return height, width
    if len(numbers) < 2 and width not in numbers:
        return None  # It is something else, such as a count of steps.
    return _larger_size(header, height, width)


def _larger_size(header: list[Line], height: int, width: int) -> Size:
    """Return the size for rows that are shorter or fewer than the header says."""
    numbers = all_header_numbers(header)
    # Either number could be the height.
    pair = _likely_pair(header)
    sizes = {size for size in permutations(pair, 2) if size[0] >= height and size[1] >= width}
    if not sizes:
        cause = f"the header does not agree with the rows, which are {width} wide and {height} high"
        raise PatternError(f"{cause}; correct the header, or delete it", header[0].number)
    matching = {size for size in sizes if size[0] == height or size[1] == width}
    if len(numbers) > 3 or (not matching and pair != numbers[:2]):
        raise _offset(header)
    size, *others = matching or sizes
    if others:
        cause = f"the board could be {pair[0]} or {pair[1]} rows high"
        advice = "write every row in full, or delete the header"
        raise PatternError(f"{cause}; {advice}", header[0].number)
    return size


def size_for_pairs(header: list[Line], cells: list[Cell], is_row_first: bool) -> Size | None:
    """Return the size that a header declares for these cells, if it has one."""
    pair = _likely_pair(header)
    if len(pair) < 2:
        return None
    # The size has the same order as the pairs, unless the cells fit only in the other order.
    for height, width in permutations(pair if is_row_first else pair[::-1]):
        if all(0 <= row < height and 0 <= col < width for row, col in cells):
            return height, width
    cause = "some cells are outside the size in the header, if we count from 0"
    raise PatternError(f"{cause}; correct the header, or delete it", header[0].number)


def _likely_pair(header: list[Line]) -> list[int]:
    """Return the two numbers that are most likely to be the size."""
    for numbers in map(header_numbers, header):
        if len(numbers) == 2:
            return numbers
    numbers = all_header_numbers(header)
    # In "100 20 20", the first number counts the steps.
    return numbers[1:3] if numbers[1:2] == numbers[2:3] else numbers[:2]


def _offset(header: list[Line]) -> PatternError:
    advice = "leave only the board's size above the rows"
    return unclear(header[-1], "a size, or an offset that moves the rows", advice)
