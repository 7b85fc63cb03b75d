#include "game/game.h"

#include <string.h>

#include "game/spelling.h"
#include "notation/cgp.h"

Game *game_new(void) {
    Game *game = g_new0(Game, 1);
    game->turns = g_array_new(FALSE, FALSE, sizeof(GameTurn));
    return game;
}

void game_free(Game *game) {
    g_array_unref(game->turns);
    g_free(game);
}

// One View serves both seats, since the racks are all that they see differently.
static void show_mover_its_rack(GameState *state) {
    Position *position = &state->view.position;
    position->racks[position->mover] = state->racks[position->mover];
    position_deduce_racks(&state->view.rules, position);
}

static void forget_racks(Rack racks[2]) {
    racks[0] = racks[1] = (Rack){0};
}

void game_set_up(Game *game, const View *start, const Lexicon *lexicon) {
    *game = (Game){lexicon, *start, .state.view = *start, .turns = game->turns, .loser = NO_SEAT};
    g_array_set_size(game->turns, 0);
}

Bag game_shuffle(const Game *game, uint64_t seed) {
    const View *view = game_view(game);
    TileCounts left = position_unknown_tiles(&view->rules, &view->position);
    return bag_of_tiles(&left, seed);
}

void game_deal(Game *game, const Bag *bag) {
    GameState *state = &game->state;
    Position *position = &state->view.position;
    game->first_bag = state->bag = *bag;
    for (int seat = 0; seat < 2; seat++) {
        state->racks[seat] = position->racks[seat];
        bag_draw_up_to(&state->bag, seat, &state->racks[seat], position->held[seat]);
    }
    forget_racks(position->racks);
    show_mover_its_rack(state);
}

void game_start(Game *game, const Rules *rules, const Lexicon *lexicon, const Bag *bag,
                TimeControl control) {
    View start = view_start(rules);
    game_set_up(game, &start, lexicon);
    game_deal(game, bag);
    game->clocks[0] = game->clocks[1] = game_clock_start(control);
}

Turn turn_in_public(const Turn *turn) {
    if (turn->move.kind != MOVE_EXCHANGE)
        return *turn;
    return (Turn){.move = {.kind = MOVE_EXCHANGE, .count = turn->move.count}, .tiles_hidden = true};
}

static void replace_tiles(GameState *state, int seat, const Move *move) {
    Rack used = move_tiles(move);
    state->racks[seat] = rack_without(&state->racks[seat], &used);
    bag_refill(&state->bag, seat, &state->racks[seat]);
    if (move->kind == MOVE_EXCHANGE)
        bag_put_back(&state->bag, seat, &used);
}

static void announce(GameState *state, const Turn *turn) {
    Position *position = &state->view.position;
    Turn shown = turn_in_public(turn);
    memcpy(position->racks, state->revealed, sizeof state->revealed);
    view_apply(&state->view, &shown);
    memcpy(state->revealed, position->racks, sizeof state->revealed);
    show_mover_its_rack(state);
}

static Ending ending_of(const View *view) {
    if (!position_is_over(&view->rules, &view->position) || view_may_challenge(view))
        return ENDING_NONE;
    return position_went_out(&view->position) ? ENDING_OUT : ENDING_SCORELESS;
}

// A tile that the other player has been shown is the last to go.
static bool fetch_tile(GameState *state, int seat, Tile tile, const Rack wanted[2]) {
    Rack *racks = state->racks;
    Rack spare = rack_without(&racks[seat], &wanted[seat]);
    if (spare.count == 0)
        return false;
    Rack secret = rack_without(&spare, &state->revealed[seat]);
    Tile given = secret.count ? secret.tiles[0] : spare.tiles[0];
    if (!bag_swap(&state->bag, tile, given)) {
        if (rack_count_of(&racks[!seat], tile) <= rack_count_of(&wanted[!seat], tile))
            return false;
        rack_remove(&racks[!seat], tile);
        rack_add(&racks[!seat], given);
    }
    rack_remove(&racks[seat], given);
    rack_add(&racks[seat], tile);
    return true;
}

static void note_new_racks(Game *game) {
    GameState *state = &game->state;
    for (int seat = 0; seat < 2; seat++) {
        Rack gone = rack_without(&state->revealed[seat], &state->racks[seat]);
        state->revealed[seat] = rack_without(&state->revealed[seat], &gone);
        state->view.position.racks[seat] = state->revealed[seat];
    }
    show_mover_its_rack(state);
    if (game_length(game) > game->given_turns) {
        GameTurn *last = &g_array_index(game->turns, GameTurn, game_length(game) - 1);
        last->refilled = state->racks[last->seat];
    }
}

bool game_arrange_racks(Game *game, const Rack wanted[2]) {
    bool arranged = true;
    for (int seat = 0; seat < 2; seat++) {
        Rack missing = rack_without(&wanted[seat], &game->state.racks[seat]);
        for (int slot = 0; slot < missing.count; slot++)
            arranged &= fetch_tile(&game->state, seat, missing.tiles[slot], wanted);
    }
    note_new_racks(game);
    return arranged;
}

