"""Refereed matches, played by `jackdaw match`."""

import math
import os
import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from jackdaw.errors import RefusedError
from jackdaw.program import NameOrFile, run_for_json, write_flags


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval. What too few games leave unknown is NaN, or infinite."""

    mean: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.mean:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True)
class Standing:
    """One player's results. A tie counts half, and a forfeit is a loss."""

    name: str
    wins: int
    losses: int
    ties: int
    forfeits: int
    win_rate: Estimate
    spread: Estimate
    elo: Estimate
    adjusted_win_rate: Estimate | None  # with the luck taken out, if that was asked for
    adjusted_spread: Estimate | None
    mean_score: float
    bingos_per_game: float
    ms_per_move: float


@dataclass(frozen=True)
class MatchResult:
    games: int
    seed: int
    players: tuple[Standing, ...]  # in the order given
    verdict: Literal["H0", "H1"] | None  # of a sequential test
    json: Mapping[str, Any] = field(repr=False)  # all that `jackdaw match --json` prints


def bot_player(script: NameOrFile, **settings: object) -> str:
    """A script that calls run_bot(), as a player. The settings are its options, or `Name`."""
    if not Path(script).is_file():
        raise FileNotFoundError(f"there is no script {os.fspath(script)}")
    settings.setdefault("Name", Path(script).stem.translate(str.maketrans(",:", "__")))
    pairs = [f"{name}={value}" for name, value in settings.items()]
    for pair in pairs:
        if "," in pair or ":" in pair:
            raise RefusedError("bad-option", f"a setting has no comma or colon, unlike {pair!r}")
    return f"cmd,{','.join(pairs)}:{shlex.join([sys.executable, os.path.abspath(script)])}"


def match(*players: str, games: int | None = None, seed: int | None = None,
          time: float | None = None, luck: bool = False, sprt: Sequence[float] | None = None,
          jobs: int | None = None, lexicon: NameOrFile | None = None, challenge: str | None = None,
          out: NameOrFile | None = None, resume: bool = False,
          flags: Sequence[str] = ()) -> MatchResult:
    """Plays a match, or a round robin. Players and `flags` are as on the command line.

    `time` is the seconds for each move, and `sprt` the two leads in Elo to decide between.
    """
    named = write_flags(games=games, seed=seed, luck=luck, jobs=jobs, lexicon=lexicon,
                        movetime=None if time is None else round(1000 * time),
                        sprt=",".join(map(str, sprt)) if sprt else None,
                        challenge=challenge, out=out, resume=resume)
    summary = run_for_json(["match", *named, *flags], players)
    return MatchResult(summary["games"], summary["seed"],
                       tuple(map(_read_standing, summary["players"])),
                       summary.get("sprt", {}).get("verdict"), summary)


def _read_estimate(player: Mapping[str, Any], key: str) -> Estimate:
    mean, (low, high) = player[key], player[f"{key}_ci95"]
    return Estimate(math.nan if mean is None else mean, -math.inf if low is None else low,
                    math.inf if high is None else high)


def _read_standing(player: Mapping[str, Any]) -> Standing:
    has_luck = "adjusted_win_rate" in player
    return Standing(player["name"], player["wins"], player["losses"], player["ties"],
                    player["forfeits"], _read_estimate(player, "win_rate"),
                    _read_estimate(player, "mean_spread"), _read_estimate(player, "elo"),
                    _read_estimate(player, "adjusted_win_rate") if has_luck else None,
                    _read_estimate(player, "adjusted_spread") if has_luck else None,
                    player["mean_score"], player["bingos_per_game"], player["ms_per_move"])
