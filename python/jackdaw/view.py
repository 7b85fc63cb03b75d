"""What a player can see of a position, as the engine's `show` tells it."""

import re
from dataclasses import dataclass

from jackdaw.connection import Line
from jackdaw.drawing import draw_svg

TILE = re.compile(r"\[[^]]*]|.")


@dataclass(frozen=True)
class View:
    """Of each pair, the mover's comes first. In a notebook it shows as a picture."""

    # By row and column, each from 0: a tile, or the mark of an empty square. That is . if it is
    # plain, ' " ^ for a letter times 2, 3 or 4, - = ~ for a word, and # if it is blocked.
    squares: tuple[tuple[str, ...], ...]
    racks: tuple[str, str]  # as far as they are known
    scores: tuple[int, int]
    bag: int
    unseen: str  # the bag and the other rack
    cgp: str

    def __str__(self) -> str:
        names = [chr(ord("A") + column) for column in range(len(self.squares))]
        rows = [f"{number:2} {' '.join(row)}" for number, row in enumerate(self.squares, 1)]
        return "\n".join([f"   {' '.join(names)}", *rows,
                          f"rack {self.racks[0] or 'unknown'}, {self._standing}"])

    def __repr__(self) -> str:
        return f"<View {self.cgp}>"

    def _repr_svg_(self) -> str:
        return draw_svg(self.squares, TILE.findall(self.racks[0]), self._standing)

    @property
    def _standing(self) -> str:
        return f"score {self.scores[0]} to {self.scores[1]}, {self.bag} in the bag"


def read_view(lines: list[Line]) -> View:
    texts = [words[2:] for words in lines if words[:2] == ["info", "string"] and words[2:]]
    named = {words[0]: words[1:] for words in texts}
    bag, _, unseen = named["bag"]
    rack, other_rack = named["cgp"][1].split("/")
    score, other_score = named["cgp"][2].split("/")
    return View(tuple(tuple(words[1:]) for words in texts if words[0].isdigit()),
                (rack, other_rack), (int(score), int(other_score)), int(bag), unseen.strip("-"),
                " ".join(named["cgp"]))
