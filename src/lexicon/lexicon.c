#include "lexicon/lexicon.h"

bool lexicon_attach(Lexicon *lexicon, const void *block, size_t size) {
    const LexiconHeader *header = block;
    if (size < sizeof *header)
        return false;
    size_t used = sizeof *header;
    for (int blanks = 0; blanks <= FILTERED_BLANKS; blanks++) {
        for (int length = 0; length <= MAX_SIZE; length++) {
            uint32_t count = header->filter_blocks[blanks][length];
            const void *blocks = (const char *)block + used;
            lexicon->filters[blanks][length] = (Filter){blocks, count};
            used += count * sizeof(uint64_t);
            if (count == 0 || used > size)
                return false;
        }
    }
    lexicon->graph = (const void *)((const char *)block + used);
    lexicon->dawg = header->dawg;
    lexicon->gaddag = header->gaddag;
    lexicon->word_count = (int)header->word_count;
    lexicon->words_hash = header->words_hash;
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
    WordVisitor *visit;
    void *context;
    int shortest;
    uint8_t supply[MAX_KINDS];
    Tile word[MAX_SIZE];
} Spelling;

// `available` is the letters whose supply has not run out.
static void spell(Spelling *spelling, Node node, int length, LetterSet available) {
    if (length >= spelling->shortest && node_ends_word(node))
        spelling->visit(spelling->context, spelling->word, length);
    LetterSet arcs = node_arcs(spelling->graph, node);
    FOR_EACH_BIT (letter, arcs & available) {
        LetterSet spent = (LetterSet)(--spelling->supply[letter] == 0) << letter;
        spelling->word[length] = (Tile)letter;
        spell(spelling, node_follow(spelling->graph, node, arcs, letter), length + 1,
              available & ~spent);
        spelling->supply[letter]++;
    }
}

void lexicon_each_word(const Lexicon *lexicon, WordVisitor *visit, void *context) {
    Spelling spelling = {.graph = lexicon->graph, .visit = visit, .context = context};
    memset(spelling.supply, MAX_SIZE, sizeof spelling.supply);
    spell(&spelling, lexicon->dawg, 0, ALL_LETTERS);
}

void lexicon_each_anagram(const Lexicon *lexicon, const Tile *letters, int length,
                          WordVisitor *visit, void *context) {
    Spelling spelling = {
        .graph = lexicon->graph, .visit = visit, .context = context, .shortest = length};
    LetterSet available = 0;
    for (int i = 0; i < length; i++) {
        spelling.supply[tile_letter(letters[i])]++;
        available |= bit(tile_letter(letters[i]));
    }
    spell(&spelling, lexicon->dawg, 0, available);
}
