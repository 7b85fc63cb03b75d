// A compiled word list. It is one block of bytes with no pointers in it, so it can be mapped
// from a file, and it never changes, so threads share it.
#pragma once

#include "lexicon/anagrams.h"
#include "lexicon/completions.h"
#include "lexicon/graph.h"
#include "rules/play.h"

enum { FILTERED_BLANKS = 1 }; // tiles with more blanks than this have no filter

enum { COMPLETION_TABLE = FILTERED_BLANKS + 1, HEAD_TABLE, TAIL_TABLE, TABLES_PER_LENGTH };

// The start of the block. The tables of each length follow, then the graph. Each starts a
// cache line.
typedef struct {
    uint64_t words_hash; // of the set of words, whatever file they came from
    uint32_t word_count;
    uint32_t graph_size;
    Node dawg;
    Node gaddag;
    uint32_t table_lengths[MAX_SIZE + 1][TABLES_PER_LENGTH]; // in 64-bit entries
    uint32_t bucket_counts[MAX_SIZE + 1];
} LexiconHeader;

static inline size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

typedef struct {
    char name[NAME_SIZE];
    uint64_t words_hash;
    int word_count;
    Graph graph;
    size_t graph_size;
    Node dawg;
    Node gaddag;
    // Each word length has its own tables. Short words are asked for most, and so stay in cache.
    Filter filters[MAX_SIZE + 1][FILTERED_BLANKS + 1]; // then by blanks
    AnagramTable anagrams[MAX_SIZE + 1];
    CompletionTable completions[MAX_SIZE + 1]; // by the tiles that are to be completed
    AnagramKey keys[2 * MAX_KINDS];            // anagram_key_of() each Tile
} Lexicon;

// Points a Lexicon into a block, which must outlive it. False if the sizes do not add up.
bool lexicon_attach(Lexicon *lexicon, const void *block, size_t size);

// Played blanks count as their letters.
bool lexicon_has_word(const Lexicon *lexicon, const Tile *tiles, int length);

// A length that has no words gets a single bucket.
static inline bool lexicon_has_length(const Lexicon *lexicon, int length) {
    return lexicon->anagrams[length].bucket_count > 1;
}

// The words of a play that are not in the lexicon. Returns how many.
int lexicon_phonies(const Lexicon *lexicon, const Board *board, const Move *play,
                    Word phonies[MAX_WORDS_PER_PLAY]);

static inline bool move_is_phony(const Lexicon *lexicon, const Board *board, const Move *move) {
    Word phonies[MAX_WORDS_PER_PLAY];
    return move->kind == MOVE_PLAY && lexicon_phonies(lexicon, board, move, phonies) > 0;
}

// False only if no word is spelled by the letters in `key` and `blanks` more of any kind.
static inline bool lexicon_may_spell(const Lexicon *lexicon, AnagramKey key, int length,
                                     int blanks) {
    return blanks > FILTERED_BLANKS || filter_may_hold(&lexicon->filters[length][blanks], key);
}

static inline CodeSet lexicon_completions(const Lexicon *lexicon, AnagramKey key, int tiles) {
    return completions_in(*completion_entry(&lexicon->completions[tiles], key), key);
}

typedef void WordVisitor(void *context, const Tile *letters, int length);

// In the alphabet's order.
void lexicon_each_word(const Lexicon *lexicon, WordVisitor *visit, void *context);
void lexicon_each_word_up_to(const Lexicon *lexicon, int longest, WordVisitor *visit,
                             void *context);
