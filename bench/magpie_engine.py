#!/usr/bin/env python3
"""Lets MAGPIE play under our referee, on one thread, through its text commands.

    jackdaw match champion 'cmd,Name=MAGPIE:bench/magpie_engine.py MAGPIE_FOLDER' --movetime 100

MAGPIE_FOLDER is as for compare.py. MAGPIE plays with our word list, its CSW21 leaves and its word
map. It never challenges. With --static it plays the first move of `generate`. Otherwise:

Mid-game     `gsimulate` for the whole time (-tlim, -threshold none), with its own top-two sampling
             and utility. It looks 2 plies ahead, and 4 once the bag is down to 7 tiles. Its default
             100 candidates of 500 samples need seconds, so both grow with the time: in 100 ms, 9
             candidates of at least 26 samples, which leaves two thirds of the time for the leaders.
Pre-endgame  The same. In 100 ms `peg` values no candidate, and takes seconds to say so.
Endgame      `endgame -eplies 25`, stopped when the time is up, since -etlim lets it run on for
             seconds. If one ply is not done by then, it gets up to 0.5 s more for one. With under
             a second it has no hash table: even its smallest, 256 MB, then costs depth.

A search that is a second late is given up for the static move, so that MAGPIE does not forfeit.
"""

import argparse
import fcntl
import math
import queue
import re
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from compare import SETTINGS, Magpie
from programs import JACKDAW, midgame_positions

DEFAULT_MOVETIME_MS = 100
ROLLOUTS_PER_SECOND = 7000
TABLE_FRACTION = 0.001  # of memory, which it rounds up to 256 MB
TABLE_FROM_SECONDS = 1.0
FIRST_PLY_SECONDS = 0.5
OVERRUN_SECONDS = 1.0  # within the referee's patience
RACK_SIZE = 7
MOVE = r"(\(exch [A-Z?]+\)|\(?[Pp]ass\)?|(?:\d+[A-Z]|[A-Z]\d+) \S+)"


class Program:
    """A child process whose lines can be awaited with a deadline."""

    def __init__(self, command: list[str], folder: Path | None = None) -> None:
        self.process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", bufsize=1)
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.process.stdout or []:
            self.lines.put(line.rstrip())
        self.lines.put(None)

    def send(self, line: str) -> None:
        print(line, file=self.process.stdin)

    def read(self, deadline: float | None = None) -> str:
        """Raises queue.Empty at the deadline."""
        patience = None if deadline is None else max(0, deadline - time.monotonic())
        line = self.lines.get(timeout=patience)
        if line is None:
            raise SystemExit(f"{self.process.args!r} ended")
        return line


@dataclass
class Position:
    cgp: str
    bag: int


def describe(scribe: Program, position_line: str) -> Position | None:
    """Has Jackdaw turn the referee's list of moves into a CGP. It knows only what the line says."""
    scribe.send(f"{position_line}\nshow\nisready")
    shown = "\n".join(iter(scribe.read, "readyok"))
    found = re.search(r"bag (\d+) unseen ?(\S*)\n.* cgp (\S+) (\S*)/(\S*) (\S+ \d+)", shown)
    if not found:
        return None
    bag, unseen, board, rack, other_rack, counts = found.groups()
    if bag == "0":
        other_rack = unseen.strip("-")
    return Position(f"{board} {rack}/{other_rack} {counts}", int(bag))


def first_move(output: str) -> str | None:
    """The move that heads a ranked list or a principal variation, in the protocol's notation."""
    found = re.search(rf"^(?:1: +)?{MOVE}", output, re.MULTILINE)
    if not found:
        return None
    move = found[1].replace("(", "").replace(")", "").replace("exch", "ex").replace(" ", ".")
    return "pass" if move.lower() == "pass" else move


def simulation_flags(seconds: float, bag: int) -> str:
    rollouts = seconds * ROLLOUTS_PER_SECOND
    candidates = min(100, max(2, round(math.sqrt(rollouts) / 3)))
    samples = min(500, max(2, round(rollouts / candidates / 3)))
    return (f"-numplays {candidates} -minplayiterations {samples} -threshold none"
            f" -plies {2 if bag > RACK_SIZE else 4} -tlim {seconds:.4f}")


