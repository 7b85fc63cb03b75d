"""Whatever goes wrong, the next answer is the answer to the next question."""

import gc
import multiprocessing
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import jackdaw
from jackdaw import EngineError, Limit, Position, RefusedError
from support import OPENING, REPLY, assert_in_step, await_end, is_running, pid_of, vectors


@pytest.mark.parametrize("ask, code, reason", [
    (lambda engine: engine.moves(Position(moves="1A.CAT", rack="A")), "bad-move", "move 1"),
    (lambda engine: engine.moves(Position("15/15 / 0/0 0")), "bad-position", "rows"),
    (lambda engine: engine.moves(Position()), "bad-position", "rack is unknown"),
    (lambda engine: engine.moves(Position(rack="A" * 70000)), "bad-input", "64"),
    (lambda engine: engine.moves(OPENING, top=0), "bad-input", "top"),
    (lambda engine: engine.solve_endgame(OPENING), "unsupported-mode", "bag"),
    (lambda engine: engine.simulate(OPENING, moves=["8H.ZA"]), "bad-move", "8H.ZA"),
    (lambda engine: list(engine.start_simulation(Position(rack="5"))), "bad-position", "5"),
    (lambda engine: engine.view(Position(rack="ZZ")), "bad-position", "ZZ"),
    (lambda engine: engine.lexis("abc", "9"), "bad-input", "square 1"),
    (lambda engine: engine.configure(Plies=0), "bad-option", "Plies"),
    (lambda engine: engine.configure(Lexicon="missing"), "bad-option", "missing"),
    # Text never becomes a command or a keyword.
    (lambda engine: engine.configure(Leaves="none\nquit"), "bad-option", "one line"),
    (lambda engine: engine.is_word("cat\nquit"), "bad-input", "one word"),
    (lambda engine: engine.is_word(""), "bad-input", "one word"),
    (lambda engine: engine.lexis("abc\nquit"), "bad-input", "one word"),
    (lambda engine: engine.play(OPENING, moves=["pass", "infinite"]), "bad-move", "infinite"),
    (lambda engine: Position(moves=["8D JOKER"]), "bad-move", "like 8D.WORD"),
    (lambda engine: Position(rack="A\nquit"), "bad-input", "one word"),
    (lambda engine: Position("8D.JOKER"), "bad-position", "a CGP has rows"),
])
def test_a_refusal_is_an_exception(engine, ask, code, reason):
    with pytest.raises(RefusedError, match=reason) as raised:
        ask(engine)
    assert pickle.loads(pickle.dumps(raised.value)).code == code
    assert_in_step(engine)


def test_what_is_ignored_is_a_warning(engine):
    with pytest.warns(UserWarning, match="ignored firstwin"):
        engine.simulate(OPENING, Limit(iterations=1, first_win=True))


def test_options_are_kept_all_or_none(engine):
    engine.configure(Plies=3, Player="plodder", Leaves="none")
    engine.configure(Midgame="sim", iterations=3, Shed=False)
    with pytest.raises(RefusedError):
        engine.configure(Leaves="rough", Iterations=9, Plise=2)
    assert all(move.equity == move.score for move in engine.moves(REPLY, top=200))
    assert engine.simulate(REPLY)[0].iterations == 3


@pytest.mark.parametrize("arguments, reason", [
    ({"player": "nobody"}, "nobody"), ({"lexicon": "missing"}, "no lexicon is named"),
    ({"command": "./missing"}, "could not be started")])
def test_a_failure_to_start_gives_its_cause(arguments, reason):
    with pytest.raises(EngineError, match=reason):
        jackdaw.Engine(**arguments)


def test_a_stream_gives_whole_lists_until_it_is_left(engine):
    pid = pid_of(engine)
    with engine.start_simulation(REPLY, top=5) as search:
        lists = [moves for moves, _ in zip(search, range(3))]
    assert [len(moves) for moves in lists] == [5, 5, 5]
    iterations = [sum(move.iterations for move in moves) for moves in lists]
    assert iterations == sorted(iterations)
    assert search.best.text == search.results[0].text
    assert_in_step(engine)
    assert pid_of(engine) == pid


