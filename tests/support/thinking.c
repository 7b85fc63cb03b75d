#include "thinking.h"

#include "train/self_play.h"
#include "util/text.h"

Request request_of(const char *player_name, Mode mode) {
    const NamedPlayer *player = named_players;
    while (!g_str_equal(player->name, player_name))
        player++;
    return (Request){mode, player->strategy, .threads = 1, .endgame_hash_mb = 4};
}

static void keep(Answer *answer, void *kept, const void *lines, int count, size_t size) {
    answer->count = min_int(count, KEPT_LINES);
    memcpy(kept, lines, (size_t)answer->count * size);
}

static void keep_sim(void *answer, const SimLine *lines, int count) {
    keep(answer, ((Answer *)answer)->sim, lines, count, sizeof *lines);
}

static void keep_endgame(void *answer, const EndgameLine *lines, int count) {
    keep(answer, ((Answer *)answer)->endgame, lines, count, sizeof *lines);
}

static void keep_peg(void *answer, const PegLine *lines, int count) {
    keep(answer, ((Answer *)answer)->peg, lines, count, sizeof *lines);
}

static void keep_infer(void *answer, const InferLine *lines, int count) {
    keep(answer, ((Answer *)answer)->infer, lines, count, sizeof *lines);
}

static void keep_note(void *context, const char *text) {
    Answer *answer = context;
    g_strlcpy(answer->note, text, sizeof answer->note);
}

const Answer *think_with(const Knowledge *knowledge, const View *view, Request request) {
    static Answer answer;
    memset(&answer, 0, sizeof answer);
    request.reporter =
        (Reporter){&answer, NULL, keep_sim, keep_endgame, keep_peg, keep_infer, keep_note};
    ck_assert_int_eq(player_refusal(view, &request).kind, REFUSAL_NONE);
    Player *player = player_new();
    answer.decision = player_think(player, knowledge, view, &request);
    player_free(player);
    return &answer;
}

const Answer *think(const View *view, Request request) {
    return think_with(&standard_setup()->knowledge, view, request);
}

MoveList moves_of(const View *view, const char *moves) {
    MoveList list = {0};
    g_auto(GStrv) words = text_split_words(moves);
    for (char **word = words; *word; word++) {
        Turn turn = turn_of(view, *word);
        move_list_add(&list, &turn.move);
    }
    return list;
}

View self_play_view(uint64_t seed, int bag) {
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    SelfPlay game;
    self_play_start(&game, &standard_setup()->rules, seed, 0);
    ck_assert(self_play_until(&game, workers->each[0], &standard_setup()->knowledge, bag));
    workers_free(workers);
    return game.view;
}

void assert_line_replays(const Lexicon *lexicon, const View *view, const EndgameLine *line) {
    const Rules *rules = &view->rules;
    Position position = view->position;
    int mover = position.mover;
    for (const Move *move = line->moves; move < line->moves + line->length; move++) {
        Turn turn = {.move = *move};
        Word phonies[MAX_WORDS_PER_PLAY];
        ck_assert_int_eq(position_check(rules, &position, &turn), FAULT_NONE);
        if (move->kind == MOVE_PLAY) {
            ck_assert_int_eq(lexicon_phonies(lexicon, &position.board, move, phonies), 0);
            turn.move.score = play_score(rules, &position.board, move);
        }
        position_apply(&position, &turn);
    }
    ck_assert(position_is_over(rules, &position));
    int spread = position.scores[mover] + position_final_adjustment(rules, &position, mover) -
                 position.scores[!mover] - position_final_adjustment(rules, &position, !mover);
    ck_assert_int_eq(spread - position_spread(&view->position), line->spread);
}
