"""A quick way to read the answer to `go gen`, which may have thousands of lines.

It knows only our own spelling, and leaves any other answer whole for a Search to read.
"""

from typing import Any

from jackdaw.process import Process
from jackdaw.results import RatedMove

REMARKS = ("info string provenance ", "info time ")


class _Draft(RatedMove):
    """One that is not frozen yet, and so is much quicker to fill in."""

    __slots__ = ()
    __init__ = object.__init__  # type: ignore[assignment]
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__  # setting is quick only if both are the plain ones


def read_listing(process: Process) -> list[RatedMove] | None:
    """Reads up to `bestmove`. At anything unusual it puts back all that it read, and gives None."""
    moves: list[RatedMove] = []
    taken = []
    while True:
        taken.append(process.read_text(None))
        try:
            if _add_moves(taken[-1], moves):
                return moves
        except ValueError:
            process.put_back(taken)
            return None


def _add_moves(received: str, moves: list[RatedMove]) -> bool:
    """True if these lines end the answer."""
    if "\t" in received or "\r" in received:
        raise ValueError("other white space")
    lines = received.split("\n")
    is_over = lines[-1].startswith("bestmove ")
    last_rating = None
    for line in lines[:-1] if is_over else lines:
        rest = line.removeprefix("info gen move ")
        if rest == line:
            if line.startswith(REMARKS):
                continue
            raise ValueError("another kind of line")
        text, _, rest = rest.partition(" ")
        rating, _, rank = rest.rpartition(" ")
        if not text or not rank or rank == "1" and moves:
            raise ValueError("not the next move of this list")
        if rating != last_rating:  # in a long list, most moves tie with the one before
            last_rating = rating
            match rating.split():
                case ["score", points, "eq", worth, "leave", tiles, "rank"]:
                    score, equity, leave = int(points), float(worth), tiles.strip("-")
                case _:
                    raise ValueError("other keys")
        move: Any = _Draft()
        move.text = text
        move.score = score
        move.equity = equity
        move.leave = leave
        move.__class__ = RatedMove
        moves.append(move)
    return is_over
