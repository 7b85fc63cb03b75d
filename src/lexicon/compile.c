#include "lexicon/compile.h"

#include "base/memory.h"
#include "lexicon/minimise.h"

// About one false "maybe" in 300 without a blank, and one in 60 with.
static const int filter_bits_per_key[FILTERED_BLANKS + 1] = {16, 10};

void word_list_add(WordList *list, const Tile *letters, int length) {
    if (list->size + MAX_SIZE + 1 > list->capacity) {
        list->capacity = 2 * list->capacity + 1024;
        list->bytes = reallocate(list->bytes, list->capacity, 1);
    }
    list->bytes[list->size++] = (uint8_t)length;
    memcpy(list->bytes + list->size, letters, (size_t)length);
    list->size += (size_t)length;
    list->count++;
}

void word_list_free(WordList *list) {
    free(list->bytes);
    *list = (WordList){0};
}

// The filters are made in two passes over the finished DAWG, where repeats are gone: one to
// count the keys and one to set them.
typedef struct {
    LexiconHeader header;
    uint64_t key_counts[FILTERED_BLANKS + 1][MAX_SIZE + 1];
    uint64_t *blocks[FILTERED_BLANKS + 1][MAX_SIZE + 1];
} FilterMaker;

static LetterSet letters_in(const Tile *letters, int length) {
    LetterSet set = 0;
    for (int i = 0; i < length; i++)
        set |= bit(letters[i]);
    return set;
}

static void count_word(void *context, const Tile *letters, int length) {
    FilterMaker *maker = context;
    maker->header.word_count++;
    maker->header.words_hash = hash_bytes(maker->header.words_hash, letters, (size_t)length);
    maker->key_counts[0][length]++;
    maker->key_counts[1][length] += (uint64_t)count_bits(letters_in(letters, length));
}

static void set_key(FilterMaker *maker, int blanks, int length, AnagramKey key) {
    uint64_t block = filter_block(maker->header.filter_blocks[blanks][length], key);
    maker->blocks[blanks][length][block] |= filter_pattern(key);
}

static void filter_word(void *context, const Tile *letters, int length) {
    AnagramKey key = 0;
    for (int i = 0; i < length; i++)
        key += anagram_key_of(letters[i]);
    set_key(context, 0, length, key);
    FOR_EACH_BIT (letter, letters_in(letters, length))
        set_key(context, 1, length, key - anagram_key_of((Tile)letter));
}

// Returns the number of blocks in all.
static size_t size_filters(FilterMaker *maker) {
    size_t total = 0;
    for (int blanks = 0; blanks <= FILTERED_BLANKS; blanks++) {
        for (int length = 0; length <= MAX_SIZE; length++) {
            uint64_t bits =
                maker->key_counts[blanks][length] * (uint64_t)filter_bits_per_key[blanks];
            total += maker->header.filter_blocks[blanks][length] = (uint32_t)(bits / 64 + 1);
        }
    }
    return total;
}

static void place_filters(FilterMaker *maker, uint64_t *next) {
    for (int blanks = 0; blanks <= FILTERED_BLANKS; blanks++) {
        for (int length = 0; length <= MAX_SIZE; length++) {
            maker->blocks[blanks][length] = next;
            next += maker->header.filter_blocks[blanks][length];
        }
    }
}

void *lexicon_compile(const WordList *words, size_t *size) {
    MinimalGraph graph = minimise_words(words);
    Lexicon unfiltered = {.graph = graph.nodes, .dawg = graph.dawg};
    FilterMaker maker = {
        .header = {.graph_size = graph.size, .dawg = graph.dawg, .gaddag = graph.gaddag}};
    lexicon_each_word(&unfiltered, count_word, &maker);

    size_t filter_blocks = size_filters(&maker);
    size_t graph_bytes = graph.size * sizeof *graph.nodes;
    *size = sizeof maker.header + filter_blocks * sizeof(uint64_t) + graph_bytes;
    LexiconHeader *block = allocate(1, *size);
    uint64_t *filters = (uint64_t *)(block + 1);
    *block = maker.header;
    place_filters(&maker, filters);
    lexicon_each_word(&unfiltered, filter_word, &maker);
    memcpy(filters + filter_blocks, graph.nodes, graph_bytes);
    free(graph.nodes);
    return block;
}
