"""Searching a word list, by `jackdaw words`. `?` is any letter.

With no `lexicon` these use the user's default list, as the command does.
"""

from dataclasses import dataclass

from jackdaw.program import NameOrFile, run_for_json, write_flags


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]

    def __str__(self) -> str:
        return self.text


def anagrams(letters: str, *, lexicon: NameOrFile | None = None) -> list[Word]:
    """The words that use all of the letters."""
    return _find("anagram", letters, lexicon)


def subanagrams(letters: str, *, lexicon: NameOrFile | None = None) -> list[Word]:
    """The words that use some of the letters, the longest first."""
    return _find("build", letters, lexicon)


def words_matching(pattern: str, *, lexicon: NameOrFile | None = None) -> list[Word]:
    """`*` is any run of letters."""
    return _find("pattern", pattern, lexicon)


def _find(search: str, text: str, lexicon: NameOrFile | None) -> list[Word]:
    answer = run_for_json(["words", search, *write_flags(lexicon=lexicon)], [text])
    return [Word(word["word"], tuple(word["front_hooks"]), tuple(word["back_hooks"]))
            for word in answer["words"]]
