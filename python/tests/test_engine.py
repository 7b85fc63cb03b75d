"""What each method answers."""

import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest

import jackdaw
from jackdaw import Limit, Position
from support import OPENING, REPLY, run_jackdaw, vectors

ENDGAMES = vectors("endgames-exact.tsv")


def bare_lines(position, go, kind):
    """The words of the last list, as the protocol gives it."""
    output = run_jackdaw(lines=f"{position.command()}\n{go}\n").stdout
    lines = [line.split() for line in output.splitlines() if line.startswith(f"info {kind} ")]
    starts = [at for at, words in enumerate(lines) if words[words.index("rank") + 1] == "1"]
    return lines[starts[-1]:]


@pytest.mark.parametrize("cgp", [row[0] for row in vectors("movegen.tsv")[3:300:60]])
def test_every_move_is_listed_as_the_protocol_has_it(engine, cgp):
    position = Position(cgp=cgp)
    moves = engine.moves(position)
    assert [(str(move), move.score, move.equity, move.leave or "-") for move in moves] == [
        (words[3], int(words[5]), float(words[7]), words[9])
        for words in bare_lines(position, "go gen top all", "gen")]
    assert engine.moves(position, top=3) == moves[:3]


@pytest.mark.parametrize("text, square, word, is_exchange", [
    ("8D.JOKeR", "8D", "JOKeR", False), ("D10.[CH]E.E[CH].5.0", "D10", "[CH]E", False),
    ("ex.AB", "", "", True), ("pass", "", "", False), ("phony.8D.ZZ", "", "", False)])
def test_a_move_tells_its_parts(text, square, word, is_exchange):
    move = jackdaw.Move(text)
    assert (move.square, move.word, move.is_exchange) == (square, word, is_exchange)


def test_the_player_chooses():
    with jackdaw.Engine("plodder") as engine:
        position = Position(rack="?AEQSTZ")
        best = max(move.score for move in engine.moves(position))
        assert engine.validate(position, engine.play(position, Limit(clock=60))).score == best
        assert engine.play(position, moves=["8G.AT"]) == jackdaw.Move("8G.AT")


def test_a_simulation_gives_chances_as_fractions(engine):
    moves = engine.simulate(REPLY, Limit(iterations=20, depth=2), top=4)
    lines = bare_lines(REPLY, "go sim iterations 20 depth 2 top 4", "sim")
    assert len(moves) == len(lines) == 4
    for move, words in zip(moves, lines):
        assert move.text == words[3]
        assert [100 * move.win_chance, 100 * move.win_chance_error, move.equity, move.equity_error,
                move.iterations] == pytest.approx([float(word) for word in words[5:14:2]])


def test_a_simulation_keeps_to_the_moves_given(engine):
    chosen = engine.moves(REPLY, top=40)[-2:]
    moves = engine.simulate(REPLY, Limit(iterations=5), moves=iter(chosen), inference=True)
    assert set(map(str, moves)) == set(map(str, chosen))


@pytest.mark.parametrize("cgp, spread", [row[:2] for row in ENDGAMES[:3]])
def test_an_endgame_is_proven(engine, cgp, spread):
    [best] = engine.solve_endgame(Position(cgp))
    assert (best.spread, best.is_proven, best.line[0]) == (int(spread), True, best.text)
    assert engine.view(Position(cgp, moves=best.line)).bag == 0


def test_a_preendgame_accounts_for_each_bag(engine):
    rows = ENDGAMES[0][0].split()[0]
    rows = rows.replace("3DOWIE7", "15").replace("TEPOY1E", "T5E")
    position = Position(f"{rows} AAGOEDI/ 400/400 0")
    view = position.view()
    assert view.bag == 1
    [move] = engine.solve_preendgame(position, top=1, moves=[position.legal_moves(1)[0]])
    [words] = bare_lines(position, f"go peg top 1 searchmoves {move}", "peg")
    assert [f"{key}:{'|'.join(bags)}" for key, bags in
            zip("wdl", (move.wins, move.ties, move.losses))] == words[4:7]
    assert move.is_proven and set("".join(move.wins + move.ties + move.losses)) == set(view.unseen)
    assert move.win_chance_bounds == (move.win_chance, move.win_chance)


