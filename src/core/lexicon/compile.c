#include "lexicon/compile.h"

#include "base/memory.h"
#include "lexicon/minimise.h"

// A filter then says a false "maybe" about once in 300 without a blank, and once in 60 with.
static const int bits_per_key[TABLES_PER_LENGTH] = {16, 10, [GUIDE_TABLE] = 96};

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

static int compare_words(const void *a, const void *b) {
    const uint8_t *first = *(const uint8_t *const *)a;
    const uint8_t *second = *(const uint8_t *const *)b;
    int order = memcmp(first + 1, second + 1, (size_t)min_int(*first, *second));
    return order ? order : *first - *second;
}

void word_list_sort(WordList *list) {
    const uint8_t **words = allocate(list->count + 1, sizeof *words);
    size_t count = 0;
    for (const uint8_t *word = NULL; (word = word_list_next(list, word));)
        words[count++] = word;
    qsort(words, count, sizeof *words, compare_words);
    WordList sorted = {0};
    for (size_t i = 0; i < count; i++)
        if (i == 0 || compare_words(&words[i - 1], &words[i]) != 0)
            word_list_add(&sorted, words[i] + 1, *words[i]);
    free(words);
    word_list_free(list);
    *list = sorted;
}

// The tables are made in two passes over the finished DAWG, where repeats are gone: one to count
// the keys and one to set them.
typedef struct {
    LexiconHeader header;
    uint64_t letter_counts[MAX_KINDS];
    uint64_t key_counts[MAX_SIZE + 1][TABLES_PER_LENGTH];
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
    maker->key_counts[length][0]++;
    maker->key_counts[length][1] += (uint64_t)count_bits(letters_in(letters, length));
    maker->key_counts[length][GUIDE_TABLE]++;
    for (int i = 0; i < length; i++)
        maker->letter_counts[letters[i]]++;
}

// The commonest letter left goes to the emptiest class, so classes tell letters apart best.
static void deal_classes(TableMaker *maker) {
    uint64_t loads[LETTER_CLASSES] = {0};
    for (LetterSet left = ALL_LETTERS; left;) {
        int commonest = lowest_bit(left);
        FOR_EACH_BIT (letter, left)
            if (maker->letter_counts[letter] > maker->letter_counts[commonest])
                commonest = letter;
        int emptiest = 0;
        for (int class = 1; class < LETTER_CLASSES; class ++)
            if (loads[class] < loads[emptiest])
                emptiest = class;
        maker->header.classes[commonest] = (ClassSet)bit(emptiest);
        loads[emptiest] += maker->letter_counts[commonest];
        left ^= bit(commonest);
    }
}

static uint64_t *entry_for(TableMaker *maker, int length, int table, AnagramKey key) {
    return &maker->tables[length][table]
                         [key_bucket(key, maker->header.table_lengths[length][table])];
}

static void enter_word(void *context, const Tile *letters, int length) {
    TableMaker *maker = context;
    AnagramKey key = 0;
    for (int i = 0; i < length; i++)
        key += anagram_key_of(letters[i]);
    *entry_for(maker, length, 0, key) |= filter_pattern(key);
    FOR_EACH_BIT (letter, letters_in(letters, length)) {
        AnagramKey rest = key - anagram_key_of((Tile)letter);
        *entry_for(maker, length, 1, rest) |= filter_pattern(rest);
    }
    ClassSet *guide = (ClassSet *)entry_for(maker, length, GUIDE_TABLE, key);
    for (int place = 0; place < GUIDE_PLACES; place++)
        guide[place] |= place < length ? maker->header.classes[letters[place]] : ANY_CLASS;
}

// Returns the number of entries in all. With a place to put them, it also lays them out there.
static size_t lay_out_tables(TableMaker *maker, uint64_t *entries) {
    size_t total = 0;
    for (int length = 0; length <= MAX_SIZE; length++) {
        for (int table = 0; table < TABLES_PER_LENGTH; table++) {
            uint64_t bits = maker->key_counts[length][table] * (uint64_t)bits_per_key[table];
            maker->tables[length][table] = entries ? entries + total : NULL;
            total += maker->header.table_lengths[length][table] = (uint32_t)(bits / 64 + 1);
        }
    }
    return total;
}

void *lexicon_compile(const WordList *words, size_t *size) {
    MinimalGraph graph = minimise_words(words);
    Lexicon bare = {.graph = graph.nodes, .dawg = graph.dawg};
    TableMaker maker = {
        .header = {.graph_size = graph.size, .dawg = graph.dawg, .gaddag = graph.gaddag}};
    lexicon_each_word(&bare, count_word, &maker);
    deal_classes(&maker);

    size_t entry_count = lay_out_tables(&maker, NULL);
    size_t graph_bytes = graph.size * sizeof *graph.nodes;
    *size = sizeof maker.header + entry_count * sizeof(uint64_t) + graph_bytes;
    LexiconHeader *block = allocate(1, *size);
    uint64_t *entries = (uint64_t *)(block + 1);
    *block = maker.header;
    lay_out_tables(&maker, entries);
    lexicon_each_word(&bare, enter_word, &maker);
    memcpy(entries + entry_count, graph.nodes, graph_bytes);
    free(graph.nodes);
    return block;
}
