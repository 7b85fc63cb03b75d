#!/usr/bin/env python3
"""Runs Jackdaw and MAGPIE by turns on the same work, on one thread, and prints the ratios.

MAGPIE_FOLDER holds a release build as bin/magpie, and its data/ with the CSW21 leaves.
This adds our word list there, as CSWOPEN, and our leaves, as CSWJACKDAW.
"""

import argparse
import re
import shutil
import statistics
import subprocess
from pathlib import Path

from programs import JACKDAW, ROOT, Outcome, midgame_positions, run, self_play_command
from programs import values_of, vectors

CANDIDATES = 10
TIMED_OUT = 124  # the status of timeout(1)
SETTINGS = "-lex CSWOPEN -leaves CSW21 -threads 1 -savesettings false"


class Magpie:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.lexica = self.folder / "data" / "lexica"
        shutil.copy(ROOT / "lexicons" / "open-english.txt", self.lexica / "CSWOPEN.txt")
        self.convert("text2kwg", "CSWOPEN.kwg")
        self.convert("text2wordmap", "CSWOPEN.wmp")

    def convert(self, conversion: str, product: str) -> None:
        if not (self.lexica / product).exists():
            self.command(f"convert {conversion} {Path(product).stem}")

    def command(self, text: str) -> Outcome:
        return run([str(self.folder / "bin" / "magpie"), *text.split()], folder=self.folder)

    def session(self, lines: list[str], most_seconds: int = 0) -> Outcome:
        start = f"set -mode sync -wmp true -hr false -shprompt false {SETTINGS}"
        program = str(self.folder / "bin" / "magpie")
        return run(["timeout", str(most_seconds), program, *start.split()],
                   [*lines, "quit"], self.folder)


def spread(ratios: list[float]) -> str:
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def compare_self_play(magpie: Magpie, options: argparse.Namespace) -> None:
    """MAGPIE's time to load its tables is taken off; Jackdaw's is not. Jackdaw runs before MAGPIE
    and after, so that a drift in the machine's speed falls on both."""
    modes = {"word map": "-wmp true"}
    if options.word_graph:
        modes["word graph"] = "-wmp false"
    if options.rack_table:
        shutil.copy(magpie.lexica / "CSW21.klv2", magpie.lexica / "CSWOPEN.klv2")
        magpie.convert("klvwmp2rit", "CSWOPEN.rit")
        modes["rack table"] = "-wmp true -rit true"
    ratios: dict[str, list[float]] = {mode: [] for mode in modes}
    for seed in range(options.rounds):
        for mode, flags in modes.items():
            # Loading the rack table takes seconds, and varies by more than a short run lasts.
            games = (options.games or 1000) * (16 if mode == "rack table" else 1)
            before = run(self_play_command(2 * games, 2 * seed))
            loading = magpie.command(f"autoplay games 1 {SETTINGS} {flags}")
            theirs = magpie.command(f"autoplay games {games} {SETTINGS} {flags} -seed {seed}")
            ours = run(self_play_command(2 * games, 2 * seed + 1))
            our_rate = 4 * games / (before.cpu_seconds + ours.cpu_seconds)
            their_rate = games / (theirs.cpu_seconds - loading.cpu_seconds)
            ratios[mode].append(our_rate / their_rate)
            print(f"Jackdaw {our_rate:.0f} games/s, {ours.peak_mb:.0f} MB;",
                  f"MAGPIE with {mode} {their_rate:.0f} games/s, {theirs.peak_mb:.0f} MB")
    for mode in modes:
        print(f"self-play against MAGPIE with {mode}: ratio {spread(ratios[mode])}")


def compare_simulation(magpie: Magpie, options: argparse.Namespace) -> None:
    """Both play out Jackdaw's best static moves equally often, and drop none of them. Jackdaw does
    it all several times, before MAGPIE and after, so that both are timed for about as long."""
    iterations, repeats = 200, 4
    ours_lines, their_lines = [], []
    positions = midgame_positions(16)
    for cgp in positions:
        listed = run([JACKDAW], [f"position cgp {cgp}", f"go gen top {CANDIDATES}"]).output
        moves = values_of("move", listed, "info gen")
        ours_lines += [f"position cgp {cgp}",
                       f"go sim depth 2 iterations {iterations} searchmoves {' '.join(moves)}"]
        their_lines += [f"cgp {cgp}",
                        "addmoves " + ", ".join(move.replace(".", " ") for move in moves),
                        f"sim -plies 2 -iterations {iterations * CANDIDATES} -sr rr"
                        f" -minplayiterations {iterations} -threshold none"]
    rollouts = len(positions) * CANDIDATES * iterations
    ratios = []
    for _ in range(options.rounds):
        before = run([JACKDAW], ours_lines * repeats)
        loading = magpie.session([line for line in their_lines if not line.startswith("sim")])
        theirs = magpie.session(their_lines)
        ours = run([JACKDAW], ours_lines * repeats)
        done = sum(map(int, values_of("Iters:", theirs.output, "Iters:")))
        if done != rollouts:
            raise SystemExit(f"MAGPIE made {done} rollouts, not {rollouts}")
        our_rate = 2 * repeats * rollouts / (before.cpu_seconds + ours.cpu_seconds)
        their_rate = rollouts / (theirs.cpu_seconds - loading.cpu_seconds)
        ratios.append(our_rate / their_rate)
        print(f"Jackdaw {our_rate:.0f} rollouts/s, {ours.peak_mb:.0f} MB;",
              f"MAGPIE {their_rate:.0f} rollouts/s, {theirs.peak_mb:.0f} MB")
    print(f"two-ply simulation: ratio {spread(ratios)}")


