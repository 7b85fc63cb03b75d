#include "lexicon/lexicon.h"

bool lexicon_attach(Lexicon *lexicon, const void *block, size_t size) {
    const LexiconHeader *header = block;
    if (size < sizeof *header)
        return false;
    size_t used = whole_lines(sizeof *header);
    for (int length = 0; length <= MAX_SIZE; length++) {
        const uint32_t *counts = header->table_lengths[length];
        const uint64_t *tables[TABLES_PER_LENGTH];
        for (int table = 0; table < TABLES_PER_LENGTH; table++) {
            if (counts[table] == 0 || used > size)
                return false;
            tables[table] = (const void *)((const char *)block + used);
            used += whole_lines(counts[table] * sizeof(uint64_t));
        }
        for (int blanks = 0; blanks <= FILTERED_BLANKS; blanks++)
            lexicon->filters[length][blanks] = (Filter){tables[blanks], counts[blanks]};
        lexicon->completions[length] =
            (CompletionTable){tables[COMPLETION_TABLE], counts[COMPLETION_TABLE]};
        lexicon->anagrams[length] = (AnagramTable){
            tables[HEAD_TABLE], (const Tile *)tables[TAIL_TABLE], header->bucket_counts[length]};
    }
    if (used > size)
        return false;
    lexicon->graph = (const void *)((const char *)block + used);
    lexicon->graph_size = header->graph_size;
    lexicon->dawg = header->dawg;
    lexicon->gaddag = header->gaddag;
    lexicon->word_count = (int)header->word_count;
    lexicon->words_hash = header->words_hash;
    for (int tile = 0; tile < 2 * MAX_KINDS; tile++)
        lexicon->keys[tile] = anagram_key_of((Tile)tile);
    return size - used == (header->graph_size + GRAPH_PADDING) * sizeof(uint32_t);
}

bool lexicon_has_word(const Lexicon *lexicon, const Tile *tiles, int length) {
    if (length > MAX_SIZE)
        return false;
    FiledWord word = filed_word(tiles, length);
    const AnagramTable *table = &lexicon->anagrams[length];
    size_t rest = (size_t)tail_length(length);
    for (const WordHead *head = anagram_bucket(table, word.key); *head; head++)
        if (*head == word.head && (!rest || memcmp(anagram_tail(table, head, length),
                                                   word.letters + HEAD_LENGTH, rest) == 0))
            return true;
    return false;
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