class Player:
    def __init__(self, folder: Path, static: bool) -> None:
        self.static = static
        start = (f"set -mode async {SETTINGS} -wmp true -ttfraction 0 -hr false"
                 " -shprompt false -shwithmoves false -printonfinish true")
        self.magpie = Program([str(folder / "bin" / "magpie"), *start.split()], folder)
        self.pending: str | None = start  # the command that it has yet to finish
        self.warm_up()

    def warm_up(self) -> None:
        """The first simulation loads tables, which should not be on the clock."""
        self.run(f"cgp {midgame_positions(1)[0]}")
        self.run(f"gsimulate {simulation_flags(0.01, RACK_SIZE)}")

    def run(self, command: str, stop_at: float | None = None,
            give_up_at: float | None = None) -> str:
        self.collect()
        self.magpie.send(command)
        self.pending = command
        return self.collect(stop_at, give_up_at)

    def collect(self, stop_at: float | None = None, give_up_at: float | None = None) -> str:
        """The pending command's output. Raises queue.Empty on giving up."""
        lines = []
        while self.pending:
            try:
                line = self.magpie.read(stop_at or give_up_at)
            except queue.Empty:
                self.magpie.send("stop")
                if not stop_at:
                    raise
                stop_at = None
                continue
            if line.startswith("finished"):
                self.pending = None
            elif "async command" in line:  # it says "finished" just before it is ready for more
                self.magpie.send(self.pending)
            elif line.startswith("(error") and "command to stop" not in line:
                raise SystemExit(f"MAGPIE refused {self.pending}: {line}")
            lines.append(line)
        return "\n".join(lines)

    def search(self, position: Position, deadline: float) -> str:
        seconds = max(0.001, deadline - time.monotonic())
        give_up_at = deadline + OVERRUN_SECONDS
        if position.bag > 0:
            flags = simulation_flags(seconds, position.bag)
            return self.run(f"gsimulate {flags}", None, give_up_at)
        table = TABLE_FRACTION if seconds >= TABLE_FROM_SECONDS else 0
        output = self.run(f"endgame -eplies 25 -tlim 0 -ttfraction {table}", deadline, give_up_at)
        if re.search(r"depth: [1-9]", output):
            return output
        return self.run("endgame -eplies 1", deadline + FIRST_PLY_SECONDS, give_up_at)

    def choose(self, position: Position, deadline: float) -> str:
        if position.cgp.split()[1].endswith("/") and position.bag == 0:
            return "pass"  # the other player has gone out, and we are asked whether to challenge
        self.run(f"cgp {position.cgp}")
        static_move = first_move(self.run("generate -numplays 1")) or "pass"
        if self.static:
            return static_move
        try:
            return first_move(self.search(position, deadline)) or static_move
        except queue.Empty:
            return static_move


def movetime_seconds(words: list[str]) -> float:
    limits = dict(zip(words, words[1:]))
    return int(limits.get("movetime", DEFAULT_MOVETIME_MS)) / 1000


def serve(player: Player) -> None:
    """Speaks SIU rather than UCGI, so that the referee turns clocks into a time for each move."""
    scribe = Program([JACKDAW])
    position = None
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command == "siu":
            print("id name MAGPIE", "option name Lexicon type string default open-english", "siuok",
                  sep="\n")
        elif command == "isready":
            player.collect()
            print("readyok")
        elif command == "setoption" and words != "name Lexicon value open-english".split():
            print("info string error bad-option the only option is Lexicon, as open-english")
        elif command == "position":
            position = describe(scribe, line.strip())
        elif command == "go":
            deadline = time.monotonic() + movetime_seconds(words)
            print("bestmove", player.choose(position, deadline) if position else "none")
        elif command == "quit":
            return
        elif command not in ("", "setoption", "siunewgame", "stop"):
            print("info string error unknown-command", command)
        sys.stdout.flush()


def add_word_list(folder: Path) -> None:
    """Under a lock, because a match starts several copies of us at once."""
    with open(folder / "bin" / "magpie", "rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "data" / "lexica" / "CSWOPEN.wmp").exists():
            Magpie(folder)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("magpie", type=Path, metavar="MAGPIE_FOLDER")
    parser.add_argument("--static", action="store_true", help="play by equity, without searching")
    options = parser.parse_args()
    if not (options.magpie / "bin" / "magpie").is_file():
        parser.error(f"{options.magpie} has no bin/magpie")
    add_word_list(options.magpie)
    player = Player(options.magpie.resolve(), options.static)
    try:
        serve(player)
    finally:
        player.magpie.process.kill()


if __name__ == "__main__":
    main()
