"""The Jackdaw Scrabble engine, and any other that speaks its protocol.

    with jackdaw.Engine() as engine:
        position = jackdaw.Position(moves=["8D.JOKER"], rack="?AEINST")
        for move in engine.moves(position, top=3):
            print(move, move.score, move.equity, move.leave)
"""

from jackdaw.bot import run_bot
from jackdaw.connection import Identity
from jackdaw.engine import Engine
from jackdaw.errors import EngineError, Error, RefusedError
from jackdaw.limit import Limit
from jackdaw.matches import Estimate, MatchResult, Standing, bot_player, match
from jackdaw.notation import Move
from jackdaw.position import Position
from jackdaw.program import program_path
from jackdaw.records import Game, Grade, Turn, read_gcg
from jackdaw.results import (EndgameMove, InferredLeave, LegalMove, LexisWord, PreendgameMove,
                             RatedMove, SimulatedMove)
from jackdaw.search import Search
from jackdaw.view import View
from jackdaw.words import Word, anagrams, subanagrams, words_matching

__all__ = [
    "EndgameMove", "Engine", "EngineError", "Error", "Estimate", "Game", "Grade", "Identity",
    "InferredLeave", "LegalMove", "LexisWord", "Limit", "MatchResult", "Move", "Position",
    "PreendgameMove", "RatedMove", "RefusedError", "Search", "SimulatedMove", "Standing", "Turn",
    "View", "Word", "anagrams", "bot_player", "match", "program_path", "read_gcg", "run_bot",
    "subanagrams", "words_matching",
]
