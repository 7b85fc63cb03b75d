"""A position, as the protocol gives one: a start, the moves since, and the mover's rack."""

import functools
from dataclasses import dataclass, field

from jackdaw.engine import Engine
from jackdaw.errors import RefusedError
from jackdaw.notation import Move, Moves, move_texts, one_word
from jackdaw.results import RatedMove
from jackdaw.view import View


@functools.cache
def _shared_engine() -> Engine:
    return Engine()


@dataclass(frozen=True, init=False)
class Position:
    """It starts from the `cgp`, or else an empty board. In a notebook it shows as a picture.

    It is only text until an engine reads it, which is when any mistake in it is found.
    """

    cgp: str | None
    moves: tuple[str, ...]
    rack: str | None  # None leaves it to the CGP
    _engine: Engine | None = field(compare=False, repr=False)

    def __init__(self, cgp: str | None = None, *, moves: Moves = (), rack: str | None = None,
                 engine: Engine | None = None) -> None:
        if cgp is not None and "/" not in cgp:
            raise RefusedError("bad-position", f"a CGP has rows with / between, unlike {cgp!r}")
        self.__dict__.update(cgp=cgp and " ".join(cgp.split()), moves=move_texts(moves),
                             rack=one_word(rack, "a rack") if rack else None, _engine=engine)

    @property
    def engine(self) -> Engine:
        """It answers view() and legal_moves(): the one given, or else a shared one."""
        return self._engine or _shared_engine()

    def after(self, move: Move | str, rack: str | None = None) -> "Position":
        """The next position, in which `rack` is that of the player then on turn."""
        return Position(self.cgp, moves=[*self.moves, move], rack=rack, engine=self._engine)

    def with_rack(self, rack: str) -> "Position":
        return Position(self.cgp, moves=self.moves, rack=rack, engine=self._engine)

    def legal_moves(self, top: int | None = None) -> list[RatedMove]:
        """By equity, with the exchanges and the pass."""
        return self.engine.moves(self, top=top)

    def view(self) -> View:
        """The board, the scores and the unseen tiles."""
        return self.engine.view(self)

    def command(self) -> str:
        """The line that sets it in an engine."""
        start = f"cgp {self.cgp}" if self.cgp else "startpos"
        moves = f" moves {' '.join(self.moves)}" if self.moves else ""
        rack = f" rack.{self.rack}" if self.rack else ""
        return f"position {start}{moves}{rack}"

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()
