// The policy of a player below full strength. It takes the best of the moves that it finds, so it
// errs only by what it misses.
#include "player/skill.h"

#include "base/random.h"
#include "eval/equity.h"
#include "player/policy.h"
#include "search/scoreless.h"

// Set so that mean scores against greedy rise in even steps; docs/players.md has them.
static const SkillLevel levels[FULL_SKILL - 1] = {
    {{40, 70}, 55, 20}, {{48, 74}, 60, 30},  {{56, 77}, 65, 40},
    {{64, 80}, 70, 50}, {{72, 83}, 75, 60},  {{80, 86}, 80, 70},
    {{90, 89}, 85, 80}, {{100, 92}, 90, 90}, {{100, 96}, 95, 100},
};

const SkillLevel *skill_level(int skill) {
    assert(skill >= 1 && skill < FULL_SKILL);
    return &levels[skill - 1];
}

static bool sees_past(const SkillLevel *level, uint64_t key, int obstacles) {
    Random random = {key};
    for (; obstacles > 0; obstacles--)
        if (random_below(&random, 100) >= level->sight)
            return false;
    return true;
}

// First the word has to come to mind, which is settled once for all the places that it fits, and
// is harder for each further tile and each blank. Then each cross-word hides the place.
static bool notices(const SkillLevel *level, uint64_t turn, const Move *play, const Word *words,
                    int word_count) {
    uint64_t word = turn;
    for (int i = 0; i < words[0].length; i++)
        word = hash_combine(word, tile_letter(words[0].tiles[i]));
    uint64_t place = hash_combine(hash_combine(word, play->lane), play->squares);
    Rack tiles = move_tiles(play);
    return sees_past(level, word, play->count - 1 + rack_count_of(&tiles, BLANK)) &&
           sees_past(level, place, word_count - 1);
}

static bool finds(const PolicyContext *context, const SkillLevel *level, uint64_t turn,
                  const Move *play) {
    Word words[MAX_WORDS_PER_PLAY];
    int count = play_words(&context->search.view->position.board, play, words);
    bool is_found = notices(level, turn, play, words, count);
    for (int i = 0; is_found && i < count; i++)
        is_found = vocabulary_has(level->vocabulary, context->player->familiarity, &words[i]);
    return is_found;
}

// The pass if it finds nothing of that kind.
static Move best_found(const PolicyContext *context, const SkillLevel *level, MoveKind kind) {
    const MoveList *moves = &context->player->moves;
    uint64_t turn = hash_combine(view_hash(context->search.view), context->search.seed);
    const Move *best = NULL;
    for (const Move *move = moves->moves; move < moves->moves + moves->count; move++)
        if (move->kind == kind && (!best || move_compare(move, best) < 0) &&
            (kind != MOVE_PLAY || move_list_find(&context->limits->extra_moves, move) >= 0 ||
             finds(context, level, turn, move)))
            best = move;
    return best ? *best : move_pass();
}

static bool counts_only_score(const PolicyContext *context) {
    const Strategy *strategy = &context->request->strategy;
    return context->search.view->position.bag > 0 ? strategy->midgame == MIDGAME_SCORE
                                                  : strategy->endgame == ENDGAME_SCORE;
}

static void list_moves(PolicyContext *context, const SkillLevel *level) {
    const View *view = context->search.view;
    Player *player = context->player;
    Hand *hand = &player->hand;
    hand_value_view(hand, context->search.evaluator, view);
    if (counts_only_score(context))
        hand_value_nothing(hand, view_rack(view), hand->exchange_limit);
    for (SlotSet slots = 1; view->position.bag > 0 && slots <= rack_slots(&hand->rack); slots++)
        hand->bonus[slots] = hand->bonus[slots] * level->care / 100;
    generate_all(player->grid, hand, &player->moves);
    context->nodes += player->moves.count;
}

Move choose_with_limited_skill(PolicyContext *context) {
    if (context->limits->only_moves.count > 0)
        return counts_only_score(context) ? choose_by_score(context) : choose_by_equity(context);
    const View *view = context->search.view;
    Player *player = context->player;
    SkillLevel level = *skill_level(context->request->strategy.skill);
    player->familiarity = familiarity_study(player->familiarity, player->grid->lexicon);
    list_moves(context, &level);
    Move play = best_found(context, &level, MOVE_PLAY);
    if (play.kind != MOVE_PLAY) {
        level.sight = 100; // nobody gives up a turn without a harder look
        play = best_found(context, &level, MOVE_PLAY);
    }
    if (view->position.bag == 0)
        return counts_only_score(context) ? play : heed_scoreless_turns(&context->search, play);

    Move exchange = best_found(context, &level, MOVE_EXCHANGE);
    if (play.kind != MOVE_PLAY)
        return exchange;
    bool may_end_game = is_last_scoreless_turn(&view->rules, view->position.scoreless_turns + 1);
    bool would_swap = exchange.kind == MOVE_EXCHANGE && move_compare(&exchange, &play) < 0;
    return would_swap && !may_end_game ? exchange : play;
}
