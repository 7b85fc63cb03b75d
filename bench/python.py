#!/usr/bin/env python3
"""Measures listing moves through the Python package, against the bare protocol.

Each cost is CPU time, of this process and the engine together, as the median of rounds by turns.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable

from programs import JACKDAW, ROOT, midgame_positions

sys.path.insert(0, str(ROOT / "python"))
import jackdaw  # noqa: E402

POSITIONS = midgame_positions(100)
ROUNDS = 5


def request(cgp: str, top: int | None) -> bytes:
    return f"position cgp {cgp}\ngo gen top {top or 'all'}\n".encode()


def from_a_file(positions: list[str], top: int | None) -> None:
    """The engine's own cost: it never waits, and nobody reads its answers."""
    with tempfile.TemporaryFile() as commands:
        commands.writelines(request(cgp, top) for cgp in positions)
        commands.seek(0)
        subprocess.run([JACKDAW], stdin=commands, stdout=subprocess.DEVNULL, check=True)


def bare(positions: list[str], top: int | None) -> None:
    """The least that a client can do: it waits for each answer, and parses nothing."""
    with subprocess.Popen([JACKDAW], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        assert engine.stdin and engine.stdout
        for cgp in positions:
            engine.stdin.write(request(cgp, top))
            engine.stdin.flush()
            for line in engine.stdout:
                if line.startswith(b"bestmove"):
                    break


def package(positions: list[str], top: int | None) -> None:
    with jackdaw.Engine() as engine:
        for cgp in positions:
            assert engine.moves(jackdaw.Position(cgp), top=top)


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def cost(way: Callable[[list[str], int | None], None], top: int | None) -> float:
    positions = POSITIONS * (10 if top else 1)
    before = cpu_seconds()
    way(positions, top)
    return 1e6 * (cpu_seconds() - before) / len(positions)


def main() -> None:
    print("microseconds a position\n top  from a file     bare  package  over bare")
    for top in 1, 3, 10, 20, None:
        rounds = [[cost(way, top) for way in (from_a_file, bare, package)] for _ in range(ROUNDS)]
        alone, least, ours = (float(statistics.median(costs)) for costs in zip(*rounds))
        print(f"{top or 'all':>4} {alone:12.0f} {least:8.0f} {ours:8.0f} {ours / least:10.2f}")


if __name__ == "__main__":
    main()
