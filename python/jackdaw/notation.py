"""Moves and other words as the protocol writes them. Only the engine knows what is legal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from jackdaw.errors import RefusedError

PLAY = re.compile(r"(?P<square>\d+[A-Za-z]|[A-Za-z]\d+)\.(?P<word>[^.]+)")


@dataclass(frozen=True, slots=True)
class Move:
    """A move such as 8D.WORD (across), D8.WORD (down), ex.ABC or pass."""

    text: str

    def __str__(self) -> str:
        return self.text

    @property
    def square(self) -> str:
        """Where a play starts, such as 8D. Empty for any other move."""
        play = PLAY.match(self.text)
        return play["square"] if play else ""

    @property
    def word(self) -> str:
        """A play's main word, with blanks in lower case. Empty for any other move."""
        play = PLAY.match(self.text)
        return play["word"] if play else ""

    @property
    def is_exchange(self) -> bool:
        return self.text.startswith("ex.")


Moves = str | Iterable[Move | str]


def one_word(text: str, what: str) -> str:
    """White space would turn the rest of the text into other words, or another command."""
    if text.split() != [text]:
        raise RefusedError("bad-input", f"{what} must be one word, not {text!r}")
    return text


def move_text(move: Move | str) -> str:
    """Refuses a word that the engine might take for a keyword."""
    text = str(move)
    if text.split() != [text] or "." not in text and text.lower() not in ("pass", "challenge"):
        raise RefusedError("bad-move", f"a move is written like 8D.WORD or ex.ABC, not {text!r}")
    return text


def move_texts(moves: Moves) -> tuple[str, ...]:
    return tuple(map(move_text, moves.split() if isinstance(moves, str) else moves))
