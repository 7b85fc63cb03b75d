#include "lexis/ask.h"

#include "lexis/line.h"
#include "notation/tiles.h"
#include "protocol/command.h"

#define MOST_POINTS INT64_C(1000000000000000) // so that a game's total cannot overflow

typedef struct {
    const Lexis *lexis;
    const LexisRound *rounds;
    int count;
    int top;
    GArray *found;   // for the last round
    int64_t *scores; // for each; may be NULL
} RoundBatch;

static void send_round(const RoundBatch *batch, const LexisRound *round) {
    g_autoptr(GString) line = g_string_new("lexis ");
    tiles_write(line, batch->lexis->alphabet, round->tiles, round->tile_count);
    g_string_append_c(line, ' ');
    lexis_write_squares(line, round);
    if (batch->top > 1)
        g_string_append_printf(line, " top %d", batch->top);
    if (!batch->lexis->speed_bonus)
        g_string_append(line, " nobonus");
    if (batch->lexis->own)
        own_engine_send(batch->lexis->own, line->str);
    else
        connection_send_line(&batch->lexis->client->connection, line->str);
}

static bool read_word(const Alphabet *alphabet, const char *text, int longest, Word *word) {
    while (*text)
        if (word->length == longest ||
            !tile_read(alphabet, &text, &word->tiles[word->length++], NULL))
            return false;
    return true;
}

// A script will click what the order says, so each index must be of a tile that shows the letter.
static bool read_order(const char *text, const LexisRound *round, LexisAnswer *found) {
    g_auto(GStrv) indices = g_strsplit(text, ",", -1);
    if ((int)g_strv_length(indices) != found->word.length)
        return false;
    for (int i = 0; i < found->word.length; i++)
        if (!parse_int(indices[i], "order", 0, round->tile_count - 1, &found->order[i], NULL) ||
            round->tiles[found->order[i]] != tile_on_rack(found->word.tiles[i]))
            return false;
    return true;
}

// <WORD> score <n> order <i,j,…>
static bool add_found(RoundBatch *batch, const LexisRound *round, char *const *words) {
    const char *score = words[0] ? info_value(words + 1, "score") : NULL;
    const char *order = words[0] ? info_value(words + 1, "order") : NULL;
    LexisAnswer found = {0};
    if (!score || !order ||
        !read_word(batch->lexis->alphabet, words[0], round->square_count, &found.word) ||
        !g_ascii_string_to_signed(score, 10, 0, MOST_POINTS, &found.score, NULL) ||
        !read_order(order, round, &found))
        return false;
    if ((int)batch->found->len < batch->top)
        g_array_append_val(batch->found, found);
    return true;
}

static bool take_line(RoundBatch *batch, const LexisRound *round, const char *line, bool *is_last) {
    g_auto(GStrv) best = info_parse(line, "bestword");
    g_auto(GStrv) listed = info_parse(line, "info lexis word");
    *is_last = best != NULL;
    if (best) // NONE with a score is a word
        return batch->found->len > 0 || (is_keyword(best[0], "none") && !best[1]) ||
               add_found(batch, round, best);
    return !listed || add_found(batch, round, listed);
}

static const char *read_line(const Lexis *lexis, Reply *reply, GError **error) {
    if (!lexis->own)
        return connection_read(&lexis->client->connection, REPLY_PATIENCE_MS, reply, error);
    char *line = own_engine_read(lexis->own);
    *reply = reply_parse(line);
    return line;
}

static bool read_answer(RoundBatch *batch, const LexisRound *round, GError **error) {
    g_array_set_size(batch->found, 0);
    for (bool is_last = false; !is_last;) {
        Reply reply;
        const char *line = read_line(batch->lexis, &reply, error);
        if (!line)
            return false;
        if (reply.kind == REPLY_ERROR)
            return ENGINE_FAIL(error, ENGINE_REFUSAL, "refused the round: %s", reply.text);
        if (!take_line(batch, round, line, &is_last))
            return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "gave an answer that does not fit: %s",
                               line);
    }
    return true;
}

static bool ask_batch(Client *client G_GNUC_UNUSED, void *context, GError **error) {
    RoundBatch *batch = context;
    for (int i = 0; i < batch->count; i++)
        send_round(batch, &batch->rounds[i]);
    for (int i = 0; i < batch->count; i++) {
        if (!read_answer(batch, &batch->rounds[i], error))
            return false;
        if (batch->scores)
            batch->scores[i] =
                batch->found->len ? g_array_index(batch->found, LexisAnswer, 0).score : 0;
    }
    return true;
}

static bool ask(RoundBatch *batch, GError **error) {
    return batch->lexis->own ? ask_batch(NULL, batch, error)
                             : client_run(batch->lexis->client, ask_batch, batch, error);
}

GArray *lexis_ask(Lexis *lexis, const LexisRound *round, int top, GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(LexisAnswer));
    RoundBatch batch = {lexis, round, 1, top, found, NULL};
    return ask(&batch, error) ? g_steal_pointer(&found) : NULL;
}

bool lexis_ask_scores(Lexis *lexis, const LexisRound *rounds, int count, int64_t *scores,
                      GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(LexisAnswer));
    return ask(&(RoundBatch){lexis, rounds, count, 1, found, scores}, error);
}
