"""One `go`, up to its `bestmove`."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from jackdaw.connection import Connection, Line, refusal_in
from jackdaw.errors import EngineError, RefusedError
from jackdaw.notation import Move
from jackdaw.process import Process

Result = TypeVar("Result")


class Request(NamedTuple):
    mode: str  # the second word of the lines that hold its results
    top: int | None
    seconds: float | None  # the most that it should take


class Search(Generic[Result]):
    """A search that is under way. Iterating gives its list of results each time that it changes.

    A loop that is slower than the engine gets the newest list, and misses those between. Leaving
    a `with` block stops the search, and so does asking its engine anything else.
    """

    def __init__(self, connection: Connection, process: Process, request: Request,
                 read: Callable[[Line], Result]) -> None:
        self.results: list[Result] = []  # the last whole list, best first, even after Ctrl-C
        self.best: Move | None = None  # the engine's choice, once it has ended
        self._connection = connection
        self._process = process  # it has been sent the `go`
        self._request = request
        self._read = read
        self._incoming: list[Result] = []
        self._unranked: set[str] = set()  # the moves among those that came with no rank
        self._has_news = False
        self._is_over = False
        self._awaits_ready = False
        self._refusal: RefusedError | None = None
        self._seconds = request.seconds
        connection.end_search = self._end

    def __enter__(self) -> "Search[Result]":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error:
            self._end()
        else:
            self.stop()

    def __iter__(self) -> Iterator[list[Result]]:
        while self._await_news():
            yield self.results
        self._raise_refusal()

    def wait(self) -> list[Result]:
        """Waits for the search to end, and returns its last list."""
        self._read_to_end()
        self._raise_refusal()
        return self.results

    def stop(self) -> list[Result]:
        """Ends the search now, and returns its last list. Any thread may call this."""
        self._end()
        return self.wait()

    @property
    def _is_running(self) -> bool:
        return not self._is_over and self._process.is_usable

    def _end(self) -> None:
        if self._is_running:
            self._seconds = 0
            self._process.send("stop")
            self._read_to_end()

    def _raise_refusal(self) -> None:
        if self._refusal:
            raise self._refusal

    def _read_to_end(self) -> None:
        with self._connection.lock:
            if self._is_running:
                deadline = self._connection.deadline(self._seconds)
                with self._process:
                    while not self._is_over:
                        self._read_line(deadline)
                    self._release()

    def _await_news(self) -> bool:
        with self._connection.lock:
            if not self._is_running:
                return False
            deadline = self._connection.deadline(self._seconds)
            with self._process:
                while not (self._has_news or self._is_over):
                    self._read_line(deadline)
                # No line ends a list, but `readyok` comes at once and never in the middle of one.
                self._awaits_ready = True
                self._process.send("isready")
                while self._awaits_ready:
                    self._read_line(deadline)
                has_news = self._has_news and not self._refusal
                self._publish()
                if self._is_over:
                    self._release()
            return has_news

    def _release(self) -> None:
        self._publish()
        self._connection.end_search = None
        self._process.is_idle = True

    def _publish(self) -> None:
        self.results = self._incoming[:self._request.top]
        self._has_news = False

    def _read_line(self, deadline: float | None) -> None:
        words = self._process.read_words(deadline)
        if words[0] == "info" and len(words) > 1 and words[1] == self._request.mode:
            self._take_result(words)
        elif words[0] == "bestmove":
            self.best = None if words[1:2] in ([], ["none"]) else Move(words[1])
            self._is_over = True
        elif words[0] == "readyok":
            self._awaits_ready = False
        elif refusal := refusal_in(words):
            self._take_refusal(refusal)

    def _take_result(self, words: Line) -> None:
        try:
            result = self._read(words)
            rank = words[words.index("rank") + 1] if "rank" in words else None
        except (LookupError, ValueError):
            line = " ".join(words)
            raise EngineError(f"{self._process.name} wrote an unreadable line: {line}") from None
        if rank == "1" or not rank and self._starts_unranked_list(str(result)):
            self._publish()
            self._incoming = []
        self._incoming.append(result)
        self._has_news = True

    def _starts_unranked_list(self, move: str) -> bool:
        """Plain SIU has no ranks, and gives one line for an endgame."""
        starts = move in self._unranked or self._request.mode == "endgame"
        if starts:
            self._unranked.clear()
        self._unranked.add(move)
        return starts

    def _take_refusal(self, refusal: RefusedError) -> None:
        self._refusal = self._refusal or refusal
        if refusal.code in ("no-position", "unknown-command"):  # no `bestmove` follows these
            self._is_over = True
        else:  # an engine that refused the position may go on to search its last one
            self._process.send("stop")
