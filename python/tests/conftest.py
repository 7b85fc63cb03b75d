from pathlib import Path

import pytest

import jackdaw


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Each test runs in a folder whose path has a space, and away from the user's data."""
    folder = tmp_path / "a folder"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONPATH", str(Path(jackdaw.__file__).parents[1]))  # for the bots
    monkeypatch.delenv("JACKDAW_DATA_PATH", raising=False)
    return folder


@pytest.fixture
def engine():
    with jackdaw.Engine() as engine:
        yield engine
