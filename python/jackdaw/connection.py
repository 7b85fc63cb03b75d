"""Keeps an engine in step: the handshake, its options, and one request at a time.

An engine remembers nothing but its options. So whenever a request is cut off, by Ctrl-C, a crash
or a silence, the process is killed, and the next request starts another with the same options.
"""

import os
import threading
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from jackdaw.errors import EngineError, RefusedError
from jackdaw.process import Process

OptionValue = str | int | float | bool | os.PathLike[str]
Line = list[str]  # its words


@dataclass(frozen=True)
class Identity:
    """What an engine says in its handshake."""

    name: str
    capabilities: frozenset[str]
    options: Mapping[str, str]  # the default of each


def read_identity(lines: list[Line]) -> Identity:
    name = ""
    capabilities: set[str] = set()
    options = {}
    for words in lines:
        if words[:2] == ["id", "name"]:
            name = " ".join(words[2:])
        elif words[0] == "capability":
            capabilities.update(words[1:])
        elif words[:2] == ["option", "name"]:
            option, _, rest = " ".join(words[2:]).partition(" type ")
            default = rest.partition(" default ")[2].partition(" var ")[0].partition(" min ")[0]
            options[option] = "" if default == "<empty>" else default
    return Identity(name, frozenset(capabilities), options)


def refusal_in(words: Line) -> RefusedError | None:
    """Also warns of what the engine ignored, except `top`, which we can apply ourselves."""
    if words[:3] == ["info", "string", "error"]:
        return RefusedError("".join(words[3:4]), " ".join(words[4:]))
    if words[:3] == ["info", "string", "ignored"] and words[3:] != ["top"]:
        warnings.warn(f"the engine ignored {' '.join(words[3:])}")
    return None


def write_option(name: str, value: OptionValue) -> str:
    text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    line = f"setoption name {name} value {text.lower() if isinstance(value, bool) else text}"
    if len(line.splitlines()) > 1:
        raise RefusedError("bad-option", f"the option {name!r} must fit on one line")
    return line


class Connection:
    def __init__(self, command: Sequence[str], handshake: str, timeout: float | None) -> None:
        self.lock = threading.RLock()  # held by whoever reads or claims
        self.end_search: Callable[[], None] | None = None  # of the one that is under way
        self._command = command
        self._folder = os.getcwd()
        self._handshake = handshake
        self._timeout = timeout
        self._settings: dict[str, str] = {}  # their lines, in order, since some reset others
        self._is_closed = False
        self._process = self._start()

    def deadline(self, seconds: float | None = 0) -> float | None:
        """For an answer that is due in so many seconds, or at no set time."""
        if seconds is None or self._timeout is None:
            return None
        return time.monotonic() + seconds + self._timeout

    def claim(self) -> Process:
        """A process that is in step. Whoever claims it marks it idle on reading its last line."""
        if self._is_closed:
            raise EngineError("the engine has been closed")
        if self.end_search:
            self.end_search()
            self.end_search = None
        if not (self._process.is_idle and self._process.is_usable):
            self._process.kill()
            self._process = self._start()
        self._process.is_idle = False
        return self._process

    def ask(self, *commands: str) -> list[Line]:
        """For any commands but `go`."""
        with self.lock:
            return self._converse(self.claim(), *commands)

    def configure(self, options: Mapping[str, OptionValue]) -> None:
        """If one is refused, none is kept."""
        settings = {name.lower(): write_option(name, value) for name, value in options.items()}
        # Many engines drop an unknown option in silence. Ours refuses it, and has undeclared ones.
        unknown = settings.keys() - map(str.lower, self.identity.options)
        if unknown and not self.identity.name.startswith("Jackdaw "):
            raise RefusedError("bad-option", f"the engine declares no option {min(unknown)!r}")
        with self.lock:
            process = self.claim()
            with process:
                self._converse(process, *settings.values())
                earlier = {name: line for name, line in self._settings.items()
                           if name not in settings}
                self._settings = earlier | settings

    def close(self) -> None:
        self._is_closed = True
        with self.lock:
            self._process.quit()

    def _start(self) -> Process:
        process = Process(self._command, self._folder)
        with process:
            self.identity = self._shake_hands(process)
            self._converse(process, *self._settings.values())
        return process

    def _shake_hands(self, process: Process) -> Identity:
        lines = []
        deadline = self.deadline()
        process.send(self._handshake)
        while (words := process.read_words(deadline))[0] != f"{self._handshake}ok":
            if refusal := refusal_in(words):
                raise EngineError(f"{process.name} refused {self._handshake}: {refusal}")
            lines.append(words)
        return read_identity(lines)

    def _converse(self, process: Process, *commands: str) -> list[Line]:
        lines = []
        deadline = self.deadline()
        with process:
            process.send("\n".join([*commands, "isready"]))
            while (words := process.read_words(deadline))[0] != "readyok":
                lines.append(words)
        process.is_idle = True
        for words in lines:
            if refusal := refusal_in(words):
                raise refusal
        return lines
