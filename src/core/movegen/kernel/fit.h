// The last step of the search for the best move: from a word that may fit a span to scored plays.
#pragma once

#include "movegen/kernel/subsets.h"

typedef struct {
    Generator *generator;
    const Grid *grid;
    const Hand *hand;
    Shortlist *shortlist;
    int floor; // whole points of equity that a move needs to make the shortlist
} Search;

// A subset of the rack for some span, with a letter for each of its blanks.
typedef struct {
    AnagramKey key;         // of those letters and the span's
    const WordHead *bucket; // the first that the key leads to
    uint8_t site;           // which span of those that are tried together
    uint8_t subset;
    Tile blank_letters[MAX_BOUNDED_BLANKS]; // in order; 0 for none
} Attempt;

static inline const SubsetTable *table_for(const Search *search, const Span *span) {
    return &search->generator->tables[span->count - 1];
}

static inline void raise_floor(Search *search) {
    const Shortlist *shortlist = search->shortlist;
    if (shortlist->count == shortlist->capacity)
        search->floor = points_rounded_up(shortlist->moves[shortlist->count - 1].equity);
}

static inline int subset_bound(const Hand *hand, const Span *span, int subset) {
    const SubsetsOfSize *subsets = &hand->sizes[span->count - 1];
    const SpanRow *row = span_row(span);
    size_t place = span_place(span);
    return row->fixed[place] + subsets->bonus[subset] +
           subsets->dearest[subset] * row->heaviest[place] +
           subsets->others[subset] * row->next_heaviest[place];
}

static inline void offer_play(Search *search, const Span *span, const Attempt *attempt,
                              Move *play) {
    const Rules *rules = &search->grid->rules;
    const uint8_t *cross_premiums = search->grid->checks[play->lane]->cross_premiums;
    int main_points = 0;
    int main_premium = 1;
    int cross_points = 0;
    const Tile *tile = play->tiles;
    FOR_EACH_BIT (square, play->squares) {
        int points =
            rules->alphabet->points[*tile++] * rules->layout->letter_premiums[play->lane][square];
        main_points += points;
        main_premium *= rules->layout->word_premiums[play->lane][square];
        cross_points += points * cross_premiums[square];
    }
    play->score = span_fixed_points(span) + main_points * main_premium + cross_points;
    play->equity = play->score * EQUITY_PER_POINT + search->hand->bonus[play->slots];
    COUNT_WORK(plays, 1);
    assert(play->score == play_score(rules, &search->grid->board, play));
    assert(points_rounded_up(play->equity) <= subset_bound(search->hand, span, attempt->subset));
    (void)attempt;
    if (points_rounded_up(play->equity) >= search->floor) {
        shortlist_offer(search->shortlist, play);
        raise_floor(search);
    }
}

// Tries each blank on each square that has its letter. Two blanks for one letter keep their order.
static void place_blanks(Search *search, const Span *span, const Attempt *attempt, Move *play,
                         int blank, int first) {
    if (blank == MAX_BOUNDED_BLANKS || !attempt->blank_letters[blank]) {
        offer_play(search, span, attempt, play);
        return;
    }
    Tile letter = attempt->blank_letters[blank];
    if (blank > 0 && letter != attempt->blank_letters[blank - 1])
        first = 0;
    for (int i = first; i < play->count; i++) {
        if (play->tiles[i] == letter) {
            play->tiles[i] |= AS_BLANK;
            place_blanks(search, span, attempt, play, blank + 1, i + 1);
            play->tiles[i] = letter;
        }
    }
}

// What the board asks of the head of a word on these squares. What is read past them is masked.
static inline HeadPattern pattern_of(const Grid *grid, int lane, Run run) {
    static const WordHead prefixes[2] = {HEAD_LETTERS, 0};
    int length = min_int(run_length(run), HEAD_LENGTH);
    WordHead letters =
        head_at((const Tile *)&grid->board + offsetof(Board, tiles) + lane * MAX_SIZE + run.first) &
        head_at((const Tile *)prefixes + HEAD_LENGTH - length);
    WordHead carries = (letters + HEAD_LETTERS) & ~HEAD_LETTERS; // out of each byte with a letter
    const Checks *checks = grid->checks[lane];
    uint64_t hooks =
        (checks->hooks & ~grid->board.occupied[lane]) >> run.first & bits_below(length);
    int first = lowest_bit(hooks | bit(length - 1));
    int last = highest_bit(hooks | 1);
    LetterSet if_none = ALL_LETTERS & -(LetterSet)!hooks;
    return (HeadPattern){
        ~HEAD_LETTERS | (carries - carries / MAX_KINDS),
        letters,
        {checks->allowed[run.first + first] | if_none, checks->allowed[run.first + last] | if_none},
        {head_shift(first), head_shift(last)},
    };
}

// False if the word's tail differs from the board's letters.
static inline bool read_word(const Grid *grid, int lane, Run run, const WordHead *head,
                             Tile word[MAX_SIZE]) {
    int length = run_length(run);
    memcpy(word, &(WordHead){*head & HEAD_LETTERS}, HEAD_LENGTH);
    for (int place = HEAD_LENGTH; place < length; place++) {
        Tile on_board = tile_letter(grid->board.tiles[lane][run.first + place]);
        word[place] =
            anagram_tail(&grid->lexicon->anagrams[length], head, length)[place - HEAD_LENGTH];
        if (on_board != EMPTY && on_board != word[place])
            return false;
    }
    return true;
}

// The head has matched the span's pattern and a part of the key. The word must also use just the
// attempt's letters, and suit every hook.
NEVER_INLINE void play_word(Search *search, const Span *span, const Attempt *attempt,
                            const WordHead *head) {
    const Grid *grid = search->grid;
    int lane = span->spans->lane;
    Run run = span_run(span);
    Tile word[MAX_SIZE];
    COUNT_WORK(matches, 1);
    if (subset_bound(search->hand, span, attempt->subset) < search->floor ||
        span_fixed_points(span) == HOPELESS || !read_word(grid, lane, run, head, word))
        return;
    Move play = {
        .squares = run_squares(run) & ~grid->board.occupied[lane],
        .kind = MOVE_PLAY,
        .lane = (uint8_t)lane,
        .count = (uint8_t)span->count,
        .slots = table_for(search, span)->slots[attempt->subset],
    };
    const LetterSet *allowed = grid->checks[lane]->allowed;
    const uint8_t *slots_of = search->hand->index.slots_of;
    Tile first_blank = attempt->blank_letters[0];
    Tile second_blank = attempt->blank_letters[1];
    SlotSet unused = play.slots;
    Tile *tile = play.tiles;
    FOR_EACH_BIT (square, play.squares) {
        Tile letter = *tile++ = word[square - run.first];
        // Blanks have the lowest slots.
        SlotSet slots =
            unused & (slots_of[letter] | (letter == first_blank) | (letter == second_blank) << 1);
        unused ^= slots & -slots & -(SlotSet)has_bit(allowed[square], letter);
    }
    if (!unused)
        place_blanks(search, span, attempt, &play, 0, 0);
}
