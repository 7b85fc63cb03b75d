// Names of data that mean something before any file is read.
#pragma once

#define DEFAULT_LEXICON "open-english"
#define DEFAULT_TILES "english"
#define DEFAULT_BOARD "standard15"
#define UNTRAINED "none" // leaves that are all worth nothing, and rough win chances
#define ROUGH "rough"    // leaves estimated without training

// The tiles of a well-known word list, such as "french" for FRA24. NULL for any other name.
const char *known_lexicon_tiles(const char *lexicon);

// The same, with DEFAULT_TILES for any other name.
const char *known_tiles_of(const char *lexicon);

// Our name for a board that CGP and GCG files call something else. Other names are kept.
const char *known_board_name(const char *board);
