#include "play/hint.h"

#include "game/spelling.h"
#include "play/typed_move.h"
#include "render/screen.h"
#include "render/text_table.h"

enum { COLUMN_WIDTH = 40 };

typedef struct {
    const Game *game;
    int count;
    Move choice;
    GPtrArray *rows;
} Advice;

static void add_row(Advice *advice, const char *line) {
    g_auto(GStrv) words = info_parse(line, "info gen");
    const char *move = info_value(words, "move");
    const char *score = info_value(words, "score");
    const char *leave = info_value(words, "leave");
    if (!move || !score || !leave)
        return;
    g_autofree char *typed = typed_move_of(move);
    GString *row = g_string_new(NULL);
    g_string_printf(row, "%5s  %s", score, typed);
    if (!g_str_equal(leave, "-"))
        g_string_append_printf(row, ", keeping %s", leave);
    g_ptr_array_add(advice->rows, g_string_free(row, FALSE));
}

// The position that the engine was asked to move in is still set.
static bool list_moves(Client *client, Advice *advice, GError **error) {
    connection_send(&client->connection, "go gen top %d", advice->count);
    Reply reply;
    for (const char *line;
         (line = connection_read(&client->connection, REPLY_PATIENCE_MS, &reply, error));) {
        if (reply.kind == REPLY_BEST_MOVE)
            return true;
        add_row(advice, line);
    }
    return false;
}

static bool ask_for_advice(Client *client, void *context, GError **error) {
    Advice *advice = context;
    g_ptr_array_set_size(advice->rows, 0);
    return client_choose_move(client, advice->game, &advice->choice, error) &&
           (game_awaits_last_word(advice->game) || list_moves(client, advice, error));
}

// In two columns, if they fit.
static void write_rows(GString *out, const GPtrArray *rows) {
    guint height = (rows->len + 1) / 2;
    for (guint row = 0; row < rows->len; row++)
        if (text_width(rows->pdata[row]) >= COLUMN_WIDTH)
            height = rows->len;
    const TextColumn columns[] = {{.is_left = true, .width = COLUMN_WIDTH}, {.is_left = true}};
    g_auto(TextTable) table = text_table_new(columns, G_N_ELEMENTS(columns));
    for (guint row = 0; row < height; row++) {
        char *right = row + height < rows->len ? rows->pdata[row + height] : NULL;
        text_table_add_row(&table, g_strdupv((char *[]){rows->pdata[row], right, NULL}));
    }
    text_table_write(out, &table);
}

bool hint_write(GString *out, Client *adviser, const Game *game, int count, GError **error) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    Advice advice = {.game = game, .count = count, .rows = rows};
    if (!client_run(adviser, ask_for_advice, &advice, error))
        return false;
    g_autofree char *choice = spell_move(game_view(game), &advice.choice);
    g_autofree char *typed = typed_move_of(choice);
    g_string_append_printf(out, "Hint: %s", typed);
    if (advice.choice.kind == MOVE_PLAY)
        g_string_append_printf(out, " for %d", advice.choice.score);
    g_string_append(out, rows->len ? ". The best by score and leave alone:\n" : ".\n");
    write_rows(out, rows);
    return true;
}