def test_inference_lists_leaves(engine):
    leaves = engine.infer(Position(moves="8D.JOKER"), top=5)
    assert [len(found.leave) for found in leaves] == [2] * 5
    assert 0 < leaves[-1].chance <= leaves[0].chance < 1


def test_words_are_judged(engine):
    assert engine.is_word("cats") and not engine.is_word("catz")
    assert engine.phonies([]) == []
    assert engine.phonies("cat qqq dog") == ["QQQ"]
    assert engine.phonies(["jackdaws", "xq"] * 9000) == ["XQ"] * 9000  # too long for one line


def test_a_move_is_validated(engine):
    position = Position(moves=["8G.CAT"])
    assert engine.validate(position, "8g.CATS") == jackdaw.LegalMove("8G.CATS", 6, ("CATS",), ())
    with pytest.raises(jackdaw.RefusedError, match="CATZ is not in open-english"):
        engine.validate(position, "8G.CATZ")
    engine.configure(ChallengeRule="double")
    assert engine.validate(position, "8G.CATZ").phonies == ("CATZ",)


def test_lexis(engine):
    assert engine.lexis("abc", top=2) == [jackdaw.LexisWord("BAC", 10, (1, 0, 2)),
                                          jackdaw.LexisWord("CAB", 10, (2, 0, 1))]
    assert engine.lexis("top", "#", bonus=False)[0].score == 15
    assert engine.lexis("qqq") == []


def test_a_word_list_may_be_a_file():
    Path("few words.txt").write_text("JOKE\nOR\n")
    with jackdaw.Engine(lexicon=Path("few words.txt")) as engine:
        words = {move.word for move in Position(rack="EJKOR", engine=engine).legal_moves()}
    assert words == {"JOKE", "OR", ""}


def test_positions_follow_one_another():
    position = Position().after(jackdaw.Move("8D.JOKER"), rack="?AEINST")
    assert position == REPLY == Position(moves="8D.JOKER").with_rack("?AEINST")
    assert pickle.loads(pickle.dumps(position)) in {REPLY}
    view = position.view()
    assert view.squares[7][2:9] == (".", *"JOKER", ".")
    assert (view.racks, view.scores, view.bag) == (("?AEINST", ""), (0, 48), 81)
    assert len(view.unseen) == 88
    assert Position(f"  {view.cgp}\r\n").view() == view


def drawn_texts(drawable):
    return [node.text for node in ElementTree.fromstring(drawable._repr_svg_()).iter()
            if node.tag.endswith("text")]


def test_a_position_draws_itself():
    texts = drawn_texts(REPLY)
    assert "JOKER" in "".join(texts)
    assert texts[-8:] == [*"?AEINST", "score 0 to 48, 81 in the bag"]
    assert drawn_texts(OPENING).count("3W") == 8


def test_other_tiles_and_boards_are_drawn():
    Path("spanish.txt").write_text("AÑO\n", encoding="utf-8")
    with jackdaw.Engine(lexicon="spanish.txt", board="standard21") as engine:
        texts = drawn_texts(Position(moves="11K.AÑO", rack="A[CH]", engine=engine))
    assert {"Ñ", "CH", "4W", "U", "21"} <= set(texts)


def test_text_in_a_drawing_stays_text():
    view = jackdaw.View((("<",),), ("[<b>&]", ""), (0, 0), 0, "", "")
    assert {"<", "<b>&"} <= set(drawn_texts(view))


def test_the_engine_says_what_it_is(engine):
    assert engine.identity.name.startswith("Jackdaw ")
    assert {"gen", "sim", "lexis"} <= engine.identity.capabilities
    defaults = engine.identity.options
    assert (defaults["Player"], defaults["Threads"], defaults["DataPath"]) == ("maven", "1", "")
