"""The `jackdaw` program that came with this package, and running its commands."""

import functools
import json
import os
import subprocess
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jackdaw.errors import EngineError, RefusedError

NameOrFile = str | os.PathLike[str]

WRONG_USAGE = 2


@functools.cache
def program_path() -> Path:
    """It is in bin/ of the installation that holds this file, or in build/ of the source."""
    for folder in Path(__file__).absolute().parents:
        for path in folder / "bin" / "jackdaw", folder / "build" / "jackdaw":
            if path.is_file():
                return path
    raise EngineError("the jackdaw program is missing: install the package again")


def write_flags(**values: object) -> list[str]:
    """Leaves out those that are None or False."""
    flags = []
    for name, value in values.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            flags.append(flag)
        elif value is not None and value is not False:
            flags.append(f"{flag}={os.fspath(value) if isinstance(value, os.PathLike) else value}")
    return flags


def run_for_json(command: Iterable[str], operands: Iterable[NameOrFile], warns: bool = True) -> Any:
    """What the command says on standard error becomes a warning, or the exception if it fails."""
    done = subprocess.run([program_path(), *command, "--json", "--", *operands],
                          stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace")
    remarks = done.stderr.strip()
    if done.returncode == WRONG_USAGE:
        raise RefusedError("bad-input", remarks)
    if done.returncode != 0:
        raise EngineError(remarks or f"jackdaw ended with status {done.returncode}")
    if remarks and warns:
        warnings.warn(remarks, stacklevel=3)
    return json.loads(done.stdout)
