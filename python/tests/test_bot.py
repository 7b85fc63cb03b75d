"""Bots, and the matches that they play."""

import math
import subprocess
import sys
from pathlib import Path

import pytest

import jackdaw
from jackdaw import Limit, Position, RefusedError
from support import OPENING, ROOT, run_jackdaw

EXAMPLE = ROOT / "docs" / "examples" / "bot.py"


def write_bot(parameters, body):
    path = Path("my, bot.py")
    path.write_text(f"import jackdaw\ndef choose({parameters}):\n    {body}\n"
                    "jackdaw.run_bot(choose)\n")
    return path


def talk_to(script, *lines):
    done = subprocess.run([sys.executable, script], input="\n".join(lines), capture_output=True,
                          encoding="utf-8", timeout=120, check=True)
    return done.stdout.splitlines(), done.stderr


def test_the_example_is_ten_lines_and_passes_the_check():
    assert len(EXAMPLE.read_text().splitlines()) <= 10
    done = run_jackdaw("check", "--", sys.executable, EXAMPLE)
    faults = [line for line in done.stdout.splitlines() if line.startswith(("FAIL", "warn"))]
    assert done.returncode == 0
    assert all("punctual" in line for line in faults)  # a loaded machine may fail that one


def test_a_bot_plays_the_games_of_the_player_that_it_copies():
    bot = jackdaw.bot_player(write_bot("position", "return position.legal_moves(1)[0]"))
    terms = {"games": 2, "seed": 3, "jobs": 1, "challenge": "five_point"}
    ours = jackdaw.match(bot, "plodder", **terms).players[0]
    theirs = jackdaw.match("greedy:Endgame=static", "plodder", **terms).players[0]
    assert (ours.name, ours.forfeits, ours.mean_score) == ("my_ bot", 0, theirs.mean_score)


def test_a_bot_gets_the_referees_words_and_board():
    Path("few.txt").write_text("\n".join(a + b for a in "AEIOU" for b in "DLNRST"))
    result = jackdaw.match(jackdaw.bot_player(EXAMPLE, keeper=0), "plodder", games=2, jobs=1,
                           seed=1, lexicon="few.txt",
                           flags=["--board", "standard21", "--tiles", "english"])
    assert result.players[0].forfeits == 0 and result.players[0].ms_per_move > 0


def test_parameters_are_options_and_printing_is_harmless():
    script = write_bot("position, limit, depth=2, bold=False, weight=0.5, style=''",
                       "print(limit.time, limit.iterations, depth, bold, weight, repr(style));"
                       " return 'pass'")
    lines, printed = talk_to(
        script, "siu", "setoption name DEPTH value -3", "setoption name bold value True",
        "setoption name weight value 2", "setoption name style value a value b",
        "setoption name depth value deep", "setoption name width value 1",
        OPENING.command(), "go movetime 1500 iterations 7",
        "setoption name style value <empty>", "go")
    assert "option name depth type spin default 2 min -1000000000 max 1000000000" in lines
    assert lines[lines.index("siuok") + 1:] == [
        "info string error bad-option depth takes a value such as 2, not 'deep'",
        "info string error bad-option there is no option named 'width'", *["bestmove pass"] * 2]
    assert printed == "1.5 7 -3 True 2.0 'a value b'\nNone None -3 True 2.0 ''\n"


def test_each_go_gets_one_answer():
    lines, _ = talk_to(EXAMPLE, "go", OPENING.command(), "go gen", "go infinite", "isready", "stop",
                       "position startpos moves oops", "go", "position", "go",
                       "position startpos moves 1A.CAT rack.A", "go",
                       OPENING.command(), "go infinite")
    assert [" ".join(line.split()[:4]).removeprefix("info string error ") for line in lines] == [
        "no-position", "unsupported-mode", "bestmove none", "readyok", "bestmove 8D.JOKER",
        "bad-move", "no-position", "bad-position", "no-position", "bad-move", "bestmove none",
        "bestmove 8D.JOKER"]


def test_a_bot_challenges_phonies_only():
    with jackdaw.Engine(command=[sys.executable, EXAMPLE]) as bot:
        with pytest.raises(RefusedError, match="missing"):
            bot.configure(Lexicon="missing")
        bot.configure(ChallengeRule="double")
        assert bot.play(Position(moves="8G.CATZ", rack="S"), Limit(time=1)).text == "challenge"
        assert bot.play(Position(moves="8G.CAT", rack="S")).word


@pytest.mark.parametrize("body, reason", [("1 / 0", "ZeroDivisionError"), ("pass", "not 'None'")])
def test_a_bot_that_fails_forfeits_and_says_why(body, reason):
    with pytest.warns(UserWarning, match=reason):
        result = jackdaw.match(jackdaw.bot_player(write_bot("position", body)), "plodder",
                               games=2, jobs=1)
    assert result.players[0].forfeits == 2


def test_a_match_gives_its_statistics():
    result = jackdaw.match("greedy", "plodder", games=2, seed=1, luck=True, sprt=(0, 10), jobs=1)
    first, second = result.players
    assert (result.games, result.seed, result.verdict) == (2, 1, None)
    assert first.wins == second.losses == result.json["players"][0]["wins"]
    assert first.adjusted_spread.mean == -second.adjusted_spread.mean
    assert first.spread.high == math.inf  # one pair
    assert f"{jackdaw.Estimate(0.5, 0.25, 0.75):.0%}" == "50% (25% to 75%)"


@pytest.mark.parametrize("ask, error, reason", [
    (lambda: jackdaw.match("greedy"), RefusedError, "at least two players"),
    (lambda: jackdaw.match("greedy", "--help"), RefusedError, "--help"),
    (lambda: jackdaw.match("greedy", "greedy", lexicon="missing"), jackdaw.EngineError, "missing"),
    (lambda: jackdaw.bot_player("missing.py"), FileNotFoundError, "missing.py"),
    (lambda: jackdaw.bot_player(EXAMPLE, Name="a:b"), RefusedError, "colon"),
])
def test_a_match_that_cannot_start_says_why(ask, error, reason):
    with pytest.raises(error, match=reason):
        ask()
