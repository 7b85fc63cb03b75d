#include "game/openings.h"

#include <string.h>

#include "game/spelling.h"
#include "notation/cgp.h"
#include "util/file.h"
#include "util/text.h"

static bool check_name(const char *opcode, const char *named, const char *used, const char *flag,
                       GError **error) {
    return !named || g_ascii_strcasecmp(named, used) == 0 ||
           FAIL(error, ERROR_BAD_INPUT,
                "it says \"%s %s\", but the match has %s: remove that, or give %s", opcode, named,
                used, flag);
}

static bool check_rule(const char *opcode, int stated, int used, const char *flag, GError **error) {
    return stated < 0 || stated == used ||
           FAIL(error, ERROR_BAD_INPUT,
                "its opcode %s is not the match's rule: remove it, or give %s", opcode, flag);
}

// Every game of a match has the same rules.
static bool check_opcodes(const Cgp *cgp, const Setup *setup, GError **error) {
    const Rules *rules = &setup->rules;
    if (g_strv_contains((const char *const *)cgp->fields, "moves"))
        return FAIL(error, ERROR_BAD_INPUT, "a line is a CGP or moves, not both");
    return check_name("lex", cgp->lexicon, setup->knowledge.lexicon->name, "--lexicon", error) &&
           check_name("ld", cgp->tiles, rules->alphabet->name, "--tiles", error) &&
           check_name("bdn", cgp->board, rules->layout->name, "--board", error) &&
           check_rule("bb", cgp->bingo_bonus, rules->bingo_bonus, "--bingo-bonus", error) &&
           check_rule("etl", cgp->exchange_minimum, rules->exchange_minimum, "--exchange-minimum",
                      error) &&
           check_rule("mcnz", cgp->scoreless_limit, rules->scoreless_limit, "--scoreless-turns",
                      error) &&
           check_rule("cr", cgp->challenge_rule, (int)rules->challenge, "--challenge", error);
}

static bool set_up_position(const char *line, const Setup *setup, Game *game, GError **error) {
    g_autoptr(Cgp) cgp = cgp_parse(line, error);
    View given;
    if (!cgp || !check_opcodes(cgp, setup, error) ||
        !cgp_to_view(cgp, &setup->rules, &given, error))
        return false;
    // The last move is dropped, or it could be challenged.
    game_set_up(game, &(View){given.rules, given.position, .has_last_turn = false},
                setup->knowledge.lexicon);
    return true;
}

static bool give_move(const char *text, Game *game, GError **error) {
    Turn turn;
    if (!turn_parse_legal(game_view(game), text, &turn, error))
        return false;
    if (turn.withdrawn || turn.upheld || turn.rack.count > 0)
        return FAIL(error, ERROR_BAD_INPUT, "%s: an opening's moves have no racks or rulings",
                    text);
    g_auto(GStrv) phonies = spell_phonies(game->lexicon, game_view(game), &turn.move, true);
    if (phonies[0])
        return FAIL(error, ERROR_BAD_INPUT, "%s: %s is not in %s", text, phonies[0],
                    game->lexicon->name);
    return game_give_turn(game, &turn, error);
}

static bool set_up_moves(const char *line, const Setup *setup, Game *game, GError **error) {
    View start = view_start(&setup->rules);
    game_set_up(game, &start, setup->knowledge.lexicon);
    g_auto(GStrv) moves = text_split_words(line);
    for (char **move = moves; *move; move++)
        if (!give_move(*move, game, error))
            return false;
    return true;
}

static bool set_up(const char *line, const Setup *setup, Game *game, GError **error) {
    bool is_cgp = strcspn(line, "/") < strcspn(line, " ");
    if (!(is_cgp ? set_up_position : set_up_moves)(line, setup, game, error))
        return false;
    return !position_is_over(&setup->rules, &game_view(game)->position) ||
           FAIL(error, ERROR_BAD_INPUT, "the game is already over");
}

// Any kind of space will do, as text is pasted from pages and spreadsheets.
static char *tidy_line(char *line) {
    g_auto(GStrv) words = text_split_words(text_clean(line, g_unichar_isspace, ' '));
    return g_strjoinv(" ", words);
}

Openings *openings_load(const char *path, Catalog *catalog, const Setup *setup, GError **error) {
    g_autofree char *text = catalog_read_text(catalog, path, MAX_FILE_MB, error);
    if (!text)
        return NULL;
    if (!text_check_line_lengths(text, error)) {
        error_locate(error, ERROR_BAD_INPUT, "%s, ", path);
        return NULL;
    }
    g_autoptr(Game) game = game_new();
    g_autoptr(Openings) openings = g_new0(Openings, 1);
    openings->lines = g_ptr_array_new_with_free_func(g_free);
    int number = 1;
    for (char *rest = text, *typed; (typed = text_next_line(&rest)); number++) {
        g_autofree char *line = tidy_line(typed);
        if (!*line || *line == '#')
            continue;
        if (!set_up(line, setup, game, error)) {
            error_locate(error, ERROR_BAD_INPUT, "%s, line %d: ", path, number);
            return NULL;
        }
        openings->hash = hash_bytes(openings->hash, line, strlen(line));
        g_ptr_array_add(openings->lines, g_steal_pointer(&line));
    }
    if (openings->lines->len > 0)
        return g_steal_pointer(&openings);
    (void)FAIL(error, ERROR_BAD_INPUT, "%s holds no opening", path);
    return NULL;
}

void openings_free(Openings *openings) {
    g_ptr_array_unref(openings->lines);
    g_free(openings);
}

void openings_set_up(const Openings *openings, int64_t index, const Setup *setup, Game *game) {
    set_up(openings->lines->pdata[index % openings->lines->len], setup, game, NULL);
}
