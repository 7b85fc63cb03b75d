#!/usr/bin/env python3
"""Measures Lexis: one answer from a cold start, and rounds a second through the protocol."""

import argparse
import random

from programs import JACKDAW, ROOT, describe_starts, run, time_start

SQUARES = "1" * 164 + "2" * 24 + "3" * 12 + "@" * 17 + "#" * 8  # as on the board


def deal(count: int, letters: int, squares: int) -> list[str]:
    """Rounds from the whole English set, blanks included."""
    rows = (ROOT / "lexicons" / "tiles" / "english.csv").read_text().splitlines()
    bag = "".join(row.split(",")[0] * int(row.split(",")[2]) for row in rows)
    dealer = random.Random(1)
    return ["".join([*dealer.sample(bag, letters), " ", *dealer.choices(SQUARES, k=squares)])
            for _ in range(count)]


def measure_start() -> None:
    for letters, squares in ((7, 7), (100, 7), (100, 15)):
        starts = [time_start([JACKDAW, "lexis", line], "", b"\n")
                  for line in deal(200, letters, squares)]
        print(f"{letters:3} letters on {squares:2} squares:", describe_starts(starts))


def measure_rounds() -> None:
    rounds = deal(200000, 7, 7)
    for name, command, lines in (
        ("the protocol", [JACKDAW], [f"lexis {line}" for line in rounds]),
        ("jackdaw lexis, one at a time", [JACKDAW, "lexis"], rounds[:50000]),
    ):
        outcome = run(command, lines)
        assert len(outcome.output.splitlines()) == len(lines) and "error" not in outcome.output
        print(f"through {name}: {len(lines) / outcome.wall_seconds:,.0f} rounds a second")


def main() -> None:
    measures = {"start": measure_start, "rounds": measure_rounds}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures, nargs="+")
    for name in parser.parse_args().what:
        measures[name]()


if __name__ == "__main__":
    main()
