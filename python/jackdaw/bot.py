"""Makes an engine of one function from a position to a move.

It answers `siu` and not `ucgi`, so a referee turns its clock into a time for each move.
"""

import contextlib
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from jackdaw.engine import Engine
from jackdaw.errors import RefusedError
from jackdaw.limit import Limit
from jackdaw.notation import Move, move_text
from jackdaw.position import Position
from jackdaw.results import fields_of

Chooser = Callable[..., Move | str]
Setting = bool | int | float | str

GAME_OPTIONS = "Lexicon", "LetterDistribution", "Board", "DataPath", "ChallengeRule"
ANALYSIS_MODES = {"gen", "sim", "infer", "endgame", "peg"}
WIDEST_SPIN = 10**9


def run_bot(choose: Chooser, name: str | None = None) -> None:
    """Speaks the protocol on standard input and output, and calls `choose` for each move.

    `choose` takes a Position, whose `engine` has the game's word list and rules. If it has a
    parameter `limit`, that gets the move's Limit. Each other parameter whose default is a number,
    a bool or a string is an option. Whatever it prints goes to standard error.
    """
    with Engine() as engine:
        bot = Bot(choose, name or Path(sys.argv[0]).stem, engine, sys.stdout)
        with contextlib.redirect_stdout(sys.stderr):
            for line in sys.stdin.buffer:
                words = line.decode(errors="replace").split()
                if words[:1] == ["quit"]:
                    break
                if words:
                    bot.obey(words[0], words[1:])
        bot.release_move()


def read_position(words: list[str], engine: Engine) -> Position:
    rack = words.pop().removeprefix("rack.") if words and words[-1].startswith("rack.") else None
    end = words.index("moves") if "moves" in words else len(words)
    cgp = None if words[:end] == ["startpos"] else " ".join(words[1:end])
    return Position(cgp, moves=words[end + 1:], rack=rack, engine=engine)


def read_limit(words: list[str]) -> Limit:
    numbers = {key: int(text) for key, text in fields_of(words).items() if text.isdecimal()}
    return Limit(time=numbers["movetime"] / 1000 if "movetime" in numbers else None,
                 depth=numbers.get("depth"), iterations=numbers.get("iterations"))


def declare(name: str, default: Setting) -> str:
    if isinstance(default, bool):
        return f"option name {name} type check default {str(default).lower()}"
    if isinstance(default, int):
        return (f"option name {name} type spin default {default} "
                f"min {-WIDEST_SPIN} max {WIDEST_SPIN}")
    return f"option name {name} type string default {'<empty>' if default == '' else default}"


def read_setting(name: str, text: str, default: Setting) -> Setting:
    try:
        if isinstance(default, bool):
            return {"true": True, "false": False}[text.lower()]
        return type(default)(text)
    except (KeyError, ValueError):
        raise RefusedError("bad-option",
                           f"{name} takes a value such as {default}, not {text!r}") from None


def forced_answer(position: Position) -> str | None:
    """Challenges a phony, and passes when asked once more after the game's last play."""
    engine = position.engine
    try:
        engine.validate(position, "challenge")
    except RefusedError:
        return None
    if engine.play(position, Limit(time=0)).text == "challenge":
        return "challenge"
    try:
        position.legal_moves(top=1)
    except RefusedError:
        return "pass"
    return None


class Bot:
    def __init__(self, choose: Chooser, name: str, engine: Engine, output: TextIO) -> None:
        parameters = list(inspect.signature(choose).parameters.values())[1:]
        self._choose = choose
        self._takes_limit = any(parameter.name == "limit" for parameter in parameters)
        self._defaults: dict[str, Setting] = {
            parameter.name: parameter.default for parameter in parameters
            if isinstance(parameter.default, (int, float, str))}
        self._settings = dict(self._defaults)
        self._name = " ".join(name.split())
        self._engine = engine
        self._output = output
        self._game_options: dict[str, str] = {}  # they are checked together, so they wait
        self._position: Position | None = None
        self._held_move: str | None = None

    def obey(self, command: str, words: list[str]) -> None:
        if command != "isready":
            self.release_move()
        if command != "setoption" and self._game_options:
            self._report_refusal(self._pass_on_options)
        self._report_refusal(lambda: self._dispatch(command, words))

    def release_move(self) -> None:
        if self._held_move:
            self._say(f"bestmove {self._held_move}")
        self._held_move = None

    def _say(self, *lines: str) -> None:
        self._output.flush()
        self._output.buffer.write("".join(f"{line}\n" for line in lines).encode(errors="replace"))
        self._output.buffer.flush()

    def _complain(self, code: str, reason: str) -> None:
        self._say(f"info string error {code} {' '.join(reason.split())}")

    def _report_refusal(self, action: Callable[[], None]) -> None:
        try:
            action()
        except RefusedError as refusal:
            self._complain(refusal.code, refusal.reason)

    def _dispatch(self, command: str, words: list[str]) -> None:
        if command == "siu":
            self._shake_hands()
        elif command == "isready":
            self._say("readyok")
        elif command == "setoption":
            self._set_option(words)
        elif command == "siunewgame":
            self._position = None
        elif command == "position":
            self._position = None  # if this one is refused
            self._position = read_position(words, self._engine)
        elif command == "go":
            self._go(words)
        elif command not in ("stop", "debug"):
            raise RefusedError("unknown-command", f"{command!r} is not a command")

    def _shake_hands(self) -> None:
        options = {name: self._engine.identity.options[name] for name in GAME_OPTIONS}
        declared = [declare(*option) for option in (options | self._defaults).items()]
        self._say(f"id name {self._name}", "capability auto", *declared, "siuok")

    def _set_option(self, words: list[str]) -> None:
        typed, _, text = " ".join(words[1:]).partition(" value")
        text = "" if text == " <empty>" else text.strip()
        names = {name.lower(): name for name in [*GAME_OPTIONS, *self._defaults]}
        name = names.get(typed.lower())
        if not name:
            raise RefusedError("bad-option", f"there is no option named {typed!r}")
        if name in self._defaults:
            self._settings[name] = read_setting(name, text, self._defaults[name])
        else:
            self._game_options[name] = text

    def _pass_on_options(self) -> None:
        options, self._game_options = self._game_options, {}
        self._engine.configure(**options)

    def _go(self, words: list[str]) -> None:
        if not self._position:
            raise RefusedError("no-position", "no position is set")
        move = "none"
        try:
            move = self._think(self._position, words)
        except RefusedError as refusal:
            self._complain(refusal.code, refusal.reason)
        except Exception as error:  # it loses this game, and the match goes on
            traceback.print_exc()
            self._complain("bad-input", f"the bot raised {error!r}")
        self._held_move = move
        if "infinite" not in words:
            self.release_move()

    def _think(self, position: Position, words: list[str]) -> str:
        if ANALYSIS_MODES.intersection(words):
            raise RefusedError("unsupported-mode", "a bot only chooses moves")
        limit = {"limit": read_limit(words)} if self._takes_limit else {}
        return move_text(forced_answer(position)
                         or self._choose(position, **(self._settings | limit)))
