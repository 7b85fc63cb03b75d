"""What the engine answers, and how each is read from its line.

Chances are fractions. An estimate that another engine leaves out is NaN.
"""

from dataclasses import dataclass

from jackdaw.notation import Move

Fields = dict[str, str]


def fields_of(words: list[str]) -> Fields:
    """Gives each word the one after it, so that an unknown key of any shape does no harm."""
    return dict(zip(words, words[1:]))


def _estimate(fields: Fields, key: str) -> float:
    return float(fields.get(key, "nan"))


def _chance(fields: Fields, key: str) -> float:
    return round(_estimate(fields, key) / 100, 10)


def _items(text: str, separator: str) -> tuple[str, ...]:
    return tuple(text.split(separator)) if text.strip("-") else ()


@dataclass(frozen=True, slots=True)
class RatedMove(Move):
    """A move by its static value."""

    score: int
    equity: float  # in points: the score, and what the leave is worth
    leave: str


def read_rated_move(words: list[str]) -> RatedMove:
    fields = fields_of(words)
    return RatedMove(fields["move"], int(fields["score"]), _estimate(fields, "eq"),
                     fields.get("leave", "").strip("-"))


@dataclass(frozen=True, slots=True)
class SimulatedMove(Move):
    """Each error is the standard error of the estimate before it."""

    win_chance: float
    win_chance_error: float
    equity: float
    equity_error: float
    iterations: int


def read_simulated_move(words: list[str]) -> SimulatedMove:
    fields = fields_of(words)
    return SimulatedMove(fields["move"], _chance(fields, "wp"), _chance(fields, "wpse"),
                         _estimate(fields, "eq"), _estimate(fields, "eqse"),
                         int(fields.get("iters", 0)))


@dataclass(frozen=True, slots=True)
class EndgameMove(Move):
    spread: int  # what the mover gains from here on
    is_proven: bool
    depth: int
    line: tuple[str, ...]  # the best play by both sides, from this move on


def read_endgame_move(words: list[str]) -> EndgameMove:
    fields = fields_of(words)
    return EndgameMove(fields["pv"], int(fields["spread"]), fields.get("exact") == "1",
                       int(fields.get("depth", 0)), tuple(words[words.index("pv") + 1:]))


@dataclass(frozen=True, slots=True)
class PreendgameMove(Move):
    win_chance: float
    is_proven: bool  # the win chance; the spread may still be an estimate
    win_chance_bounds: tuple[float, float]  # proven
    spread: float
    wins: tuple[str, ...]  # the bags that are proven to win, each in the order drawn
    ties: tuple[str, ...]
    losses: tuple[str, ...]


def read_preendgame_move(words: list[str]) -> PreendgameMove:
    bags = {word[0]: _items(word[2:], "|") for word in words if word[1:2] == ":"}
    fields = {"wpmin": "0", "wpmax": "100", **fields_of(words)}
    return PreendgameMove(fields["move"], _chance(fields, "wp"), fields.get("exact") == "1",
                          (_chance(fields, "wpmin"), _chance(fields, "wpmax")),
                          _estimate(fields, "spread"),
                          bags.get("w", ()), bags.get("d", ()), bags.get("l", ()))


@dataclass(frozen=True, slots=True)
class InferredLeave:
    """What the other player may have kept."""

    leave: str
    chance: float

    def __str__(self) -> str:
        return self.leave


def read_inferred_leave(words: list[str]) -> InferredLeave:
    fields = fields_of(words)
    return InferredLeave(fields["leave"].strip("-"), float(fields["prob"]))


@dataclass(frozen=True, slots=True)
class LegalMove(Move):
    score: int
    words: tuple[str, ...]  # the main word, then the cross-words
    phonies: tuple[str, ...]  # those that the word list lacks


def read_legal_move(words: list[str]) -> LegalMove:
    fields = fields_of(words)
    return LegalMove(fields["move"], int(fields["score"]), _items(fields["words"], ","),
                     _items(fields["phonies"], ","))


@dataclass(frozen=True, slots=True)
class LexisWord:
    word: str
    score: int
    order: tuple[int, ...]  # of the tiles to click, from 0

    def __str__(self) -> str:
        return self.word


def read_lexis_word(words: list[str]) -> LexisWord:
    fields = fields_of(words)
    return LexisWord(fields["word"], int(fields["score"]),
                     tuple(map(int, fields["order"].split(","))))
