import math
import sys
from pathlib import Path

import pytest

import jackdaw
from jackdaw import EngineError, Limit, Position, RefusedError
from support import REPLY, ROOT

PLAIN = [sys.executable, Path(__file__).with_name("plain_engine.py")]


@pytest.fixture
def plain():
    with jackdaw.Engine(command=PLAIN, options={"think time": 4}) as engine:
        yield engine


def test_results_need_none_of_our_additions(plain):
    assert plain.identity == jackdaw.Identity("Plain 1", frozenset(), {"Think Time": "3"})
    assert plain.moves(REPLY, top=2) == [jackdaw.RatedMove("8H.AB", 8, 9.5, ""),
                                         jackdaw.RatedMove("8H.BA", 8, 9.0, "C")]
    for moves in plain.simulate(REPLY), list(plain.start_simulation(REPLY))[-1]:
        assert [(move.text, move.win_chance) for move in moves] == [("8H.BA", 0.7), ("8H.AB", 0.4)]
    assert plain.solve_endgame(REPLY) == [
        jackdaw.EndgameMove("8H.BA", -2, False, 2, ("8H.BA", "pass"))]
    [move] = plain.solve_preendgame(REPLY)
    assert (move.wins, move.ties, move.losses) == (("A", "B"), (), ("C",))
    assert math.isnan(move.win_chance) and move.win_chance_bounds == (0, 1) and not move.is_proven


@pytest.mark.parametrize("ask, error, reason", [
    (lambda plain: plain.moves(Position(rack="BAD")), RefusedError, "no such tiles"),
    (lambda plain: plain.moves(Position(rack="CRASH")), EngineError, "status 1: out of cheese"),
    (lambda plain: plain.moves(Position(rack="GARBLE")), EngineError, "score many"),
    (lambda plain: plain.moves(Position(rack="FLOOD")), EngineError, "over 1 MB"),
    (lambda plain: plain.is_word("cat"), EngineError, "no readable answer to judge"),
    (lambda plain: plain.lexis("cat"), EngineError, "no readable answer to lexis"),
    (lambda plain: plain.configure(Depth=2), RefusedError, "declares no option 'depth'"),
])
def test_a_fault_is_an_exception(plain, ask, error, reason):
    with pytest.raises(error, match=reason):
        ask(plain)
    assert len(plain.moves(REPLY)) == 3


def test_silence_has_an_end(plain):
    plain._connection._timeout = 0.05  # only now, since starting may take any time
    with pytest.raises(EngineError, match="no answer in time"):
        plain.play(Position(rack="MUTE"), Limit(time=0.01))
    with pytest.raises(EngineError, match="no answer in time"):
        jackdaw.Engine(command="sleep 60", timeout=0.05)


def test_our_flags_are_not_for_another_engine():
    with pytest.raises(RefusedError, match="--lexicon=CSW24 is Jackdaw's"):
        jackdaw.Engine(command=PLAIN, lexicon="CSW24")


def test_a_ucgi_engine_plays():
    Path("words").write_text("JOT")
    command = [sys.executable, ROOT / "protocol" / "example_engine.py", "words"]
    with jackdaw.Engine(command=command, handshake="ucgi") as engine:
        assert engine.play(REPLY.with_rack("OT")).text == "D8.JOT"
