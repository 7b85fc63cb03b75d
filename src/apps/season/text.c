#include "review/close_up.h"
#include "season/output.h"
#include "season/tables.h"

static void write_section(GString *out, const Screen *screen, const char *heading,
                          const char *note) {
    g_string_append_c(out, '\n');
    paint(out, screen, INK_BOLD, "%s", heading);
    g_string_append_c(out, '\n');
    write_wrapped(out, note, screen->columns);
}

static void write_table(GString *out, const Screen *screen, TextTable table) {
    g_string_append_c(out, '\n');
    text_table_write_headed(out, screen, &table);
    text_table_clear(&table);
}

static void write_costliest(GString *out, const Screen *screen, const Season *season) {
    if (season->costliest->len > 0)
        write_section(out, screen, "The costliest turns", CLOSE_UP_LEGEND);
    for (guint rank = 0; rank < season->costliest->len; rank++) {
        const CostlyTurn *costly = &g_array_index(season->costliest, CostlyTurn, rank);
        CloseUp close_up = {&costly->view, &costly->turn, &costly->grade};
        g_autofree char *place = word_costly_place(season, costly);
        g_autofree char *loss = word_costly_loss(costly);
        g_autofree char *heading = g_strdup_printf("%u. %s (%s)", rank + 1, place,
                                                   season_game(season, costly->game)->file);
        write_section(out, screen, heading, loss);
        close_up_write_board(out, screen, &close_up);
        close_up_write_text(out, screen, &close_up);
    }
}

static void write_words(GString *out, const Screen *screen, const Season *season) {
    g_autofree char *phonies = word_phonies(season);
    g_autofree char **words = season_sorted_words(season->missed_words);
    if (phonies)
        write_section(out, screen, "Phonies", phonies);
    if (words[0])
        write_section(out, screen, "Words to study", WORDS_NOTE);
    for (char **word = words; *word; word++)
        g_string_append_printf(out, "%s%s\n", word == words ? "\n" : "", *word);
}

void season_write_text(GString *out, const Screen *screen, const Season *season) {
    g_autofree char *title = season_title(season);
    g_auto(GStrv) summary = season_summary(season);
    g_autofree char *warning = season_warning(season);
    paint(out, screen, INK_BOLD, "%s", title);
    g_string_append_c(out, '\n');
    for (char **sentence = summary; *sentence; sentence++)
        write_wrapped(out, *sentence, screen->columns);
    if (warning)
        write_wrapped(out, warning, screen->columns);
    write_section(out, screen, "Games", GAMES_NOTE);
    write_table(out, screen, table_of_games(season, true));
    write_section(out, screen, "Where it was lost", LOSSES_NOTE);
    write_table(out, screen, table_of_phases(season));
    write_table(out, screen, table_of_kinds(season));
    write_section(out, screen, "Luck and skill", LUCK_NOTE);
    write_table(out, screen, table_of_luck(season));
    write_costliest(out, screen, season);
    write_words(out, screen, season);
}
