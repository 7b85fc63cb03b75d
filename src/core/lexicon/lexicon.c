#include "lexicon/lexicon.h"

static void index_classes(Lexicon *lexicon, const ClassSet classes[MAX_KINDS]) {
    memcpy(lexicon->classes, classes, sizeof lexicon->classes);
    for (int set = 0; set <= ANY_CLASS; set++) {
        lexicon->class_letters[set] = 0;
        for (int letter = 1; letter < MAX_KINDS; letter++)
            lexicon->class_letters[set] |= (LetterSet)((classes[letter] & set) != 0) << letter;
    }
}

bool lexicon_attach(Lexicon *lexicon, const void *block, size_t size) {
    const LexiconHeader *header = block;
    if (size < sizeof *header)
        return false;
    size_t used = sizeof *header;
    for (int length = 0; length <= MAX_SIZE; length++) {
        for (int table = 0; table < TABLES_PER_LENGTH; table++) {
            uint32_t count = header->table_lengths[length][table];
            const void *entries = (const char *)block + used;
            if (table == GUIDE_TABLE)
                lexicon->guides[length] = (GuideTable){entries, count};
            else
                lexicon->filters[length][table] = (Filter){entries, count};
            used += count * sizeof(uint64_t);
            if (count == 0 || used > size)
                return false;
        }
    }
    lexicon->graph = (const void *)((const char *)block + used);
    lexicon->graph_size = header->graph_size;
    lexicon->dawg = header->dawg;
    lexicon->gaddag = header->gaddag;
    lexicon->word_count = (int)header->word_count;
    lexicon->words_hash = header->words_hash;
    index_classes(lexicon, header->classes);
    for (int tile = 0; tile < 2 * MAX_KINDS; tile++)
        lexicon->keys[tile] = anagram_key_of((Tile)tile);
    return size - used == header->graph_size * sizeof(uint32_t);
}

bool lexicon_has_word(const Lexicon *lexicon, const Tile *tiles, int length) {
    return node_ends_word(node_walk(lexicon->graph, lexicon->dawg, tiles, length));
}

int lexicon_phonies(const Lexicon *lexicon, const Board *board, const Move *play,
                    Word phonies[MAX_WORDS_PER_PLAY]) {
    int words = play_words(board, play, phonies);
    int count = 0;
    for (int i = 0; i < words; i++)
        if (!lexicon_has_word(lexicon, phonies[i].tiles, phonies[i].length))
            phonies[count++] = phonies[i];
    return count;
}

typedef struct {
    Graph graph;
    int longest;
    WordVisitor *visit;
    void *context;
    Tile word[MAX_SIZE];
} Spelling;

static void spell(Spelling *spelling, Node node, int length) {
    if (node_ends_word(node))
        spelling->visit(spelling->context, spelling->word, length);
    LetterSet arcs = length < spelling->longest ? node_arcs(spelling->graph, node) : 0;
    FOR_EACH_BIT (letter, arcs) {
        spelling->word[length] = (Tile)letter;
        spell(spelling, node_follow(spelling->graph, node, arcs, letter), length + 1);
    }
}

void lexicon_each_word_up_to(const Lexicon *lexicon, int longest, WordVisitor *visit,
                             void *context) {
    spell(&(Spelling){lexicon->graph, longest, visit, .context = context}, lexicon->dawg, 0);
}

void lexicon_each_word(const Lexicon *lexicon, WordVisitor *visit, void *context) {
    lexicon_each_word_up_to(lexicon, MAX_SIZE, visit, context);
}
