"""When a search ends."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Limit:
    """The first limit that is reached ends the search. Times are in seconds.

    With none, the engine's options decide, and the result is the same every time.
    """

    time: float | None = None
    depth: int | None = None  # plies
    iterations: int | None = None  # for each candidate
    confidence: Literal[95, 98, 99] | None = None  # in a simulation's leader, in percent
    clock: float | None = None  # what the mover has left for the game
    increment: float | None = None
    first_win: bool = False  # any winning line will do

    def words(self) -> list[str]:
        """As `go` takes them. It gets the clock for both seats, and reads only the mover's."""
        times = {"movetime": self.time, "1time": self.clock, "2time": self.clock,
                 "1inc": self.increment, "2inc": self.increment}
        counts = {"depth": self.depth, "iterations": self.iterations,
                  "stopcondition": self.confidence}
        return [
            *(f"{name} {round(1000 * time)}" for name, time in times.items() if time is not None),
            *(f"{name} {count:d}" for name, count in counts.items() if count is not None),
            *(["firstwin"] if self.first_win else []),
        ]
