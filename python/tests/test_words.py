from pathlib import Path

import pytest

import jackdaw


@pytest.mark.parametrize("search, text, expected", [
    (jackdaw.anagrams, "t?c", ["ACT", "CAT"]), (jackdaw.subanagrams, "TAC", ["ACT", "CAT", "AT"]),
    (jackdaw.words_matching, "*AT", ["AT", "CAT", "SCAT"]), (jackdaw.anagrams, "zzz", [])])
def test_words_are_found(search, text, expected):
    Path("few.txt").write_text("ACT\nAT\nCAT\nCATS\nSCAT\n")
    assert sorted(map(str, search(text, lexicon="few.txt"))) == sorted(expected)


def test_a_word_has_its_hooks():
    assert jackdaw.anagrams("dawjack") == [jackdaw.Word("JACKDAW", (), ("S",))]


def test_a_letter_that_is_no_tile_is_refused():
    with pytest.raises(jackdaw.RefusedError, match="-"):
        jackdaw.anagrams("--help")
