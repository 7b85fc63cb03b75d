// The last steps of the search for the best move: from one span and one subset of the rack, to
// letters for its blanks, to words, to scored plays.
#pragma once

#include "movegen/kernel/subsets.h"
#include "movegen/scratch.h"

typedef struct {
    const Generator *generator;
    const Grid *grid;
    const Hand *hand;
    Shortlist *shortlist;
    int floor;                 // whole points of equity that a move needs to make the shortlist
    uint8_t supply[MAX_KINDS]; // the letters that the word being spelled has yet to use
} Search;

typedef struct {
    int lane;
    Run run;
    int fixed_points;
    Guide squares; // the classes that the span's squares take
    SlotSet slots;
    int blank_count;
    int bound;                     // in whole points of equity
    Tile blank_letters[RACK_SIZE]; // in order
} Attempt;

static inline void raise_floor(Search *search) {
    const Shortlist *shortlist = search->shortlist;
    if (shortlist->count == shortlist->capacity)
        search->floor = points_rounded_up(shortlist->moves[shortlist->count - 1].equity);
}

static inline void offer_play(Search *search, const Attempt *attempt, Move *play) {
    const Rules *rules = &search->grid->rules;
    SquareSet hooks = search->grid->checks[play->lane]->hooks;
    int main_points = 0;
    int main_premium = 1;
    int cross_points = 0;
    const Tile *tile = play->tiles;
    FOR_EACH_BIT (square, play->squares) {
        int points =
            rules->alphabet->points[*tile++] * rules->layout->letter_premiums[play->lane][square];
        int premium = rules->layout->word_premiums[play->lane][square];
        main_points += points;
        main_premium *= premium;
        cross_points += has_bit(hooks, square) * points * premium;
    }
    play->score = attempt->fixed_points + main_points * main_premium + cross_points;
    play->equity = play->score * EQUITY_PER_POINT + search->hand->bonus[play->slots];
    assert(play->score == play_score(rules, &search->grid->board, play));
    assert(points_rounded_up(play->equity) <= attempt->bound);
    if (points_rounded_up(play->equity) >= search->floor) {
        shortlist_offer(search->shortlist, play);
        raise_floor(search);
    }
}

// Tries each blank on each square that has its letter. Two blanks for one letter keep their order.
static void place_blanks(Search *search, const Attempt *attempt, Move *play, int blank, int first) {
    if (blank == attempt->blank_count) {
        offer_play(search, attempt, play);
        return;
    }
    Tile letter = attempt->blank_letters[blank];
    if (blank > 0 && letter != attempt->blank_letters[blank - 1])
        first = 0;
    for (int i = first; i < play->count; i++) {
        if (play->tiles[i] == letter) {
            play->tiles[i] |= AS_BLANK;
            place_blanks(search, attempt, play, blank + 1, i + 1);
            play->tiles[i] = letter;
        }
    }
}

// Walks the DAWG across the span, placing only letters that the guide has at each place.
static void spell_along(Search *search, const Attempt *attempt, const ClassSet *guide, Move *play,
                        Node node, int square, LetterSet available) {
    const Lexicon *lexicon = search->grid->lexicon;
    const Tile *tiles = search->grid->board.tiles[attempt->lane];
    for (; square < attempt->run.end && tiles[square] != EMPTY; square++)
        node = node_child(lexicon->graph, node, tile_letter(tiles[square]));
    if (square == attempt->run.end) {
        if (node_ends_word(node))
            place_blanks(search, attempt, play, 0, 0);
        return;
    }
    int place = square - attempt->run.first;
    LetterSet arcs = node_arcs(lexicon->graph, node);
    LetterSet guided = place < GUIDE_PLACES ? lexicon->class_letters[guide[place]] : ALL_LETTERS;
    FOR_EACH_BIT (letter, arcs & available & guided &
                              search->grid->checks[attempt->lane]->allowed[square]) {
        LetterSet spent = (LetterSet)(--search->supply[letter] == 0) << letter;
        play->tiles[play->count++] = (Tile)letter;
        spell_along(search, attempt, guide, play, node_follow(lexicon->graph, node, arcs, letter),
                    square + 1, available & ~spent);
        play->count--;
        search->supply[letter]++;
    }
}

static void spell_words(Search *search, const Attempt *attempt, const Guide *guide) {
    LetterSet available = 0;
    int blank = 0;
    FOR_EACH_BIT (slot, attempt->slots) {
        Tile tile = search->hand->rack.tiles[slot];
        Tile letter = tile == BLANK ? attempt->blank_letters[blank++] : tile;
        search->supply[letter]++;
        available |= bit(letter);
    }
    Move play = {
        .squares = run_squares(attempt->run) & ~search->grid->board.occupied[attempt->lane],
        .kind = MOVE_PLAY,
        .lane = (uint8_t)attempt->lane,
        .slots = (uint8_t)attempt->slots,
    };
    spell_along(search, attempt, (const ClassSet *)guide, &play, search->grid->lexicon->dawg,
                attempt->run.first, available);
    memset(search->supply, 0, sizeof search->supply);
}

// The letters spell a word; it must also suit the board's letters and the hooks.
static inline void try_letters(Search *search, const Attempt *attempt, AnagramKey key) {
    const Guide *guide = guide_for(&search->grid->lexicon->guides[run_length(attempt->run)], key);
    if (guides_agree(*guide, attempt->squares))
        spell_words(search, attempt, guide);
}

// The filters say which letters the next blank could be, so few are ever looked up.
static void resolve_blanks(Search *search, Attempt *attempt, AnagramKey key, int blank) {
    if (blank == attempt->blank_count) {
        try_letters(search, attempt, key);
        return;
    }
    const Lexicon *lexicon = search->grid->lexicon;
    const Filter *filter =
        &lexicon->filters[run_length(attempt->run)][attempt->blank_count - blank - 1];
    LetterSet letters = 0;
    int kinds = search->grid->rules.alphabet->kinds;
    for (int letter = blank ? attempt->blank_letters[blank - 1] : 1; letter < kinds; letter++)
        letters |= (LetterSet)filter_may_hold(filter, key + lexicon->keys[letter]) << letter;
    FOR_EACH_BIT (letter, letters) {
        attempt->blank_letters[blank] = (Tile)letter;
        resolve_blanks(search, attempt, key + lexicon->keys[letter], blank + 1);
    }
}
