from pathlib import Path

import pytest

import jackdaw

RECORD = """\
#player1 zoe Zoë
#player2 bo Bo
>zoe: AEJKORS 8D JOKER +48 48
>bo: AEINQST 9G QT +23 23
>bo: AEINQST -- -23 0
>zoe: ABCDEFS -BF +0 48
"""


def test_a_record_gives_positions_that_an_engine_reads(engine):
    Path("-game.gcg").write_text(RECORD, encoding="utf-16")
    game = jackdaw.read_gcg("-game.gcg")
    assert (game.players, game.final_scores, game.is_finished) == (("Zoë", "Bo"), (48, 0), False)
    assert [(turn.player, turn.move.text, turn.was_withdrawn) for turn in game.turns] == [
        (0, "8D.JOKER", False), (1, "9G.QT", True), (0, "ex.BF", False)]
    assert game.warnings == ("line 4: the score is recorded as 23, but comes to 44",)
    assert "QT" in game.turns[1].phonies
    last = game.turns[2]
    assert (last.position.view().racks[0], last.position.view().scores) == ("ABCDEFS", (48, 0))
    assert last.grade.best.text == engine.moves(last.position, top=1)[0].text
    assert last.grade.points_lost > 0 and not last.grade.was_best


def test_a_played_game_reads_back(engine):
    jackdaw.match("greedy", "plodder", games=2, seed=1, jobs=1, out="games")
    game = jackdaw.read_gcg(Path("games/games/000001.gcg"))
    assert game.is_finished and not game.warnings and len(game.turns) > 10
    for turn in game.turns:
        assert engine.validate(turn.position, turn.move).score == turn.recorded_score == turn.score


def test_what_is_no_record_is_refused():
    Path("damaged.gcg").write_text(RECORD + ">bo: AEINQST 99Z\n", encoding="utf-8")
    with pytest.raises(jackdaw.EngineError, match=r"damaged.gcg.*7"):
        jackdaw.read_gcg("damaged.gcg")
    with pytest.raises(FileNotFoundError):
        jackdaw.read_gcg("missing.gcg")
    with pytest.raises(IsADirectoryError):
        jackdaw.read_gcg(".")
