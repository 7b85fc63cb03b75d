"""The quick reader of listed moves, against the general one."""

import dataclasses
import pickle
import random
import warnings
from pathlib import Path

import pytest

import jackdaw
from jackdaw import RatedMove
from jackdaw.results import read_rated_move
from support import REPLY

REPLAY = ["sh", "-c", """while read -r command rest; do
    case $command in siu) echo siuok;; isready) echo readyok;; go) cat answer;; esac
done"""]
ODD_LINES = ["", "info", "info string hello", "info string ignored top", "info string ignored this",
             "info string error bad-position no such tiles", "info gen move pass score 0",
             "info gen move 8H.A score 2 eq 2.0 leave - rank 1",
             "info gen move 8H.A score 2 eq 2.0 leave - rank ",
             "info gen move  score 2 eq 2.0 leave - rank 2"]
ODD_WORDS = ["", "lone", "1", "key value", "1.5", "-"]


def usual_lines(chance):
    lines = ["info string provenance engine=Replay"]
    for rank in range(1, chance.randint(1, 9)):
        if rank == 1 or chance.random() < 0.5:
            rating = (f"score {chance.randrange(200)} eq {chance.uniform(-50, 200):.1f} "
                      f"leave {chance.choice(['-', '?AB', 'Ż[L·L]'])}")
        text = chance.choice(["8D.JOKeR", "D10.[CH]Ñ", "ex.?A", "pass"])
        lines.append(f"info gen move {text} {rating} rank {rank}")
    return [*lines, "info time 0 nodes 8"]


def spoil(lines, chance):
    at = chance.randrange(len(lines))
    words = lines[at].split(" ")
    place = chance.randrange(len(words))
    match chance.randrange(5):
        case 0:
            lines.insert(at, chance.choice(ODD_LINES))
            return
        case 1:
            words.insert(place + 1, chance.choice(ODD_WORDS))
        case 2:
            words[place] = chance.choice(ODD_WORDS)
        case 3:
            words[place] += chance.choice(["\t", "\tlone", "\r"])
        case 4:
            del words[place + 1:]
    lines[at] = " ".join(words)


def outcome(ask):
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            answer = ask()
        except jackdaw.Error as error:
            answer = error
    return repr(answer), [str(warning.message) for warning in warned]


def test_any_answer_is_read_as_a_search_reads_it(monkeypatch):
    chance = random.Random(1)
    with jackdaw.Engine(command=REPLAY) as engine:
        for _ in range(500):
            lines = usual_lines(chance)
            for _ in range(chance.randrange(3)):
                spoil(lines, chance)
            ending = chance.choice(["\n", "\n", "\n", "\r\n"])
            answer = ending.join([*lines, "bestmove pass", ""])
            Path("next").write_bytes(answer.encode())
            Path("next").replace("answer")  # the last `cat` may still have the old one open
            monkeypatch.setattr("jackdaw.process.READ_SIZE", chance.choice([7, 100, 4096]))
            top = chance.choice([None, None, 2])
            expected = outcome(engine._go(REPLY, "gen", read_rated_move, None, top, ()).wait)
            assert outcome(lambda: engine.moves(REPLY, top=top)) == expected, answer


def test_lines_after_the_answer_are_kept_for_the_next_question():
    Path("answer").write_text("info gen move pass score 0 eq 0.0 leave A rank 1\nbestmove pass\n"
                              "info string ignored late\n")
    with jackdaw.Engine(command=REPLAY) as engine:
        assert engine.moves(REPLY) == [RatedMove("pass", 0, 0.0, "A")]
        with pytest.warns(UserWarning, match="ignored late"):
            engine.configure()


@pytest.mark.parametrize("top", [1, 20, None])
def test_our_own_answers_need_no_search(engine, monkeypatch, top):
    monkeypatch.delattr("jackdaw.engine.Search")
    assert engine.moves(REPLY, top=top)


def test_a_listed_move_is_like_any_other(engine):
    [move] = engine.moves(REPLY, top=1)
    made = RatedMove(move.text, move.score, move.equity, move.leave)
    assert type(move) is RatedMove
    assert {move, made, pickle.loads(pickle.dumps(move)), dataclasses.replace(move)} == {made}
    with pytest.raises(dataclasses.FrozenInstanceError):
        move.score = 0
