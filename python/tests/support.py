import os
import subprocess
import time
from pathlib import Path

import jackdaw

ROOT = Path(__file__).resolve().parents[2]
OPENING = jackdaw.Position(rack="EJKOR")
REPLY = jackdaw.Position(moves=["8D.JOKER"], rack="?AEINST")


def vectors(name):
    lines = (ROOT / "tests" / "vectors" / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def run_jackdaw(*arguments, lines=""):
    return subprocess.run([jackdaw.program_path(), *arguments], input=lines, capture_output=True,
                          encoding="utf-8", timeout=300)


def pid_of(engine):
    return engine._connection._process._child.pid


def is_running(pid):
    try:
        os.kill(pid, 0)
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


def await_end(pid):
    deadline = time.monotonic() + 60
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_in_step(engine):
    assert engine.moves(OPENING, top=1) == [jackdaw.RatedMove("8D.JOKER", 48, 48.0, "")]
    assert engine.phonies(["cat", "catz"]) == ["CATZ"]
