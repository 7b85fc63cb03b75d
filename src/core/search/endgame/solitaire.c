#include "search/endgame/solitaire.h"

#include "search/endgame/lasttiles.h"
#include "search/endgame/movepick.h"

enum {
    FEWEST_STORED_TILES = 3, // fewer are bounded without being played
    FEWEST_ORDERED_TILES = 4,
    PLAYS_PER_NODE = 4, // that can be weighed in the time of a position searched
};

typedef struct {
    Solitaire *solitaire;
    const EndgameSide *side;
    int their_points;
} Soloist;

// Can the player gain more than `floor` from here?
typedef struct {
    const Grid *grid;
    uint64_t board_hash;
    SlotSet slots;
    int floor;
} Question;

void solitaire_free(Solitaire *solitaire) {
    for (int tiles = 0; tiles <= RACK_SIZE; tiles++) {
        free(solitaire->turns[tiles].grid);
        solitaire->turns[tiles].grid = NULL;
        move_list_free(&solitaire->turns[tiles].plays);
        move_list_free(&solitaire->turns[tiles].hopeful);
    }
}

static SolitaireTurn *turn_for(const Soloist *player, SlotSet slots) {
    return &player->solitaire->turns[count_bits(slots)];
}

// It has no grid yet.
static Question question_after(const Soloist *player, const Question *question, const Move *play) {
    return (Question){NULL, question->board_hash ^ hash_placement(play),
                      player->side->lowest[question->slots & ~play->slots],
                      question->floor - play->score};
}

static uint64_t hash_of(const Soloist *player, const Question *question) {
    return hash_combine(question->board_hash + player->side->hashes[question->slots],
                        (uint64_t)player->their_points);
}

static inline bool has_at_most_two(SlotSet slots) {
    slots &= slots - 1;
    return !(slots & (slots - 1));
}

// Lists the plays that may be enough. Returns one that certainly is, or NULL.
static const Move *sift_plays(const Soloist *player, const Question *question,
                              const MoveList *plays, MoveList *hopeful) {
    const TranspositionTable *table = player->solitaire->table;
    const Move *end = plays->moves + plays->count;
    int enough = question->floor - 2 * player->their_points;
    for (const Move *play = plays->moves; play < end; play++) {
        if (play->slots == question->slots && play->score > enough)
            return play;
        if (!has_at_most_two(question->slots & ~play->slots)) {
            Question next = question_after(player, question, play);
            tt_prefetch(table, hash_of(player, &next));
        }
    }
    LastTiles last;
    last_tiles_begin(&last, question->grid, player->side, plays);
    hopeful->count = 0;
    for (const Move *play = plays->moves; play < end; play++) {
        SlotSet leave = question->slots & ~play->slots;
        if (has_at_most_two(leave)) {
            if (leave && last_tiles_may_exceed(&last, play, leave, enough - play->score))
                move_list_add(hopeful, play);
            continue;
        }
        Question next = question_after(player, question, play);
        TTEntry entry = tt_read(table, hash_of(player, &next));
        if (entry.lower > next.floor)
            return play;
        if (entry.upper > next.floor)
            move_list_add(hopeful, play);
    }
    return NULL;
}

static void order_plays(const Soloist *player, SlotSet slots, const MoveList *plays,
                        MoveList *hopeful) {
    RaceTable race;
    race_table_fill(&race, player->side, slots, plays);
    for (Move *play = hopeful->moves; play < hopeful->moves + hopeful->count; play++) {
        SlotSet leave = slots & ~play->slots;
        play->equity =
            play->score + max_int(race.going_out[leave][ANY_TURNS] + player->their_points,
                                  race.unloading[leave][ANY_TURNS]);
    }
    move_list_keep_best(hopeful, hopeful->count);
}

static bool exceeds(const Soloist *player, const Question *question, const MoveList *plays,
                    uint16_t *first);

// Of the plays from before this one, only those after it in the list are carried over.
static bool exceeds_after(const Soloist *player, const Question *question, const MoveList *hopeful,
                          int number) {
    const EndgameState *state = player->solitaire->state;
    const Move *play = &hopeful->moves[number];
    Question next = question_after(player, question, play);
    SolitaireTurn *turn = turn_for(player, next.slots);
    if (!turn->grid)
        turn->grid = grid_new(question->grid->kernel);
    grid_branch(turn->grid, question->grid);
    grid_play(turn->grid, play);
    next.grid = turn->grid;

    Footprint footprint = {0};
    footprint_add(&footprint, &next.grid->board, state->size, play);
    turn->plays.count = 0;
    move_list_reserve(&turn->plays, hopeful->count);
    keep_survivors(play + 1, hopeful->count - number - 1, next.slots, &footprint, &turn->plays);
    recall_plays(state->inheritance.cache, next.grid, &player->side->rack, &player->side->index,
                 next.slots, &footprint, &turn->plays);
    uint16_t unused;
    return exceeds(player, &next, &turn->plays, &unused);
}

// The play that gains enough, or NULL.
static const Move *find_play(const Soloist *player, const Question *question,
                             const MoveList *plays) {
    MoveList *hopeful = &turn_for(player, question->slots)->hopeful;
    const Move *certain = sift_plays(player, question, plays, hopeful);
    if (certain)
        return certain;
    if (hopeful->count > 1 && count_bits(question->slots) >= FEWEST_ORDERED_TILES)
        order_plays(player, question->slots, plays, hopeful);
    for (int number = 0; number < hopeful->count; number++)
        if (exceeds_after(player, question, hopeful, number))
            return &hopeful->moves[number];
    return NULL;
}

static bool exceeds(const Soloist *player, const Question *question, const MoveList *plays,
                    uint16_t *first) {
    Solitaire *solitaire = player->solitaire;
    solitaire->state->nodes += 1 + plays->count / PLAYS_PER_NODE;
    if (solitaire->must_stop(solitaire->context) ||
        player->their_points - player->side->points[question->slots] > question->floor)
        return true;
    const Move *play = find_play(player, question, plays);
    if (play)
        *first = move_tag(play);
    int tiles = count_bits(question->slots);
    if (tiles >= FEWEST_STORED_TILES && !solitaire->must_stop(solitaire->context)) {
        uint64_t hash = hash_of(player, question);
        TTEntry entry = tt_read(solitaire->table, hash);
        if (play)
            entry.lower = (int16_t)max_int(entry.lower, question->floor + 1);
        else
            entry.upper = (int16_t)min_int(entry.upper, question->floor);
        tt_write(solitaire->table, hash, tiles + 1, entry);
    }
    return play != NULL;
}

bool solitaire_exceeds(Solitaire *solitaire, int floor, uint16_t *first) {
    EndgameState *state = solitaire->state;
    int mover = state_mover(state);
    Soloist player = {solitaire, &state->sides[mover], state_rack_points(state, !mover)};
    Question question = {NULL, state_ply(state)->board_hash, state_slots(state, mover), floor};
    TTEntry entry = tt_read(solitaire->table, hash_of(&player, &question));
    if (entry.lower > floor || entry.upper <= floor)
        return entry.lower > floor;
    question.grid = state_grid(state);
    return exceeds(&player, &question, state_plays(state, mover), first);
}