def test_a_stream_ends_with_the_final_list(engine):
    position = Position(vectors("endgames-exact.tsv")[1][0])
    assert list(engine.start_endgame(position, top=2))[-1] == engine.solve_endgame(position, top=2)


def test_another_question_stops_a_stream(engine):
    search = engine.start_simulation(REPLY)
    assert_in_step(engine)
    assert search.best and list(search) == []


def test_another_thread_stops_a_stream(engine):
    search = engine.start_simulation(REPLY)
    stopper = threading.Timer(0.05, search.stop)
    stopper.start()
    search.wait()
    stopper.join()
    assert search.best
    assert_in_step(engine)


def test_threads_take_turns(engine):
    def simulate(_):
        return engine.simulate(REPLY, Limit(iterations=10))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(simulate, range(12))) == [simulate(0)] * 12


@pytest.fixture
def interrupt_in():
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda seconds: signal.setitimer(signal.ITIMER_REAL, seconds)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


def test_ctrl_c_ends_a_search_and_keeps_its_results(engine, interrupt_in):
    pid = pid_of(engine)
    with pytest.raises(KeyboardInterrupt), engine.start_simulation(REPLY, top=3) as search:
        next(iter(search))
        interrupt_in(0.05)
        search.wait()
    assert len(search.results) == 3 and not is_running(pid)
    assert_in_step(engine)


# Python drops an interrupt that comes during a finaliser, and may leak what was being opened.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_may_come_at_any_moment(engine, interrupt_in):
    engine.configure(ChallengeRule="double")
    expected = engine.moves(REPLY, top=30)
    chance = random.Random(1)
    for _ in range(60):
        try:
            interrupt_in(chance.uniform(1e-5, 2e-3))
            for _ in range(20):
                assert engine.moves(REPLY, top=30) == expected
                assert engine.is_word("cat")
            interrupt_in(0)
        except KeyboardInterrupt:
            assert engine.validate(OPENING, "8H.JK").phonies == ("JK",)
    gc.collect()


def test_the_terminals_ctrl_c_reaches_only_python():
    script = """if True:
        import jackdaw, os, signal, time
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        engine = jackdaw.Engine()
        search = engine.start_simulation(jackdaw.Position(rack="EJKOR"))
        try:
            os.killpg(0, signal.SIGINT)
            time.sleep(60)
        except KeyboardInterrupt:
            search.stop()
            print(search.best is not None)"""
    done = subprocess.run([sys.executable, "-c", script], start_new_session=True, text=True,
                          capture_output=True, timeout=120)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_a_dead_engine_is_started_again(engine):
    engine.configure(ChallengeRule="double")
    search = engine.start_simulation(REPLY)
    os.kill(pid_of(engine), signal.SIGKILL)
    with pytest.raises(EngineError, match="jackdaw died of signal 9"):
        search.wait()
    os.chdir("..")
    assert engine.validate(OPENING, "8H.JK").phonies == ("JK",)


def test_the_process_ends_with_its_engine():
    closed, dropped = jackdaw.Engine(), jackdaw.Engine()
    pids = [pid_of(closed), pid_of(dropped)]
    search = closed.start_simulation(REPLY)
    closed.close()
    closed.close()
    del dropped
    assert not any(map(is_running, pids)) and list(search) == []
    with pytest.raises(EngineError, match="closed"):
        closed.is_word("cat")


@pytest.mark.parametrize("ending", ["", "os._exit(0)"])
def test_the_process_ends_with_python(ending):
    script = ("import jackdaw, os; engine = jackdaw.Engine();"
              "engine.start_simulation(jackdaw.Position(rack='EJKOR'));"
              f"print(engine._connection._process._child.pid, flush=True); {ending}")
    await_end(int(subprocess.check_output([sys.executable, "-c", script], timeout=120)))


def best_opening(rack):
    return Position(rack=rack).legal_moves(1)


def test_each_fork_gets_a_process_of_its_own():
    racks = ["EJKOR", "AEINRST", "QI"] * 10
    expected = list(map(best_opening, racks))
    pid = pid_of(OPENING.engine)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(best_opening, racks, chunksize=1) == expected
    assert_in_step(OPENING.engine)
    assert pid_of(OPENING.engine) == pid
