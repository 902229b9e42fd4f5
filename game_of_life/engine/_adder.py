"""Count the neighbours of thousands of cells at once, with &, | and ^.

Let each bit of an integer be a cell. Shift the integer by one place and every cell lines up with
its neighbour. Line up all eight neighbours that way, and what remains is to add eight bits in each
position. We add as a circuit does: a ^ b is the ones digit of a + b, and a & b is the twos digit.
So a count is kept as one integer for each binary digit, and a single operation, which runs in C,
serves every cell.

We add in two rounds: first along each row, then the row above, the row itself and the row below.
"""

from game_of_life.engine._rule import Rule

# A number from 0 to 3 for every cell: (its ones digits, its twos digits).
Count = tuple[int, int]


def add_across(west: int, cells: int, east: int) -> tuple[Count, Count]:
    """Count the two cells beside each cell; then those two and the cell itself."""
    ones, twos = west ^ east, west & east
    return (ones, twos), (ones ^ cells, twos | (ones & cells))


def next_cells(rule: Rule, cells: int, above: Count, beside: Count, below: Count, mask: int) -> int:
    """Add up each cell's neighbours and apply the rule, to the cells that `mask` selects."""
    ones_above, twos_above = above
    ones_beside, twos_beside = beside
    ones_below, twos_below = below

    # Two full adders. Afterwards, neighbours = ones + 2 * carry + 2 * pairs + 4 * quads.
    either = ones_above ^ ones_below
    ones, carry = either ^ ones_beside, (ones_above & ones_below) | (either & ones_beside)
    either = twos_above ^ twos_below
    pairs, quads = either ^ twos_beside, (twos_above & twos_below) | (either & twos_beside)
    twos = carry ^ pairs

    if rule._is_conway:
        # Alive next: a count of 2 or 3, where 2 is enough only for a cell that is alive now.
        return twos & (mask ^ quads) & (ones | cells) & mask

    carry &= pairs
    fours, eights = quads ^ carry, quads & carry
    six_or_seven = twos & fours
    under_two = mask ^ (twos | fours | eights)
    by_half = (under_two, twos ^ six_or_seven, fours ^ six_or_seven, six_or_seven, eights)
    by_parity = (mask ^ ones, ones)

    always, if_dead, if_alive = rule._groups
    result = 0
    for count in always:
        result |= by_half[count >> 1] & by_parity[count & 1]
    for count in if_dead:
        result |= by_half[count >> 1] & by_parity[count & 1] & (mask ^ cells)
    for count in if_alive:
        result |= by_half[count >> 1] & by_parity[count & 1] & cells
    return result & mask
