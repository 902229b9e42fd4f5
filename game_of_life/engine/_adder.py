"""Count the neighbours of thousands of cells at once, with &, | and ^.

Each bit of an integer is one cell. If we shift the integer by one place, every cell lines up with
one of its neighbours. We line up all eight neighbours in this way. Then we must add eight bits at
each position.

We add them as an electronic circuit does. For two bits a and b, the sum a + b has two binary
digits: a ^ b is the ones digit, and a & b is the twos digit. So we keep one integer for each binary
digit of the counts. Each operation then works on all the cells, at the speed of C.

First we add along each row. Then we add the row above, the row itself and the row below.
"""

from game_of_life.engine._rule import Rule

# A number from 0 to 3 for every cell: (its ones digits, its twos digits).
Count = tuple[int, int]


def add_across(west: int, cells: int, east: int) -> tuple[Count, Count]:
    """Return two counts for each cell: its left and right neighbours, and those plus itself."""
    ones, twos = west ^ east, west & east
    return (ones, twos), (ones ^ cells, twos | (ones & cells))


def next_cells(rule: Rule, cells: int, above: Count, beside: Count, below: Count, mask: int) -> int:
    """Add up each cell's neighbours, and apply the rule. Cells outside `mask` are left dead."""
    ones_above, twos_above = above
    ones_beside, twos_beside = beside
    ones_below, twos_below = below

    # Add the three ones digits, and then the three twos digits.
    # Afterwards, neighbours = ones + 2 * carry + 2 * pairs + 4 * quads.
    either = ones_above ^ ones_below
    ones, carry = either ^ ones_beside, (ones_above & ones_below) | (either & ones_beside)
    either = twos_above ^ twos_below
    pairs, quads = either ^ twos_beside, (twos_above & twos_below) | (either & twos_beside)
    twos = carry ^ pairs

    if rule._is_conway:
        # A cell will be alive if its count is 3, or if its count is 2 and it is alive now.
        return twos & (mask ^ quads) & (ones | cells) & mask

    carry &= pairs
    fours, eights = quads ^ carry, quads & carry
    six_or_seven = twos & fours
    under_two = mask ^ (twos | fours | eights)
    # The cells with n neighbours are by_half[n // 2] & by_parity[n % 2].
    by_half = (under_two, twos ^ six_or_seven, fours ^ six_or_seven, six_or_seven, eights)
    by_parity = (mask ^ ones, ones)

    always, if_dead, if_alive = rule._counts_by_effect
    result = 0
    for count in always:
        result |= by_half[count >> 1] & by_parity[count & 1]
    for count in if_dead:
        result |= by_half[count >> 1] & by_parity[count & 1] & (mask ^ cells)
    for count in if_alive:
        result |= by_half[count >> 1] & by_parity[count & 1] & cells
    return result & mask
