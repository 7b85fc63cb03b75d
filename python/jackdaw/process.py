"""An engine's process, which is spoken to in lines.

Every line goes to the logger "jackdaw" at the level DEBUG, as does its standard error.
"""

import contextlib
import logging
import os
import select
import signal
import subprocess
import time
import weakref
from collections import deque
from collections.abc import Sequence
from typing import NoReturn

from jackdaw.errors import EngineError

LOG = logging.getLogger("jackdaw")

READ_SIZE = 1 << 16
LONGEST_LINE = 1 << 20
LAST_WORDS_SIZE = 2000
QUIT_GRACE = 0.5  # seconds


def _kill(child: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() != owner:  # a fork inherits the object, but the engine is not its own
        return
    with child, contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)


class Process:
    """As a context, it is killed by any exception, after which a line may have been half read."""

    def __init__(self, command: Sequence[str], folder: str) -> None:
        self.name = os.path.basename(command[0])
        self.is_idle = False  # it owes no answer, and has no line unread
        try:
            # In a session of its own it is spared Ctrl-C, and can be killed with its children.
            self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                           stderr=subprocess.PIPE, bufsize=0, cwd=folder,
                                           start_new_session=True)
        except OSError as error:
            raise EngineError(f"{self.name} could not be started: {error}") from None
        self._owner = os.getpid()
        self._killer = weakref.finalize(self, _kill, self._child, self._owner)
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self._input = self._child.stdin
        self._output = self._child.stdout.fileno()
        self._open = {self._output, self._child.stderr.fileno()}
        self._poll = select.poll()
        for pipe in self._open:
            self._poll.register(pipe, select.POLLIN)
        self._unread: deque[str] = deque()  # each is one or more whole lines
        self._line_start = b""
        self._last_words = b""

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error:
            self.kill()

    @property
    def is_usable(self) -> bool:
        return self._killer.alive and self._owner == os.getpid()

    def kill(self) -> None:
        self._killer()

    def quit(self) -> None:
        if self.is_usable:
            self.send("stop\nquit")
            self._input.close()
            self._await_end()

    def send(self, lines: str) -> None:
        LOG.debug("%s > %s", self.name, lines)
        unsent = f"{lines}\n".encode(errors="surrogateescape")
        try:
            while unsent:
                unsent = unsent[self._input.write(unsent):]
        except BrokenPipeError:
            pass  # reading will tell why

    def read_words(self, deadline: float | None) -> list[str]:
        """The next line that is not empty. The deadline is by time.monotonic()."""
        while True:
            text = self.read_text(deadline)
            if "\n" in text:
                self.put_back(text.split("\n"))
            elif words := text.split():
                return words

    def read_text(self, deadline: float | None) -> str:
        """The next line, and perhaps others that came with it. The last has no line feed."""
        while not self._unread:
            if self._output not in self._open:
                self._report_death()
            if not self._receive(deadline):
                raise EngineError(f"{self.name} gave no answer in time")
        return self._unread.popleft()

    def put_back(self, texts: list[str]) -> None:
        self._unread.extendleft(reversed(texts))

    def _receive(self, deadline: float | None) -> bool:
        """False at the deadline. What had come by then counts, however long we were held up."""
        patience = None if deadline is None else max(0, 1000 * (deadline - time.monotonic()))
        ready = self._poll.poll(patience)
        for pipe, _ in ready:
            received = os.read(pipe, READ_SIZE)
            if not received:
                self._poll.unregister(pipe)
                self._open.remove(pipe)
            elif pipe == self._output:
                self._take_lines(received)
            else:
                LOG.debug("%s ! %s", self.name, received.decode(errors="replace").rstrip())
                self._last_words = (self._last_words + received)[-LAST_WORDS_SIZE:]
        return bool(ready)

    def _take_lines(self, received: bytes) -> None:
        whole, line_feed, self._line_start = (self._line_start + received).rpartition(b"\n")
        if len(self._line_start) > LONGEST_LINE:
            raise EngineError(f"{self.name} wrote a line of over {LONGEST_LINE >> 20} MB")
        if line_feed:
            text = whole.decode(errors="replace")
            LOG.debug("%s < %s", self.name, text)
            self._unread.append(text)

    def _await_end(self) -> None:
        deadline = time.monotonic() + QUIT_GRACE
        with contextlib.suppress(EngineError):
            while self._open and time.monotonic() < deadline:
                self._receive(deadline)
        self.kill()

    def _report_death(self) -> NoReturn:
        self._await_end()
        status = self._child.returncode
        ending = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
        last_words = self._last_words.decode(errors="replace").strip()
        raise EngineError(f"{self.name} {ending}{': ' if last_words else ''}{last_words}")
