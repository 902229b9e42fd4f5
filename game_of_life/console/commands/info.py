"""The `info` command, which describes patterns and what becomes of them."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from game_of_life.analysis import outcome
from game_of_life.console._opening import add_pattern, count, open_pattern
from game_of_life.console._summary import facts, print_fact, print_summary
from game_of_life.display.messages import describe, say
from game_of_life.formats import Pattern


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser, nargs="+")
    add = parser.add_argument
    add("--limit", type=count, metavar="N", help="generations to search (default: a few seconds')")
    add("--json", action="store_true", help="print JSON: an object, or for several patterns a list")


def main(options: Namespace) -> int:
    described, several = [], len(options.pattern) > 1
    failures = 0
    for index, word in enumerate(options.pattern):
        try:
            pattern = open_pattern(word, options)
        except (ValueError, OSError) as error:  # One bad file does not stop the rest.
            say(describe(error))
            failures += 1
            continue
        if options.json:
            described.append(
                _as_json(pattern, options.limit) | ({"pattern": word} if several else {})
            )
            continue
        if index > failures:
            print()
        if several and word != pattern.name:
            print_fact("pattern", word)
        print_summary(pattern)
        print_fact("fate", outcome(pattern.board, options.limit))
        if any(pattern.comments):
            print("", *pattern.comments, sep="\n")
    if options.json and (several or described):
        print(json.dumps(described if several else described[0]))
    return 1 if failures else 0


def _as_json(pattern: Pattern, limit: int | None) -> dict[str, object]:
    found = outcome(pattern.board, limit)
    keys = "kind", "since", "period", "shift", "population", "searched"
    end = {key: getattr(found, key) for key in keys}
    growth = found.growth._asdict() if found.growth else None
    try:
        entries = [asdict(entry) for entry in found.census]
    except ValueError:  # It is too large to count.
        entries = None
    return facts(pattern) | {
        "comments": pattern.comments,
        "fate": vars(found.whole_repeat),
        "outcome": end | {"census": entries, "growth": growth},
    }