static void take_turn(Game *game, const Turn *turn) {
    GameState *state = &game->state;
    GameTurn entry = {*turn, game_mover(game), .racks = {state->racks[0], state->racks[1]}};
    if (turn->move.kind == MOVE_PLAY && state->view.rules.challenge != CHALLENGE_VOID)
        game->before_play = *state;
    if (!turn->withdrawn)
        replace_tiles(state, entry.seat, &turn->move);
    entry.refilled = state->racks[entry.seat];
    g_array_append_val(game->turns, entry);
    announce(state, turn);
    game->ending = ending_of(&state->view);
    if (state->view.rules.challenge == CHALLENGE_TRIPLE && (turn->withdrawn || turn->upheld)) {
        game->ending = ENDING_CHALLENGE;
        game->loser = turn->withdrawn ? entry.seat : !entry.seat;
    }
}

static int challenge_bonus(ChallengeRule rule) {
    return rule == CHALLENGE_FIVE_POINT ? 5 : rule == CHALLENGE_TEN_POINT ? 10 : 0;
}

// Takes the last play back and makes it again with the ruling written in. Its player has not yet
// seen the tiles drawn, so those of a phony return to the bag just as they lay.
static void rule_on_challenge(Game *game) {
    GameTurn challenged = *game_turn(game, game_length(game) - 1);
    g_array_set_size(game->turns, game->turns->len - 1);
    Rack drawn[2] = {game->state.racks[0], game->state.racks[1]};
    game->state = game->before_play;

    ChallengeRule rule = game_view(game)->rules.challenge;
    Turn *turn = &challenged.turn;
    turn->withdrawn = move_is_phony(game->lexicon, &game_view(game)->position.board, &turn->move);
    if (!turn->withdrawn) {
        turn->upheld = true;
        turn->rack = move_tiles(&turn->move);
        turn->bonus = challenge_bonus(rule);
        turn->costs_a_turn = rule == CHALLENGE_DOUBLE;
    }
    take_turn(game, turn);
    if (turn->upheld)
        game_arrange_racks(game, drawn); // in a resumed game, the bag alone would not give them
}

// What position_check() takes for granted, since reading a move's text ensures it.
static bool lies_in_one_word(const Board *board, const Move *play) {
    return play->squares && count_bits(play->squares) == play->count &&
           !(play->squares & board->occupied[play->lane]) &&
           !(play->squares & ~run_squares(board_main_word(board, play)));
}

static bool check_spelling(const Game *game, const Move *play, GError **error) {
    if (!move_is_phony(game->lexicon, &game_view(game)->position.board, play))
        return true;
    g_auto(GStrv) phonies = spell_phonies(game->lexicon, game_view(game), play, false);
    return FAIL(error, ERROR_BAD_MOVE, "%s is not in %s", phonies[0], game->lexicon->name);
}

static bool check_turn(const View *view, const Turn *turn, GError **error) {
    if (turn->move.kind == MOVE_PLAY && !lies_in_one_word(&view->position.board, &turn->move))
        return FAIL(error, ERROR_BAD_MOVE, "the tiles do not lie on empty squares in one word");
    Fault fault = position_check(&view->rules, &view->position, turn);
    return !fault || FAIL(error, ERROR_BAD_MOVE, "%s", fault_describe(fault));
}

bool game_repeat_turn(Game *game, const Turn *turn, GError **error) {
    if (game->ending)
        return FAIL(error, ERROR_BAD_MOVE, "%s", fault_describe(FAULT_GAME_OVER));
    if (!check_turn(game_view(game), turn, error))
        return false;
    take_turn(game, turn);
    return true;
}

// A play counts as upheld already, since there is no draw to take back if it were challenged.
bool game_give_turn(Game *game, const Turn *turn, GError **error) {
    View *view = &game->state.view;
    if (!check_turn(view, turn, error))
        return false;
    GameTurn entry = {turn_in_public(&(Turn){.move = turn->move}), .seat = game_mover(game)};
    if (turn->move.kind == MOVE_PLAY) {
        entry.racks[entry.seat] = move_tiles(&turn->move);
        entry.turn.upheld = view->rules.challenge != CHALLENGE_VOID;
        entry.turn.rack = entry.turn.upheld ? entry.racks[entry.seat] : (Rack){0};
    }
    view_apply(view, &entry.turn);
    g_array_append_val(game->turns, entry);
    game->given_turns++;
    return true;
}

static bool make_move(Game *game, const Move *move, GError **error) {
    const View *view = game_view(game);
    Turn turn = {.move = *move};
    // The generator's notes would tell the other player about the tiles kept.
    turn.move.slots = 0;
    turn.move.equity = 0;
    turn.move.score = 0;
    if (!check_turn(view, &turn, error))
        return false;
    if (move->kind == MOVE_PLAY) {
        if (view->rules.challenge == CHALLENGE_VOID && !check_spelling(game, move, error))
            return false;
        play_normalise(&view->position.board, &turn.move);
        turn.move.score = play_score(&view->rules, &view->position.board, &turn.move);
    }
    take_turn(game, &turn);
    return true;
}

