"""Running Jackdaw and MAGPIE, and measuring what they cost."""

import os
import resource
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JACKDAW = str(ROOT / "build" / "jackdaw")
STATIC = "greedy:Endgame=static"


@dataclass
class Outcome:
    output: str
    cpu_seconds: float
    wall_seconds: float
    peak_mb: float


def run(command: list[str], lines: list[str] | None = None, folder: Path = ROOT) -> Outcome:
    """Runs a program to its end. GNU time reads its peak, which Python's own size would hide."""
    with tempfile.NamedTemporaryFile("r") as peak:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        started = time.perf_counter()
        output = subprocess.run(
            ["time", "-f", "%M", "-o", peak.name, *command],
            input="".join(line + "\n" for line in lines or []),
            cwd=folder,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
        wall = time.perf_counter() - started
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return Outcome(output, cpu, wall, int(peak.read()) / 1024)


def time_start(command: list[str], lines: str, answer: bytes) -> tuple[float, float, float]:
    """Milliseconds from starting a program to its answer and to its exit, and of CPU time."""
    (its_input, our_input), (our_output, its_output) = os.pipe(), os.pipe()
    with open(our_input, "w") as pipe:
        pipe.write(lines)
    ends = [(os.POSIX_SPAWN_DUP2, its_input, 0), (os.POSIX_SPAWN_DUP2, its_output, 1)]
    environment = dict(os.environb)
    with open(our_output, "rb", buffering=0) as pipe:
        started = time.perf_counter()
        pid = os.posix_spawn(command[0], command, environment, file_actions=ends)
        os.close(its_input)
        os.close(its_output)
        output = b""
        while answer not in output and (more := pipe.read(1 << 16)):
            output += more
        answered = time.perf_counter()
        _, status, usage = os.wait4(pid, 0)
        ended = time.perf_counter()
    assert status == 0 and answer in output
    cpu = usage.ru_utime + usage.ru_stime
    return 1000 * (answered - started), 1000 * (ended - started), 1000 * cpu


def describe_starts(starts: list[tuple[float, float, float]]) -> str:
    answer, end, cpu = map(statistics.median, zip(*starts))
    return (f"answers in {answer:.1f} ms (slowest {max(starts)[0]:.1f}), "
            f"has exited at {end:.1f} ms, and uses {cpu:.1f} ms of CPU")


def self_play_command(games: int, seed: int, jobs: int = 1, in_process: bool = True) -> list[str]:
    flags = f"--no-pairs --games {games} --seed {seed} --jobs {jobs}" + " --in-process" * in_process
    return [JACKDAW, "match", STATIC, STATIC, *flags.split()]


def values_of(key: str, output: str, prefix: str) -> list[str]:
    """The word after `key` on each line that starts with `prefix`."""
    lines = [line.split() for line in output.splitlines() if line.startswith(prefix)]
    return [words[words.index(key) + 1] for words in lines]


def vectors(name: str) -> list[list[str]]:
    text = (ROOT / "tests" / "vectors" / name).read_text()
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def midgame_positions(count: int) -> list[str]:
    """Evenly spread reference positions with 20 to 60 tiles on the board."""
    positions = [row[0] for row in vectors("movegen.tsv")]
    middle = [cgp for cgp in positions if 20 <= sum(map(str.isalpha, cgp.split()[0])) <= 60]
    return middle[:: len(middle) // count][:count]
