#include "season/names.h"

#include <string.h>

#include "util/text.h"

enum { MOST_NAMES_SHOWN = 12 };

static GStrv plain_words(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_autofree char *decomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_type(character) != G_UNICODE_NON_SPACING_MARK)
            g_string_append_unichar(plain, g_unichar_isalnum(character) ? character : ' ');
    }
    return text_split_words(plain->str);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *run_together(const char *name, bool sorts_words) {
    g_auto(GStrv) words = plain_words(name);
    if (sorts_words)
        qsort((void *)words, g_strv_length(words), sizeof *words, compare_texts);
    return words[0] ? g_strjoinv("", words) : g_strdup(name);
}

bool is_same_name(const char *a, const char *b) {
    for (int sorts_words = 0; sorts_words < 2; sorts_words++) {
        g_autofree char *first = run_together(a, sorts_words);
        g_autofree char *second = run_together(b, sorts_words);
        if (g_str_equal(first, second))
            return true;
    }
    return false;
}

bool goes_by(const GcgRecord *record, int player, char *const *names) {
    const char *own[] = {record->nicks[player], record->names[player]};
    for (char *const *name = names; *name; name++)
        for (size_t index = 0; index < G_N_ELEMENTS(own); index++)
            if (own[index] && is_same_name(own[index], *name))
                return true;
    return false;
}

NameCounts *name_counts_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void name_counts_add(NameCounts *counts, const GcgRecord *record) {
    for (int player = 0; player < 2; player++) {
        const char *name = gcg_player_name(record, player);
        const char *nick = record->nicks[player];
        if (!name)
            continue;
        g_autofree char *label = nick && !is_same_name(name, nick)
                                     ? g_strdup_printf("%s (%s)", name, nick)
                                     : g_strdup(name);
        if (!g_hash_table_contains(counts, label))
            g_hash_table_insert(counts, g_strdup(label), g_new0(int, 1));
        ++*(int *)g_hash_table_lookup(counts, label);
    }
}

static int count_of(NameCounts *counts, const char *label) {
    return *(int *)g_hash_table_lookup(counts, label);
}

static int commonest_first(const void *a, const void *b, void *counts) {
    int gap = count_of(counts, b) - count_of(counts, a);
    return gap ? gap : strcmp(a, b);
}

char *name_counts_describe(NameCounts *counts) {
    g_autoptr(GList) labels =
        g_list_sort_with_data(g_hash_table_get_keys(counts), commonest_first, counts);
    GString *text = g_string_new(NULL);
    guint shown = 0;
    for (GList *label = labels; label && shown < MOST_NAMES_SHOWN; label = label->next)
        g_string_append_printf(text, "%s%s in %d", shown++ ? ", " : "", (char *)label->data,
                               count_of(counts, label->data));
    if (shown < g_hash_table_size(counts))
        g_string_append_printf(text, " and %u more", g_hash_table_size(counts) - shown);
    return g_string_free(text, FALSE);
}
