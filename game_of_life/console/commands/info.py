"""The `info` command, which describes a pattern and its fate."""

import json
from argparse import ArgumentParser, Namespace

from game_of_life.console._opening import add_pattern, count, open_pattern
from game_of_life.console._summary import facts, print_summary
from game_of_life.engine import fate


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser)
    add = parser.add_argument
    add("--limit", type=count, metavar="N", help="generations to search (default: by its size)")
    add("--json", action="store_true", help="print the description as JSON")


def main(options: Namespace) -> None:
    pattern = open_pattern(options.pattern, options)
    if options.json:
        found = vars(fate(pattern.board, options.limit))
        print(json.dumps(facts(pattern) | {"comments": pattern.comments, "fate": found}))
        return
    print_summary(pattern)
    print(f"fate        {fate(pattern.board, options.limit)}")
    if any(pattern.comments):
        print("", *pattern.comments, sep="\n")
