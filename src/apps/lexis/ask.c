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
} Query;

static void send_round(Client *client, const Query *query, const LexisRound *round) {
    g_autoptr(GString) line = g_string_new("lexis ");
    tiles_write(line, query->lexis->alphabet, round->tiles, round->tile_count);
    g_string_append_c(line, ' ');
    lexis_write_squares(line, round);
    if (query->top > 1)
        g_string_append_printf(line, " top %d", query->top);
    connection_send(&client->connection, "%s%s", line->str,
                    query->lexis->speed_bonus ? "" : " nobonus");
}

static bool read_word(const Alphabet *alphabet, const char *text, int longest, Word *word) {
    while (*text)
        if (word->length == longest ||
            !tile_read(alphabet, &text, &word->tiles[word->length++], NULL))
            return false;
    return true;
}

// A script will click what the order says, so each index must be of a tile that shows the letter.
static bool read_order(const char *text, const LexisRound *round, Found *found) {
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
static bool add_found(Query *query, const LexisRound *round, char *const *words) {
    const char *score = words[0] ? info_value(words + 1, "score") : NULL;
    const char *order = words[0] ? info_value(words + 1, "order") : NULL;
    Found found = {0};
    if (!score || !order ||
        !read_word(query->lexis->alphabet, words[0], round->square_count, &found.word) ||
        !g_ascii_string_to_signed(score, 10, 0, MOST_POINTS, &found.score, NULL) ||
        !read_order(order, round, &found))
        return false;
    if ((int)query->found->len < query->top)
        g_array_append_val(query->found, found);
    return true;
}

static bool take_line(Query *query, const LexisRound *round, const char *line, bool *is_last) {
    g_auto(GStrv) best = info_parse(line, "bestword");
    g_auto(GStrv) listed = info_parse(line, "info lexis word");
    *is_last = best != NULL;
    if (best) // NONE with a score is a word
        return query->found->len > 0 || (is_keyword(best[0], "none") && !best[1]) ||
               add_found(query, round, best);
    return !listed || add_found(query, round, listed);
}

static bool read_answer(Client *client, Query *query, const LexisRound *round, GError **error) {
    g_array_set_size(query->found, 0);
    for (bool is_last = false; !is_last;) {
        Reply reply;
        const char *line = connection_read(&client->connection, REPLY_PATIENCE_MS, &reply, error);
        if (!line)
            return false;
        if (reply.kind == REPLY_ERROR)
            return ENGINE_FAIL(error, ENGINE_REFUSAL, "refused the round: %s", reply.text);
        if (!take_line(query, round, line, &is_last))
            return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "gave an answer that does not fit: %s",
                               line);
    }
    return true;
}

static bool put_query(Client *client, void *context, GError **error) {
    Query *query = context;
    for (int i = 0; i < query->count; i++)
        send_round(client, query, &query->rounds[i]);
    for (int i = 0; i < query->count; i++) {
        if (!read_answer(client, query, &query->rounds[i], error))
            return false;
        if (query->scores)
            query->scores[i] = query->found->len ? g_array_index(query->found, Found, 0).score : 0;
    }
    return true;
}

GArray *lexis_ask(Lexis *lexis, const LexisRound *round, int top, GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    Query query = {lexis, round, 1, top, found, NULL};
    return client_run(lexis->client, put_query, &query, error) ? g_steal_pointer(&found) : NULL;
}

bool lexis_ask_scores(Lexis *lexis, const LexisRound *rounds, int count, int64_t *scores,
                      GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    return client_run(lexis->client, put_query, &(Query){lexis, rounds, count, 1, found, scores},
                      error);
}