def six_ply_seconds(magpie: Magpie, cgp: str, cap: int) -> float:
    """Its own time limit is overrun by minutes, so it is killed, with 2 s allowed for loading."""
    try:
        outcome = magpie.session([f"cgp {cgp}", "endgame -eplies 6 -ttfraction 0.01"], cap + 2)
    except subprocess.CalledProcessError as failure:
        if failure.returncode != TIMED_OUT:
            raise
        return cap
    return min(cap, float(re.findall(r"time: ([\d.]+)s", outcome.output)[-1]))


def compare_endgames(magpie: Magpie, options: argparse.Namespace) -> None:
    """Jackdaw proves each value, timed from its start. MAGPIE times its own search of 6 plies."""
    proofs, searches = [], []
    for cgp, *_ in vectors("endgames-full.tsv"):
        ours = run([JACKDAW], [f"position cgp {cgp}", "go endgame movetime 10000"])
        proven = values_of("exact", ours.output, "info endgame")[-1] == "1"
        value = values_of("spread", ours.output, "info endgame")[-1]
        seconds = six_ply_seconds(magpie, cgp, options.cap)
        proofs.append(ours.wall_seconds if proven else float("inf"))
        searches.append(seconds)
        print(f"{cgp.split()[1]:15} {value:>4} {'proven' if proven else 'open':6}",
              f"{ours.wall_seconds:6.3f} s; MAGPIE {seconds:6.3f} s", flush=True)
    ours_median, their_median = statistics.median(proofs), statistics.median(searches)
    print(f"{sum(proof < float('inf') for proof in proofs)} of {len(proofs)} proven in 10 s;",
          f"MAGPIE cut off at {options.cap} s on {sum(s >= options.cap for s in searches)}")
    print(f"median {ours_median:.3f} s against {their_median:.3f} s:",
          f"ratio {ours_median / their_median:.4f}")


def compare_leaves(magpie: Magpie, options: argparse.Namespace) -> None:
    """MAGPIE plays itself in game pairs, with our leaves as player 1 and CSW21 as player 2."""
    run([JACKDAW, "leaves", "export", str(magpie.lexica / "CSWJACKDAW.csv")])
    magpie.command("convert csv2klv CSWJACKDAW")
    pairs = (options.games or 50000) // 2
    print(magpie.command(f"autoplay games {pairs} {SETTINGS} -k1 CSWJACKDAW -k2 CSW21 -gp true"
                         f" -wmp true -hr true -seed {options.seed}").output)


def main() -> None:
    comparisons = {"self-play": compare_self_play, "simulation": compare_simulation,
                   "endgames": compare_endgames, "leaves": compare_leaves}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("magpie", type=Path, metavar="MAGPIE_FOLDER")
    parser.add_argument("what", choices=comparisons, nargs="+")
    parser.add_argument("--rounds", type=int, default=5, help="times to alternate")
    parser.add_argument("--games", type=int, help="MAGPIE's games in self-play or leaves")
    parser.add_argument("--seed", type=int, default=1, help="for leaves")
    parser.add_argument("--cap", type=int, default=15, help="MAGPIE's seconds for an endgame")
    parser.add_argument("--word-graph", action="store_true",
                        help="also self-play with MAGPIE's word graph alone")
    parser.add_argument("--rack-table", action="store_true",
                        help="also self-play with MAGPIE's 2 GB rack table")
    options = parser.parse_args()
    if not (options.magpie / "bin" / "magpie").is_file():
        parser.error(f"{options.magpie} has no bin/magpie")
    magpie = Magpie(options.magpie)
    for name in options.what:
        comparisons[name](magpie, options)


if __name__ == "__main__":
    main()