bool game_move(Game *game, const Move *move, GError **error) {
    if (game->ending)
        return FAIL(error, ERROR_BAD_MOVE, "%s", fault_describe(FAULT_GAME_OVER));
    if (move->kind == MOVE_CHALLENGE) {
        if (!view_may_challenge(game_view(game)))
            return FAIL(error, ERROR_BAD_MOVE, "there is no play that can be challenged");
        rule_on_challenge(game);
    } else if (move->kind == MOVE_PASS && game_awaits_last_word(game)) {
        game->ending = ENDING_OUT;
    } else {
        return make_move(game, move, error);
    }
    return true;
}

void game_forfeit(Game *game, int seat) {
    game->ending = ENDING_FORFEIT;
    game->loser = seat;
}

int game_rack_adjustment(const Game *game, int seat) {
    if (game->ending != ENDING_OUT && game->ending != ENDING_SCORELESS)
        return 0;
    Position open = game_view(game)->position;
    memcpy(open.racks, game->state.racks, sizeof open.racks);
    return position_final_adjustment(&game_view(game)->rules, &open, seat);
}

int game_final_score(const Game *game, int seat) {
    return game_view(game)->position.scores[seat] + game_rack_adjustment(game, seat) -
           game_clock_penalty(&game->clocks[seat]);
}

int game_winner(const Game *game) {
    if (game->loser != NO_SEAT)
        return !game->loser;
    int spread = game_final_score(game, 0) - game_final_score(game, 1);
    return spread == 0 ? NO_SEAT : spread < 0;
}

static void replay(Board *board, const Turn *turn) {
    if (!turn->withdrawn)
        board_play(board, &turn->move);
}

// With an empty bag the racks are no secret, and only they say how many tiles each player has.
static void write_start(GString *out, const Game *game) {
    View start = game->start;
    start.rules.challenge = CHALLENGE_VOID; // it is an option
    forget_racks(start.position.racks);
    if (start.position.bag == 0 && game->given_turns == 0)
        memcpy(start.position.racks, game_racks_before(game, 0), sizeof start.position.racks);
    cgp_write(out, &start);
}

void position_lines_clear(PositionLines *lines) {
    for (int seat = 0; seat < 2 && lines->texts[seat]; seat++)
        g_string_free(lines->texts[seat], TRUE);
}

static void start_lines(PositionLines *lines, const Game *game) {
    GString **texts = lines->texts;
    for (int seat = 0; seat < 2 && !texts[1]; seat++)
        texts[seat] = g_string_new(NULL);
    write_start(g_string_assign(texts[0], "position cgp "), game);
    g_string_assign(texts[1], g_string_append(texts[0], " moves")->str);
    lines->settled_lengths[0] = lines->settled_lengths[1] = texts[0]->len;
    lines->settled_turns = 0;
    lines->board = game->start.position.board;
}

static void write_for_both(PositionLines *lines, const Alphabet *alphabet, const GameTurn *entry) {
    GString *own = lines->texts[entry->seat];
    GString *other = lines->texts[!entry->seat];
    size_t start = own->len;
    turn_write(g_string_append_c(own, ' '), alphabet, &lines->board, &entry->turn);
    Turn shown = turn_in_public(&entry->turn);
    if (shown.tiles_hidden)
        turn_write(g_string_append_c(other, ' '), alphabet, &lines->board, &shown);
    else
        g_string_append_len(other, own->str + start, (gssize)(own->len - start));
}

const char *position_lines_update(PositionLines *lines, const Game *game) {
    if (lines->settled_lengths[0] == 0)
        start_lines(lines, game);
    const View *view = game_view(game);
    for (int seat = 0; seat < 2; seat++)
        g_string_truncate(lines->texts[seat], lines->settled_lengths[seat]);
    for (int index = lines->settled_turns; index < game_length(game); index++) {
        write_for_both(lines, view->rules.alphabet, game_turn(game, index));
        if (index == game_length(game) - 1 && view_may_challenge(view))
            break; // a ruling would rewrite it
        replay(&lines->board, &game_turn(game, index)->turn);
        for (int seat = 0; seat < 2; seat++)
            lines->settled_lengths[seat] = lines->texts[seat]->len;
        lines->settled_turns++;
    }
    GString *out = lines->texts[game_mover(game)];
    rack_write(g_string_append(out, " rack."), view->rules.alphabet, view_rack(view));
    return out->str;
}

void game_write_position(GString *out, const Game *game) {
    g_auto(PositionLines) lines = {0};
    g_string_append(out, position_lines_update(&lines, game));
}

void game_write_move(GString *out, const Game *game, int index) {
    Board board = game->start.position.board;
    for (int earlier = 0; earlier < index; earlier++)
        replay(&board, &game_turn(game, earlier)->turn);
    move_write(out, game_view(game)->rules.alphabet, &board, &game_turn(game, index)->turn.move);
}
