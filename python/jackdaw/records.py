"""Game records in GCG, read by `jackdaw analyze`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from jackdaw.notation import Move
from jackdaw.position import Position
from jackdaw.program import NameOrFile, run_for_json, write_flags


@dataclass(frozen=True)
class Grade:
    best: Move
    was_best: bool  # the move played was that, or as good
    points_lost: float
    win_chance_lost: float
    is_proven: bool


@dataclass(frozen=True)
class Turn:
    """A play, an exchange or a pass."""

    player: int  # an index into the game's players
    position: Position  # before the move
    move: Move
    score: int
    recorded_score: int
    was_withdrawn: bool  # challenged off
    phonies: tuple[str, ...]
    grade: Grade | None  # None where the record tells too little, such as with no rack


@dataclass(frozen=True)
class Game:
    players: tuple[str, ...]
    final_scores: tuple[int, ...]  # as recorded
    is_finished: bool
    warnings: tuple[str, ...]
    turns: tuple[Turn, ...] = field(repr=False)
    json: Mapping[str, Any] = field(repr=False)  # all that `jackdaw analyze --json` prints


def read_gcg(path: NameOrFile, *, depth: int | None = None, lexicon: NameOrFile | None = None,
             tiles: NameOrFile | None = None, board: NameOrFile | None = None,
             encoding: str | None = None) -> Game:
    """Reads one game. Its grades are by static equity, or with `depth` by so many plies."""
    open(path, "rb").close()  # for Python's own errors, and since the command takes folders too
    flags = write_flags(depth=depth or "static", lexicon=lexicon, tiles=tiles, board=board,
                        encoding=encoding)
    game = run_for_json(["analyze", *flags], [os.path.abspath(path)], warns=False)
    return Game(tuple(player["name"] for player in game["players"]), tuple(game["final_scores"]),
                game["finished"], tuple(game["warnings"]), tuple(map(_read_turn, game["turns"])),
                game)


def _read_turn(turn: Mapping[str, Any]) -> Turn:
    return Turn(turn["player"] - 1, Position(turn["cgp"]), Move(turn["move"]), turn["score"],
                turn["recorded_score"], turn["withdrawn"], tuple(turn["phonies"]),
                _read_grade(turn["grade"]) if turn["grade"] else None)


def _read_grade(grade: Mapping[str, Any]) -> Grade:
    return Grade(Move(grade["best"]["move"]), grade["was_best"], grade["points_lost"],
                 grade["win_chance_lost"], grade["exact"])
