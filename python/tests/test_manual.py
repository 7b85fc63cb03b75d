"""Runs the examples in the manual, as they stand there."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import jackdaw
from support import ROOT

MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
BOT = ROOT / "docs" / "examples" / "bot.py"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


@pytest.fixture(autouse=True)
def bot_in_folder(scratch):
    shutil.copy(BOT, scratch)


def test_the_sessions_give_what_they_show():
    test = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert tried > 20 and not failed


def test_the_scripts_are_the_examples():
    script, bot = blocks("python")
    assert bot == BOT.read_text(encoding="utf-8")
    assert script == (BOT.parent / "top_moves.py").read_text(encoding="utf-8")
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output in blocks("text")


@pytest.mark.parametrize("command", "".join(blocks("sh")).splitlines())
def test_the_commands_run(command):
    folders = [jackdaw.program_path().parent, Path(sys.executable).parent, os.environ["PATH"]]
    shortened = re.sub(r"--games \d+", "--games 2 --jobs 1", command)
    done = subprocess.run(shortened, shell=True, capture_output=True, text=True, timeout=300,
                          env={**os.environ, "PATH": os.pathsep.join(map(str, folders))})
    assert done.returncode == 0 and "forfeit" not in done.stderr
