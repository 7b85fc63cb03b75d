"""An engine, and all that can be asked of it."""

import contextlib
import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from jackdaw import results
from jackdaw.connection import Connection, Identity, Line, OptionValue
from jackdaw.errors import EngineError, RefusedError
from jackdaw.limit import Limit
from jackdaw.listing import read_listing
from jackdaw.notation import Move, Moves, move_text, move_texts, one_word
from jackdaw.program import NameOrFile, program_path, write_flags
from jackdaw.results import (EndgameMove, InferredLeave, LegalMove, LexisWord, PreendgameMove,
                             RatedMove, SimulatedMove)
from jackdaw.search import Request, Result, Search
from jackdaw.view import View, read_view

if TYPE_CHECKING:
    from jackdaw.position import Position

WORDS_PER_LINE = 500  # keeps well within the protocol's longest line


def _after(keyword: str, lines: list[Line]) -> Line:
    """The rest of the line that starts with it."""
    return {words[0]: words[1:] for words in lines}[keyword]


class Engine:
    """Starts Jackdaw or, given a `command`, any other engine that speaks the protocol.

    `player`, the four names or files of data and `threads` are Jackdaw's flags. `timeout` is how
    many seconds an answer may be overdue; a search with no time limit never is.

    In every method `top` is how many results to list, and `moves` are the only ones to consider.
    Threads that share an engine take turns, except that any call stops what a start_ method began.
    """

    def __init__(self, player: str | None = None, *,
                 lexicon: NameOrFile | None = None, tiles: NameOrFile | None = None,
                 board: NameOrFile | None = None, leaves: NameOrFile | None = None,
                 threads: int | None = None, options: Mapping[str, OptionValue] | None = None,
                 command: str | Sequence[NameOrFile] | None = None,
                 handshake: Literal["siu", "ucgi"] = "siu", timeout: float | None = 60) -> None:
        flags = write_flags(player=player, lexicon=lexicon, tiles=tiles, board=board,
                            leaves=leaves, threads=threads)
        if command is None:
            command = [program_path(), *flags]
        elif flags:
            raise RefusedError("bad-input", f"{flags[0]} is Jackdaw's: give a command options=")
        command = shlex.split(command) if isinstance(command, str) else command
        words = [os.fspath(word) for word in command]
        if not words:
            raise RefusedError("bad-input", "the command is empty")
        self._connection = Connection(words, handshake, timeout)
        if options:
            self.configure(**options)

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process. One that is left open ends when it is collected, or with Python."""
        self._connection.close()

    @property
    def identity(self) -> Identity:
        return self._connection.identity

    def configure(self, **options: OptionValue) -> None:
        """Sets the protocol's options, in this order. If one is refused, none is kept."""
        self._connection.configure(options)

    def play(self, position: "Position", limit: Limit | None = None, *, moves: Moves = ()) -> Move:
        """The move that the engine's player chooses."""
        with self._connection.lock:
            search = self._go(position, "auto", results.read_rated_move, limit, None, moves)
            search.wait()
        if not search.best:
            raise EngineError("the engine gave no move")
        return search.best

    def moves(self, position: "Position", *, top: int | None = None) -> list[RatedMove]:
        """The legal moves by equity: all of them, without `top`."""
        count = "all" if top is None else f"{top:d}"
        commands = f"{position.command()}\ngo gen top {count}"
        with self._connection.lock:
            with self._connection.claim() as process:
                process.send(commands)
                if (moves := read_listing(process)) is not None:
                    process.is_idle = True
                    return moves[:top]
                search = Search(self._connection, process, Request("gen", top, None),
                                results.read_rated_move)
            return search.wait()

    def simulate(self, position: "Position", limit: Limit | None = None, *, top: int | None = None,
                 moves: Moves = (), inference: bool = False) -> list[SimulatedMove]:
        """Plays the candidates out. `inference` draws the other rack by its last move."""
        with self._connection.lock:
            return self.start_simulation(position, limit or Limit(), top=top, moves=moves,
                                         inference=inference).wait()

    def start_simulation(self, position: "Position", limit: Limit | None = None, *,
                         top: int | None = None, moves: Moves = (),
                         inference: bool = False) -> Search[SimulatedMove]:
        """As simulate(), but with no `limit` it runs until it is stopped."""
        extras = ["infinite"] * (limit is None) + ["useinference"] * inference
        return self._go(position, "sim", results.read_simulated_move, limit, top, moves, extras)

    def solve_endgame(self, position: "Position", limit: Limit | None = None, *,
                      top: int | None = None, moves: Moves = ()) -> list[EndgameMove]:
        """For an empty bag. With no limit it runs until the result is proven."""
        with self._connection.lock:
            return self.start_endgame(position, limit, top=top, moves=moves).wait()

    def start_endgame(self, position: "Position", limit: Limit | None = None, *,
                      top: int | None = None, moves: Moves = ()) -> Search[EndgameMove]:
        return self._go(position, "endgame", results.read_endgame_move, limit, top, moves)

    def solve_preendgame(self, position: "Position", limit: Limit | None = None, *,
                         top: int | None = None, moves: Moves = ()) -> list[PreendgameMove]:
        """For 1 to 7 tiles in the bag."""
        with self._connection.lock:
            return self.start_preendgame(position, limit, top=top, moves=moves).wait()

    def start_preendgame(self, position: "Position", limit: Limit | None = None, *,
                         top: int | None = None, moves: Moves = ()) -> Search[PreendgameMove]:
        return self._go(position, "peg", results.read_preendgame_move, limit, top, moves)

    def infer(self, position: "Position", limit: Limit | None = None, *,
              top: int | None = None) -> list[InferredLeave]:
        """What the other player may have kept from the last move, likeliest first."""
        with self._connection.lock:
            return self._go(position, "infer", results.read_inferred_leave, limit, top, ()).wait()

    def validate(self, position: "Position", move: Move | str) -> LegalMove:
        """Scores a move, or raises RefusedError with the reason that it is illegal."""
        with self._ask(position.command(), f"validate {move_text(move)}") as lines:
            answer = _after("validity", lines)
            if answer[0] == "legal":
                return results.read_legal_move(answer)
        raise RefusedError("bad-move", " ".join(answer[1:]))

    def view(self, position: "Position") -> View:
        with self._ask(position.command(), "show") as lines:
            return read_view(lines)

    def is_word(self, word: str) -> bool:
        return not self.phonies([word])

    def phonies(self, words: str | Sequence[str]) -> list[str]:
        """Those of the words that the word list lacks, as the engine spells them."""
        words = words.split() if isinstance(words, str) else words
        found = []
        for start in range(0, len(words), WORDS_PER_LINE):
            some = [one_word(word, "a word") for word in words[start:start + WORDS_PER_LINE]]
            with self._ask(" ".join(["judge", *some])) as lines:
                found += _after("judgement", lines)[1:]
        return found

    def lexis(self, letters: str, squares: str = "", *, top: int = 1,
              bonus: bool = True) -> list[LexisWord]:
        """The best words of a round of Lexis. `bonus` is the point a letter for speed."""
        command = ["lexis", one_word(letters, "the letters"), one_word(squares or "1", "squares"),
                   f"top {top:d}", "" if bonus else "nobonus"]
        with self._ask(" ".join(command)) as lines:
            if _after("bestword", lines) == ["none"]:
                return []
            return [results.read_lexis_word(words)
                    for words in lines if words[:2] == ["info", "lexis"]]

    def _go(self, position: "Position", mode: str, read: Callable[[Line], Result],
            limit: Limit | None, top: int | None, moves: Moves,
            extras: Sequence[str] = ()) -> Search[Result]:
        words = ["go"] if mode == "auto" else ["go", mode]
        words += limit.words() if limit else []
        words += [] if top is None else [f"top {top:d}"]
        words += extras
        only = move_texts(moves)
        words += ["searchmoves", *only] if only else []
        commands = f"{position.command()}\n{' '.join(words)}"
        request = Request(mode, top, limit.time if limit else None)
        with self._connection.lock, self._connection.claim() as process:
            process.send(commands)
            return Search(self._connection, process, request, read)

    @contextlib.contextmanager
    def _ask(self, *commands: str) -> Iterator[list[Line]]:
        """Gives the answer to a block that reads it, and fails if that finds it incomplete."""
        lines = self._connection.ask(*commands)
        try:
            yield lines
        except (LookupError, ValueError):
            name = commands[-1].split()[0]
            raise EngineError(f"the engine gave no readable answer to {name}") from None
