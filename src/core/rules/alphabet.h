// Tiles: how they are numbered, how many there are of each, and what they score.
#pragma once

#include "base/bits.h"

// A letter is 1 to 63. Zero is a blank on a rack, and an empty square on the board. A played
// blank is the letter that it stands for, plus AS_BLANK.
typedef uint8_t Tile;

// Bit n stands for letter n. Bit 0 is never a letter.
typedef uint64_t LetterSet;

enum {
    BLANK = 0,
    EMPTY = 0,
    AS_BLANK = 64,
    MAX_KINDS = 64,  // the blank and 63 letters
    MAX_TILES = 400, // in a whole set
    LABEL_SIZE = 16,
    NAME_SIZE = 128,
};

#define ALL_LETTERS (~(LetterSet)1)

typedef struct {
    char name[NAME_SIZE];
    int kinds; // the blank included
    int total;
    int counts[MAX_KINDS];
    int16_t points[2 * MAX_KINDS];          // by Tile, played blanks included
    char labels[2 * MAX_KINDS][LABEL_SIZE]; // likewise; UTF-8, without brackets
    LetterSet vowels;
    int16_t by_initial[UINT8_MAX + 1]; // see alphabet_lone_tile()
} Alphabet;

static inline Tile tile_letter(Tile tile) {
    return tile & (AS_BLANK - 1);
}

// The tile as it stood on the rack.
static inline Tile tile_on_rack(Tile tile) {
    return tile & AS_BLANK ? BLANK : tile;
}

static inline LetterSet alphabet_letters(const Alphabet *alphabet) {
    return (~(LetterSet)0 >> (MAX_KINDS - alphabet->kinds)) & ALL_LETTERS;
}

// The tile whose label is just this byte, if no other label starts with it. Otherwise negative.
static inline int alphabet_lone_tile(const Alphabet *alphabet, char byte) {
    return alphabet->by_initial[(uint8_t)byte] - 1;
}

// Appends the next kind of tile. The blank must come first.
void alphabet_add(Alphabet *alphabet, const char *label, const char *blank_label, int count,
                  int points, bool vowel);

// Equal for alphabets with the same letters in the same order, which can share a lexicon.
uint64_t alphabet_spelling_hash(const Alphabet *alphabet);

// Equal if counts and points are the same too, so that they can share leave values.
uint64_t alphabet_hash(const Alphabet *alphabet);
