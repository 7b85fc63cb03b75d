// Tiles as text: upper case for a letter, lower case for a played blank, ? for one on a rack, and
// brackets round a tile of several characters. Text must be valid UTF-8.
#pragma once

#include "rules/play.h"
#include "util/error.h"

// Reads one tile and moves past it. Without brackets, several characters are one tile only where
// they could not be several: Catalan NY is one, Spanish CH is two.
bool tile_read(const Alphabet *alphabet, const char **text, Tile *tile, GError **error);

// As tile_read(), for dictionary words, in which the longest label always wins.
bool letter_read(const Alphabet *alphabet, const char **text, Tile *letter);

// Reads a word in any case. Returns false if it has no tiles or more than MAX_SIZE.
bool word_parse(const Alphabet *alphabet, const char *text, Word *word);

// Reads a rack in any order and case.
bool rack_parse(const Alphabet *alphabet, const char *text, Rack *rack, GError **error);

void tiles_write(GString *out, const Alphabet *alphabet, const Tile *tiles, int count);

// Writes a word so that word_parse() gives it back: Spanish C and H in a row are [C]H.
void word_write(GString *out, const Alphabet *alphabet, const Tile *letters, int length);

static inline void rack_write(GString *out, const Alphabet *alphabet, const Rack *rack) {
    tiles_write(out, alphabet, rack->tiles, rack->count);
}
