// The last steps of the search for the best move: from one span and one subset of the rack, to
// letters for its blanks, to words, to scored plays.
#pragma once

#include "movegen/kernel.h"
#include "movegen/kernel/subsets.h"

typedef struct {
    Generator *generator;
    const Grid *grid;
    const Hand *hand;
    Shortlist *shortlist;
    int floor; // whole points of equity that a move needs to make the shortlist
} Search;

typedef struct {
    int lane;
    Run run;
    int fixed_points;
    SlotSet slots;
    int blank_count;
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

// The word has the right letters; it must also have them in the right places.
static inline void fit_word(Search *search, const Attempt *attempt, const Tile *word) {
    const Board *board = &search->grid->board;
    const Checks *checks = search->grid->checks[attempt->lane];
    SquareSet occupied = run_squares(attempt->run) & board->occupied[attempt->lane];
    SquareSet empty = run_squares(attempt->run) & ~occupied;
    int first = attempt->run.first;
    FOR_EACH_BIT (square, occupied)
        if (word[square - first] != tile_letter(board->tiles[attempt->lane][square]))
            return;
    FOR_EACH_BIT (square, empty & checks->hooks)
        if (!has_bit(checks->allowed[square], word[square - first]))
            return;

    Move play = {empty, MOVE_PLAY, (uint8_t)attempt->lane, .slots = (uint8_t)attempt->slots};
    FOR_EACH_BIT (square, empty)
        play.tiles[play.count++] = word[square - first];
    place_blanks(search, attempt, &play, 0, 0);
}

static Word letters_of_attempt(const Search *search, const Attempt *attempt) {
    const Board *board = &search->grid->board;
    Word letters = {0};
    FOR_EACH_BIT (slot, attempt->slots & ~search->hand->blanks)
        letters.tiles[letters.length++] = search->hand->rack.tiles[slot];
    FOR_EACH_BIT (square, run_squares(attempt->run) & board->occupied[attempt->lane])
        letters.tiles[letters.length++] = board->tiles[attempt->lane][square];
    for (int blank = 0; blank < attempt->blank_count; blank++)
        letters.tiles[letters.length++] = attempt->blank_letters[blank];
    return letters;
}

static inline void try_anagrams(Search *search, const Attempt *attempt, AnagramKey key) {
    AnagramMemo *memo = &search->generator->memo;
    const Anagrams *anagrams = memo_entry(memo, key);
    if (anagrams->key != key) {
        Word letters = letters_of_attempt(search, attempt);
        memo_fill(memo, search->grid->lexicon, key, &letters);
    }
    for (uint32_t at = anagrams->first; at < anagrams->end;
         at += (uint32_t)run_length(attempt->run))
        fit_word(search, attempt, memo->letters + at);
}

// The filters say which letters the next blank could be, so few are ever looked up.
static void resolve_blanks(Search *search, Attempt *attempt, AnagramKey key, int blank) {
    if (blank == attempt->blank_count) {
        try_anagrams(search, attempt, key);
        return;
    }
    const Lexicon *lexicon = search->grid->lexicon;
    const Filter *filter =
        &lexicon->filters[attempt->blank_count - blank - 1][run_length(attempt->run)];
    LetterSet letters = 0;
    int kinds = search->grid->rules.alphabet->kinds;
    for (int letter = blank ? attempt->blank_letters[blank - 1] : 1; letter < kinds; letter++)
        letters |= (LetterSet)filter_may_hold(filter, key + lexicon->keys[letter]) << letter;
    FOR_EACH_BIT (letter, letters) {
        attempt->blank_letters[blank] = (Tile)letter;
        resolve_blanks(search, attempt, key + lexicon->keys[letter], blank + 1);
    }
}
