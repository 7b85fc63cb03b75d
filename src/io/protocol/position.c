#include "protocol/position.h"

#include <string.h>

#define RACK_PREFIX "rack."

void position_text_free(PositionText *text) {
    if (!text)
        return;
    if (text->cgp)
        cgp_free(text->cgp);
    g_strfreev(text->moves);
    g_free(text->rack);
    g_ptr_array_unref(text->ignored);
    g_free(text);
}

static bool is_rack(const char *word) {
    return text_has_prefix(word, RACK_PREFIX);
}

// SIU has unknown words ignored. To ignore a move, even a mistyped one, would give another board.
static char **skip_unknown(char **words, char **end, PositionText *text) {
    for (; words != end && *words; words++) {
        bool has_digits_and_letters =
            strpbrk(*words, G_CSET_DIGITS) && strpbrk(*words, G_CSET_A_2_Z);
        if (strpbrk(*words, "./") || has_digits_and_letters || is_keyword(*words, "pass") ||
            is_keyword(*words, "startpos") || is_keyword(*words, "cgp"))
            break;
        g_ptr_array_add(text->ignored, g_strdup(*words));
    }
    return words;
}

static bool parse_start(const Command *command, char **end, PositionText *text, GError **error) {
    char **words = skip_unknown(command->arguments, end, text);
    if (is_keyword(words[0], "startpos")) {
        words = skip_unknown(words + 1, end, text);
        return words == end ||
               FAIL(error, ERROR_BAD_POSITION,
                    "startpos is followed by moves or rack.<tiles>, not \"%s\"", *words);
    }
    if (!is_keyword(words[0], "cgp"))
        return FAIL(error, ERROR_BAD_POSITION, "write position startpos, or position cgp <CGP>");
    g_autoptr(GString) cgp = g_string_new(NULL);
    for (char **word = words + 1; word < end; word++)
        g_string_append_c(g_string_append(cgp, *word), ' ');
    text->cgp = cgp_parse(cgp->str, error);
    return text->cgp != NULL;
}

static bool parse_moves(char **words, PositionText *text, GError **error) {
    text->moves = g_new0(char *, g_strv_length(words) + 1);
    char **move = text->moves;
    for (; *words && !is_rack(*words); words++)
        *move++ = g_strdup(*words);
    const char *late = *words ? *skip_unknown(words + 1, NULL, text) : NULL;
    if (late)
        return FAIL(error, ERROR_BAD_POSITION, "%s must come last, but \"%s\" follows it", words[0],
                    late);
    text->rack = *words ? g_strdup(*words + strlen(RACK_PREFIX)) : NULL;
    return true;
}

PositionText *position_text_parse(const Command *command, GError **error) {
    g_autoptr(PositionText) text = g_new0(PositionText, 1);
    text->ignored = g_ptr_array_new_with_free_func(g_free);
    char **rest = command->arguments;
    while (*rest && !is_keyword(*rest, "moves") && !is_rack(*rest))
        rest++;
    text->has_move_list = is_keyword(*rest, "moves");
    if (!parse_start(command, rest, text, error) ||
        !parse_moves(rest + text->has_move_list, text, error))
        return NULL;
    return g_steal_pointer(&text);
}

static bool play_moves(char *const *moves, char *const *end, View *view, GError **error) {
    for (int i = 0; moves + i < end; i++) {
        Turn turn;
        if (!turn_parse_legal(view, moves[i], &turn, error)) {
            error_locate(error, ERROR_BAD_MOVE, "move %d, ", i + 1);
            return false;
        }
        view_apply(view, &turn);
    }
    return true;
}

// With an empty bag, a CGP's racks decide how the last tiles are split between the players. A rack
// that comes before any move has the same say, so the CGP is read again with that rack in it.
static bool read_cgp_with_rack(const Cgp *cgp, const Rack *rack, View *view, GError **error) {
    g_autoptr(GString) racks = g_string_new(NULL);
    rack_write(racks, view->rules.alphabet, rack);
    g_string_append(racks, strchr(cgp->fields[1], '/'));
    Cgp changed = *cgp;
    changed.fields = (char *[]){cgp->fields[0], racks->str, cgp->fields[2], cgp->fields[3], NULL};
    Rules rules = view->rules;
    return cgp_to_view(&changed, &rules, view, error);
}

static bool give_rack(const Rack *rack, View *view, GError **error) {
    int held = view->position.held[view->position.mover];
    if (rack->count > held)
        return FAIL(error, ERROR_BAD_POSITION, "the player on turn holds only %d tile%s", held,
                    held == 1 ? "" : "s");
    Fault fault = position_set_rack(&view->rules, &view->position, rack);
    return !fault || FAIL(error, ERROR_BAD_POSITION, "%s", fault_describe(fault));
}

static bool rack_changes_cgp(const PositionText *text, const View *view) {
    return text->cgp && !text->moves[0] && view->position.bag == 0;
}

static bool set_rack(const PositionText *text, View *view, GError **error) {
    Rack rack;
    if (!rack_parse(view->rules.alphabet, text->rack, &rack, error))
        return false;
    return rack_changes_cgp(text, view) ? read_cgp_with_rack(text->cgp, &rack, view, error)
                                        : give_rack(&rack, view, error);
}

bool position_text_to_view(const PositionText *text, const Rules *rules, View *played, View *view,
                           GError **error) {
    if (!text->cgp)
        *played = view_start(rules);
    else if (!cgp_to_view(text->cgp, rules, played, error))
        return false;
    if (!play_moves(text->moves, text->moves + g_strv_length(text->moves), played, error))
        return false;
    *view = *played;
    if (text->rack && !set_rack(text, view, error)) {
        error_locate(error, ERROR_BAD_POSITION, RACK_PREFIX "%s: ", text->rack);
        return false;
    }
    position_deduce_racks(&view->rules, &view->position);
    return true;
}

bool position_text_can_go_on(const PositionText *text, const View *played) {
    return text->has_move_list && text->ignored->len == 0 &&
           (!text->cgp || text->cgp->ignored->len == 0) && !rack_changes_cgp(text, played);
}

char *const *position_moves_end(char *const *words) {
    while (*words && !is_rack(*words))
        words++;
    return words;
}

bool position_go_on(char *const *words, View *played, View *view) {
    char *const *end = position_moves_end(words);
    if ((end[0] && end[1]) || !play_moves(words, end, played, NULL))
        return false;
    *view = *played;
    Rack rack;
    if (*end && !(rack_parse(view->rules.alphabet, *end + strlen(RACK_PREFIX), &rack, NULL) &&
                  give_rack(&rack, view, NULL)))
        return false;
    position_deduce_racks(&view->rules, &view->position);
    return true;
}
