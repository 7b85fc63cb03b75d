#!/usr/bin/env python3
"""Measures what Jackdaw costs: start-up, the protocol, compiling, threads, long runs, stopping."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import (JACKDAW, ROOT, Outcome, describe_starts, midgame_positions, run,
                      self_play_command, time_start, vectors)

EMPTY = "/".join(["15"] * 15)


def measure_start() -> None:
    for name, flags, go in (("a list of moves", "", "go gen"),
                            ("instinct's move", "--player instinct", "go")):
        starts = [time_start([JACKDAW, *flags.split()], f"position cgp {cgp}\n{go}\n", b"bestmove")
                  for cgp in midgame_positions(100)]
        print(f"{name}:", describe_starts(starts))


def measure_protocol() -> None:
    """The same static games on every core, in process and over the protocol, by turns."""
    jobs = len(os.sched_getaffinity(0))
    games = 8000 * jobs
    rounds = [(run(self_play_command(games, seed, jobs)),
               run(self_play_command(games, seed, jobs, in_process=False))) for seed in range(5)]
    for name, outcomes in zip(("in process", "over the protocol"), zip(*rounds)):
        seconds = statistics.median(outcome.wall_seconds for outcome in outcomes)
        print(f"{name}: {games / seconds:,.0f} games a second on {jobs} cores")
    for name, shares in (("by the clock", [a.wall_seconds / b.wall_seconds for a, b in rounds]),
                         ("by CPU time", [a.cpu_seconds / b.cpu_seconds for a, b in rounds])):
        print(f"share of the in-process rate, {name}: {statistics.median(shares):.0%}",
              f"({min(shares):.0%} to {max(shares):.0%})")


def measure_compiling() -> None:
    with tempfile.TemporaryDirectory() as cache:
        words = ROOT / "lexicons" / "open-english.txt"
        outcome = run(["env", f"XDG_CACHE_HOME={cache}", JACKDAW, "--lexicon", str(words)],
                      ["judge CAT"])
        size = sum(file.stat().st_size for file in Path(cache).rglob("*.cache"))
    print(f"compiling the default list: {outcome.wall_seconds:.2f} s,",
          f"{outcome.peak_mb:.0f} MB at most, {size / 2**20:.1f} MB written")


def simulate(threads: int, iterations: int) -> Outcome:
    lines = [line for cgp in midgame_positions(8)
             for line in (f"position cgp {cgp}", f"go sim depth 2 iterations {iterations}")]
    return run([JACKDAW, "--player", "champion", "--threads", str(threads)], lines)


def measure_threads() -> None:
    """Two threads do a job twice over, against two processes that do it once each."""
    simulations, matches = [], []
    with ThreadPoolExecutor(2) as pool:
        for seed in range(5):
            apart = list(pool.map(simulate, [1, 1], [3000, 3000]))
            together = [simulate(2, 3000) for _ in apart]
            simulations.append(statistics.mean(each.wall_seconds for each in apart) /
                               sum(each.wall_seconds for each in together))
            peaks = f"{apart[0].peak_mb:.0f} MB on one thread, {together[0].peak_mb:.0f} MB on two"
            apart = list(pool.map(run, [self_play_command(4000, seed + i) for i in (0, 100)]))
            matches.append(statistics.mean(each.wall_seconds for each in apart) /
                           run(self_play_command(8000, seed, jobs=2)).wall_seconds)
    for name, shares in (("simulation", simulations), ("matches", matches)):
        print(f"two threads, {name}: {statistics.median(shares):.0%} of two processes",
              f"({min(shares):.0%} to {max(shares):.0%})")
    print(f"peak memory in a simulation: {peaks}")


def measure_long_runs() -> None:
    for games in (2000, 20000, 200000, 2000):
        outcome = run(self_play_command(games, 1))
        print(f"{games:6} games: {1000 * outcome.cpu_seconds / games:.3f} ms a game,",
              f"{outcome.peak_mb:.1f} MB")


def answer_delay(player: str, position: str, go: str, stop_after: float | None) -> float:
    """Milliseconds to the bestmove, from the stop if there is one and otherwise from the go."""
    with subprocess.Popen([JACKDAW, "--player", player], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin and engine.stdout
        os.write(engine.stdin.fileno(), f"position {position}\nisready\n".encode())
        next(line for line in engine.stdout if line.startswith("readyok"))
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(any, ("bestmove" in line for line in engine.stdout))
            started = time.perf_counter()
            os.write(engine.stdin.fileno(), f"{go}\n".encode())
            if stop_after is not None:
                time.sleep(stop_after)
                started = time.perf_counter()
                os.write(engine.stdin.fileno(), b"stop\n")
            answer.result()
        return 1000 * (time.perf_counter() - started)


def positions_with_bag(bag: int) -> list[str]:
    rows = vectors("movegen.tsv")
    return [f"cgp {row[0]}" for row in rows
            if sum(map(str.isalpha, row[0].split()[0])) == 86 - bag][:2]


def measure_stopping() -> None:
    midgames = [f"cgp {EMPTY} ??AERST/ 0/0 0"] + [f"cgp {cgp}" for cgp in midgame_positions(2)]
    endgames = [f"cgp {row[0]}" for row in vectors("endgames-full.tsv") if "?" in row[0]][:6]
    late = [position for bag in (1, 2, 4, 7) for position in positions_with_bag(bag)]
    cases = {
        "gen": midgames, "sim": midgames + late[-2:], "endgame": endgames, "peg": late,
        "infer": ["startpos moves 8H.ZA", "startpos moves ex.3"],
        "auto": midgames + late + endgames,
    }
    for mode, positions in cases.items():
        players = ["champion", "maven", "greedy"] if mode == "auto" else ["champion"]
        trials = [(player, position) for player in players for position in positions]
        stops = [answer_delay(*trial, f"go {mode} infinite", pause)
                 for trial in trials for pause in (0, 0.15)]
        overruns = [answer_delay(*trial, f"go {mode} movetime {limit}", None) - limit
                    for trial in trials for limit in (1, 150)]
        print(f"{mode:8} stop answered within {max(stops):5.1f} ms;",
              f"movetime overrun by at most {max(0, *overruns):5.1f} ms")


def main() -> None:
    measures = {"start": measure_start, "protocol": measure_protocol,
                "compiling": measure_compiling, "threads": measure_threads,
                "long-runs": measure_long_runs, "stopping": measure_stopping}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures, nargs="+")
    for name in parser.parse_args().what:
        measures[name]()


if __name__ == "__main__":
    main()
