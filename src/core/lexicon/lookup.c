#include "lexicon/lookup.h"

static LetterSet letters_that_finish(Graph graph, Node node) {
    LetterSet arcs = node_arcs(graph, node);
    LetterSet letters = 0;
    FOR_EACH_BIT (letter, arcs & ALL_LETTERS)
        if (node_ends_word(node_follow(graph, node, arcs, letter)))
            letters |= bit(letter);
    return letters;
}

Hooks lexicon_hooks(const Lexicon *lexicon, const Word *word) {
    Graph graph = lexicon->graph;
    Node backwards = node_walk_back(graph, lexicon->gaddag, word->tiles, word->length);
    Node forwards = node_walk(graph, lexicon->dawg, word->tiles, word->length);
    return (Hooks){letters_that_finish(graph, backwards), letters_that_finish(graph, forwards)};
}

typedef struct {
    Graph graph;
    WordVisitor *visit;
    void *context;
    Tile word[MAX_SIZE];
} Walk;

// A blank is spent only on a letter that has run out, so each word is reached in one way.
static void build(Walk *walk, TileCounts *tiles, int shortest, Node node, int length) {
    if (node_ends_word(node) && length >= shortest)
        walk->visit(walk->context, walk->word, length);
    LetterSet arcs = node_arcs(walk->graph, node);
    FOR_EACH_BIT (letter, arcs) {
        Tile tile = tiles->counts[letter] > 0 ? (Tile)letter : BLANK;
        if (tiles->counts[tile] == 0)
            continue;
        walk->word[length] = (Tile)letter;
        counts_add(tiles, tile, -1);
        build(walk, tiles, shortest, node_follow(walk->graph, node, arcs, letter), length + 1);
        counts_add(tiles, tile, 1);
    }
}

void lexicon_each_built(const Lexicon *lexicon, const TileCounts *tiles, int shortest,
                        WordVisitor *visit, void *context) {
    TileCounts left = *tiles;
    build(&(Walk){lexicon->graph, visit, .context = context}, &left, shortest, lexicon->dawg, 0);
}

// Bit n: the word so far can match the pattern's first n letters. Carrying all of them along at
// once takes the place of backtracking.
typedef uint32_t PlaceSet;

typedef struct {
    PlaceSet takes[MAX_KINDS]; // by letter: the places at which it may come next
    PlaceSet runs;
    int end;
} Matcher;

static void match(Walk *walk, const Matcher *matcher, PlaceSet places, Node node, int length) {
    if (node_ends_word(node) && has_bit(places, matcher->end))
        walk->visit(walk->context, walk->word, length);
    LetterSet arcs = node_arcs(walk->graph, node);
    FOR_EACH_BIT (letter, arcs) {
        PlaceSet next = (places & matcher->takes[letter]) << 1 | (places & matcher->runs);
        if (!next)
            continue;
        walk->word[length] = (Tile)letter;
        match(walk, matcher, next, node_follow(walk->graph, node, arcs, letter), length + 1);
    }
}

void lexicon_each_match(const Lexicon *lexicon, const Pattern *pattern, WordVisitor *visit,
                        void *context) {
    const Word *wanted = &pattern->letters;
    Matcher matcher = {.runs = pattern->runs, .end = wanted->length};
    for (int place = 0; place < wanted->length; place++)
        for (int letter = 1; letter < MAX_KINDS; letter++)
            if (wanted->tiles[place] == BLANK || wanted->tiles[place] == letter)
                matcher.takes[letter] |= (PlaceSet)bit(place);
    match(&(Walk){lexicon->graph, visit, .context = context}, &matcher, 1, lexicon->dawg, 0);
}
