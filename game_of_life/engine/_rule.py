"""Which neighbour counts give birth to a cell, and which let it survive."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final, SupportsIndex

from game_of_life.engine._arguments import whole

_SPELLINGS: Final = (
    r"b(?P<birth>[0-8]*)((/?s|/)(?P<survival>[0-8]*))?",
    r"s(?P<survival>[0-8]*)((/?b|/)(?P<birth>[0-8]*))?",
    r"(?P<survival>[0-8]*)/(?P<birth>[0-8]*)",
)
_NAMES: Final = {
    "Life": "b3/s23",
    "HighLife": "b36/s23",
    "Seeds": "b2/s",
    "Day & Night": "b3678/s34678",
    "Life without Death": "b3/s012345678",
    "Maze": "b3/s12345",
    "2x2": "b36/s125",
    "34 Life": "b34/s34",
    "Replicator": "b1357/s1357",
    "Diamoeba": "b35678/s5678",
    "Morley": "b368/s245",
}


@dataclass(frozen=True)
class Rule:
    """A Life-like rule. The default is Conway's: born with 3 neighbours, surviving with 2 or 3.

    >>> Rule.parse("23/36")
    Rule.parse('B36/S23')
    """

    birth: frozenset[int] = frozenset({3})
    survival: frozenset[int] = frozenset({2, 3})

    def __init__(
        self, birth: Iterable[SupportsIndex] = birth, survival: Iterable[SupportsIndex] = survival
    ) -> None:
        for name, counts in (("birth", birth), ("survival", survival)):
            if isinstance(counts, str) or not isinstance(counts, Iterable):
                raise TypeError("Rule takes two sets of counts; to read text, use Rule.parse")
            # Callers may pass any collection; freezing it keeps the rule hashable.
            frozen = frozenset(whole(count, "a count of neighbours") for count in counts)
            object.__setattr__(self, name, frozen)
        if not (self.birth | self.survival) <= set(range(9)):
            raise ValueError("a cell has from 0 to 8 neighbours")
        if 0 in self.birth:
            raise ValueError("B0 would fill the empty plane")

    @classmethod
    def parse(cls, text: str) -> "Rule":
        """Read B3/S23, B3S23, S23/B3, 23/3 or a name such as HighLife, in any letter case."""
        if not isinstance(text, str):
            raise TypeError(f"expected a rule such as 'B3/S23', not {text!r:.40}")
        # History and Super add only markings to a rule.
        spelling = re.sub("(history|super)$", "", text.strip().lower())
        for name, counts in _NAMES.items():
            if _bare(name) == _bare(spelling):
                spelling = counts
        cause = f"only rules like B3/S23, with counts from 0 to 8, can run, or {', '.join(_NAMES)}"
        for pattern in _SPELLINGS:
            if match := re.fullmatch(pattern, spelling):
                birth, survival = match["birth"] or "", match["survival"] or ""
                try:
                    return cls(frozenset(map(int, birth)), frozenset(map(int, survival)))
                except ValueError as error:
                    cause = str(error)
        raise ValueError(f"unsupported rule '{text}': {cause}")

    def __str__(self) -> str:
        birth = "".join(map(str, sorted(self.birth)))
        survival = "".join(map(str, sorted(self.survival)))
        return f"B{birth}/S{survival}"

    def __repr__(self) -> str:
        return f"Rule.parse('{self}')"

    @cached_property
    def _is_conway(self) -> bool:
        return self == Rule()

    @cached_property
    def _groups(self) -> tuple[frozenset[int], frozenset[int], frozenset[int]]:
        """The counts that make any cell live, only a dead one, and only a live one."""
        return self.birth & self.survival, self.birth - self.survival, self.survival - self.birth


def _bare(name: str) -> str:
    return re.sub(r"[-\s_&]|and", "", name.lower())


CONWAY: Final = Rule()


def as_rule(rule: Rule | str) -> Rule:
    return rule if isinstance(rule, Rule) else Rule.parse(rule)


@lru_cache(maxsize=64)
def rule_of(birth: frozenset[SupportsIndex], survival: frozenset[SupportsIndex]) -> Rule:
    """Make a rule just once, since checking it takes longer than stepping a small grid."""
    return Rule(birth, survival)
