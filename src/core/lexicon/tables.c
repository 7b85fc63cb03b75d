#include "lexicon/tables.h"

// A filter then says a false "maybe" about once in 300 without a blank and once in 60 with, a
// completion is false about once in 100, and the buckets are half full.
static const int bits_per_key[TAIL_TABLE] = {16, 10, [COMPLETION_TABLE] = 24, [HEAD_TABLE] = 128};

// Long words are most of a list and are seldom asked for, so their tables may err more often.
enum { SHORTEST_LONG = 9 };
static const int bits_per_long_key[TAIL_TABLE] = {16,
                                                  6, [COMPLETION_TABLE] = 8, [HEAD_TABLE] = 112};

// The tables are made in three passes over the DAWG, where repeats are gone: to count the keys, to
// count each bucket's words, and to enter them.
typedef struct {
    LexiconHeader header;
    uint64_t key_counts[MAX_SIZE + 1][TAIL_TABLE];
    uint32_t *buckets[MAX_SIZE + 1]; // how many words each has, and then where its next goes
    uint64_t *tables[MAX_SIZE + 1][TABLES_PER_LENGTH];
} TableMaker;

static LetterSet letters_in(const Tile *letters, int length) {
    LetterSet set = 0;
    for (int i = 0; i < length; i++)
        set |= bit(letters[i]);
    return set;
}

static void count_word(void *context, const Tile *letters, int length) {
    TableMaker *maker = context;
    maker->header.word_count++;
    maker->header.words_hash = hash_bytes(maker->header.words_hash, letters, (size_t)length);
    uint64_t distinct = (uint64_t)count_bits(letters_in(letters, length));
    maker->key_counts[length][0]++;
    maker->key_counts[length][1] += distinct;
    maker->key_counts[length][COMPLETION_TABLE]++;
    maker->key_counts[length - 1][COMPLETION_TABLE] += distinct;
    maker->key_counts[length][HEAD_TABLE]++;
}

static void size_tables(TableMaker *maker, int length) {
    uint32_t *lengths = maker->header.table_lengths[length];
    const uint64_t *counts = maker->key_counts[length];
    const int *bits = length < SHORTEST_LONG ? bits_per_key : bits_per_long_key;
    for (int table = 0; table < TAIL_TABLE; table++)
        lengths[table] = (uint32_t)(counts[table] * (uint64_t)bits[table] / 64 + 1);
    uint32_t buckets = lengths[HEAD_TABLE] / BUCKET_WORDS + 1 + (counts[HEAD_TABLE] > 0);
    maker->header.bucket_counts[length] = buckets;
    maker->buckets[length] = allocate(buckets, sizeof(uint32_t));
}

static uint32_t *bucket_for(TableMaker *maker, int length, AnagramKey key) {
    return &maker->buckets[length][key_bucket(key, maker->header.bucket_counts[length])];
}

static void count_in_bucket(void *context, const Tile *letters, int length) {
    ++*bucket_for(context, length, filed_word(letters, length).key);
}

// The words that a bucket has no room for push those of the next along.
static void place_buckets(TableMaker *maker, int length) {
    uint32_t end = 0;
    for (uint32_t bucket = 0; bucket < maker->header.bucket_counts[length]; bucket++) {
        uint32_t start = end > bucket * BUCKET_WORDS ? end : bucket * BUCKET_WORDS;
        end = start + maker->buckets[length][bucket];
        maker->buckets[length][bucket] = start;
    }
    uint32_t *lengths = maker->header.table_lengths[length];
    lengths[HEAD_TABLE] = (end / BUCKET_WORDS + 1) * BUCKET_WORDS;
    lengths[TAIL_TABLE] =
        lengths[HEAD_TABLE] / sizeof(uint64_t) * (uint32_t)tail_length(length) + 1;
}

static uint64_t *entry_for(TableMaker *maker, int length, int table, AnagramKey key) {
    return &maker->tables[length][table]
                         [key_bucket(key, maker->header.table_lengths[length][table])];
}

static void enter_word(void *context, const Tile *letters, int length) {
    TableMaker *maker = context;
    FiledWord word = filed_word(letters, length);
    *entry_for(maker, length, 0, word.key) |= filter_pattern(word.key);
    *entry_for(maker, length, COMPLETION_TABLE, word.key) |=
        completion_pattern(word.key, NO_LETTER);
    FOR_EACH_BIT (letter, letters_in(letters, length)) {
        AnagramKey rest = word.key - anagram_key_of((Tile)letter);
        *entry_for(maker, length, 1, rest) |= filter_pattern(rest);
        *entry_for(maker, length - 1, COMPLETION_TABLE, rest) |=
            completion_pattern(rest, letter_code(letter));
    }
    size_t slot = (*bucket_for(maker, length, word.key))++;
    size_t tail = (size_t)tail_length(length);
    maker->tables[length][HEAD_TABLE][slot] = word.head;
    memcpy((Tile *)maker->tables[length][TAIL_TABLE] + slot * tail, word.letters + HEAD_LENGTH,
           tail);
}

// Returns where the tables end. Given the block, it also points to them there.
static size_t lay_out_tables(TableMaker *maker, char *block) {
    size_t used = whole_lines(sizeof maker->header);
    for (int length = 0; length <= MAX_SIZE; length++) {
        for (int table = 0; table < TABLES_PER_LENGTH; table++) {
            maker->tables[length][table] = block ? (void *)(block + used) : NULL;
            used += whole_lines(maker->header.table_lengths[length][table] * sizeof(uint64_t));
        }
    }
    return used;
}

void *lexicon_around_graph(Graph graph, uint32_t graph_size, Node dawg, Node gaddag, size_t *size) {
    Lexicon bare = {.graph = graph, .dawg = dawg};
    TableMaker maker = {.header = {.graph_size = graph_size, .dawg = dawg, .gaddag = gaddag}};
    lexicon_each_word(&bare, count_word, &maker);
    for (int length = 0; length <= MAX_SIZE; length++)
        size_tables(&maker, length);
    lexicon_each_word(&bare, count_in_bucket, &maker);
    for (int length = 0; length <= MAX_SIZE; length++)
        place_buckets(&maker, length);

    size_t graph_start = lay_out_tables(&maker, NULL);
    *size = graph_start + (graph_size + GRAPH_PADDING) * sizeof *graph;
    char *block = allocate(1, *size);
    memcpy(block, &maker.header, sizeof maker.header);
    memcpy(block + graph_start, graph, graph_size * sizeof *graph);
    lay_out_tables(&maker, block);
    lexicon_each_word(&bare, enter_word, &maker);
    for (int length = 0; length <= MAX_SIZE; length++)
        free(maker.buckets[length]);
    return block;
}
