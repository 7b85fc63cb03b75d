#include "notation/cgp.h"

#include <string.h>

#include "notation/last_move.h"
#include "util/text.h"

enum { REQUIRED_FIELDS = 4, MAX_SCORE = 1000000, MAX_BINGO_BONUS = 1000 };

void cgp_free(Cgp *cgp) {
    g_strfreev(cgp->fields);
    g_free(cgp->lexicon);
    g_free(cgp->tiles);
    g_free(cgp->board);
    g_free(cgp->last_move);
    g_free(cgp->last_turn);
    g_ptr_array_unref(cgp->ignored);
    g_free(cgp);
}

static bool set_name(char **name, const char *value, GError **error) {
    g_free(*name);
    *name = g_strdup(value);
    return *value || FAIL(error, ERROR_BAD_POSITION, "it needs a value");
}

bool variant_check(const char *name, GError **error) {
    return g_ascii_strcasecmp(name, "classic") == 0 ||
           g_ascii_strcasecmp(name, "CrosswordGame") == 0 ||
           FAIL(error, ERROR_BAD_OPTION, "only the classic game is played, and not \"%s\"", name);
}

static bool set_challenge_rule(Cgp *cgp, const char *value, GError **error) {
    ChallengeRule rule = CHALLENGE_VOID;
    bool known = challenge_rule_parse(value, &rule, error);
    cgp->challenge_rule = (int)rule;
    return known;
}

// Macondo's name for the game on the large board implies that board.
static bool set_variant(Cgp *cgp, const char *value, GError **error) {
    bool is_super = g_ascii_strcasecmp(value, "classic_super") == 0;
    if (is_super && !cgp->board)
        cgp->board = g_strdup("SuperCrosswordGame");
    return is_super || variant_check(value, error);
}

static bool apply_opcode(Cgp *cgp, const char *name, const char *value, GError **error) {
    if (g_str_equal(name, "lex"))
        return set_name(&cgp->lexicon, value, error);
    if (g_str_equal(name, "ld"))
        return set_name(&cgp->tiles, value, error);
    if (g_str_equal(name, "bdn"))
        return set_name(&cgp->board, value, error);
    if (g_str_equal(name, "lm"))
        return set_name(&cgp->last_move, value, error);
    if (g_str_equal(name, "lt"))
        return set_name(&cgp->last_turn, value, error);
    if (g_str_equal(name, "var"))
        return set_variant(cgp, value, error);
    if (g_str_equal(name, "cr"))
        return set_challenge_rule(cgp, value, error);
    if (g_str_equal(name, "bb"))
        return parse_int(value, "its value", 0, MAX_BINGO_BONUS, &cgp->bingo_bonus, error);
    if (g_str_equal(name, "etl"))
        return parse_int(value, "its value", 1, MAX_TILES, &cgp->exchange_minimum, error);
    if (g_str_equal(name, "mcnz"))
        return parse_int(value, "its value", 1, MAX_SCORELESS_LIMIT, &cgp->scoreless_limit, error);
    if (g_str_equal(name, "oru")) {
        cgp->hide_other_rack = true;
        return !*value || FAIL(error, ERROR_BAD_POSITION, "it takes no value");
    }
    g_ptr_array_add(cgp->ignored, g_strdup(name));
    return true;
}

// The words between two semicolons: `name value`, or any number of `-name value`.
static bool parse_operation(Cgp *cgp, const char *text, GError **error) {
    g_auto(GStrv) words = text_split_words(text);
    for (char **word = words; *word;) {
        bool dashed = **word == '-';
        g_autofree char *name = g_ascii_strdown(*word + dashed, -1);
        g_autoptr(GString) value = g_string_new(NULL);
        bool is_move = g_str_equal(name, "lm"); // -ABC is an old spelling of an exchange
        for (word++; *word; word++) {
            if (**word == '-' && g_ascii_isalpha((*word)[1]) && !(is_move && value->len == 0))
                break;
            g_string_append_printf(value, "%s%s", value->len ? " " : "", *word);
        }
        if (!apply_opcode(cgp, name, value->str, error)) {
            error_locate(error, ERROR_BAD_POSITION, "opcode %s: ", name);
            return false;
        }
    }
    return true;
}

static bool parse_fields(Cgp *cgp, GError **error) {
    if (g_strv_length(cgp->fields) < REQUIRED_FIELDS)
        return FAIL(error, ERROR_BAD_POSITION,
                    "a CGP needs four fields: rows, racks, scores and scoreless turns");
    g_autofree char *opcodes = g_strjoinv(" ", cgp->fields + REQUIRED_FIELDS);
    g_auto(GStrv) operations = g_strsplit(opcodes, ";", -1);
    for (char **operation = operations; *operation; operation++)
        if (!parse_operation(cgp, *operation, error))
            return false;
    return true;
}

Cgp *cgp_parse(const char *text, GError **error) {
    g_autoptr(Cgp) cgp = g_new(Cgp, 1);
    *cgp = (Cgp){
        .fields = text_split_words(text),
        .bingo_bonus = -1,
        .exchange_minimum = -1,
        .scoreless_limit = -1,
        .challenge_rule = -1,
        .ignored = g_ptr_array_new_with_free_func(g_free),
    };
    return parse_fields(cgp, error) ? g_steal_pointer(&cgp) : NULL;
}

static bool read_row(const Rules *rules, const char *text, int row, Board *board, GError **error) {
    int size = rules->layout->size;
    g_assert(size <= MAX_SIZE);
    int column = 0;
    while (*text && column < size) {
        if (g_ascii_isdigit(*text)) {
            char *end = NULL;
            guint64 gap = g_ascii_strtoull(text, &end, 10);
            column += (int)MIN(gap, MAX_SIZE + 1);
            text = end;
            continue;
        }
        Tile tile = BLANK;
        if (!tile_read(rules->alphabet, &text, &tile, error))
            return false;
        if (tile == BLANK)
            return FAIL(error, ERROR_BAD_POSITION, "a played blank is its letter in lower case");
        if (!has_bit(rules->layout->playable[row_lane(row)], column))
            return FAIL(error, ERROR_BAD_POSITION, "a tile lies on a blocked square");
        board_put(board, row_lane(row), column++, tile);
    }
    if (*text || column != size)
        return FAIL(error, ERROR_BAD_POSITION, "it has %s than %d squares",
                    column < size ? "fewer" : "more", size);
    return true;
}

static bool read_board(const Rules *rules, const char *text, Board *board, GError **error) {
    g_auto(GStrv) rows = g_strsplit(text, "/", -1);
    int count = (int)g_strv_length(rows);
    if (count != rules->layout->size)
        return FAIL(error, ERROR_BAD_POSITION, "the board needs %d rows, not %d",
                    rules->layout->size, count);
    for (int row = 0; row < count; row++) {
        if (!read_row(rules, rows[row], row, board, error)) {
            error_locate(error, ERROR_BAD_POSITION, "row %d: ", row + 1);
            return false;
        }
    }
    return true;
}

static bool read_players(const Cgp *cgp, View *view, GError **error) {
    g_auto(GStrv) racks = g_strsplit(cgp->fields[1], "/", -1);
    g_auto(GStrv) scores = g_strsplit(cgp->fields[2], "/", -1);
    if (g_strv_length(racks) != 2)
        return FAIL(error, ERROR_BAD_POSITION, "the racks are two with a / between, not \"%s\"",
                    cgp->fields[1]);
    if (g_strv_length(scores) != 2)
        return FAIL(error, ERROR_BAD_POSITION, "the scores are two with a / between, not \"%s\"",
                    cgp->fields[2]);
    Position *position = &view->position;
    for (int player = 0; player < 2; player++)
        if (!rack_parse(view->rules.alphabet, racks[player], &position->racks[player], error) ||
            !parse_int(scores[player], "a score", -MAX_SCORE, MAX_SCORE, &position->scores[player],
                       error))
            return false;
    if (cgp->hide_other_rack)
        position->racks[1] = (Rack){0};
    return parse_int(cgp->fields[3], "the count of scoreless turns", 0, MAX_SCORE,
                     &position->scoreless_turns, error);
}

static bool check_tile_supply(const View *view, GError **error) {
    const Alphabet *alphabet = view->rules.alphabet;
    TileCounts unknown = position_unknown_tiles(&view->rules, &view->position);
    for (int tile = 0; tile < alphabet->kinds; tile++)
        if (unknown.counts[tile] < 0)
            return FAIL(error, ERROR_BAD_POSITION,
                        "the board and racks hold %d of %s, but the set has only %d",
                        alphabet->counts[tile] - unknown.counts[tile], alphabet->labels[tile],
                        alphabet->counts[tile]);
    return true;
}

static Rules overridden_rules(const Cgp *cgp, Rules rules) {
    if (cgp->bingo_bonus >= 0)
        rules.bingo_bonus = cgp->bingo_bonus;
    if (cgp->exchange_minimum >= 0)
        rules.exchange_minimum = cgp->exchange_minimum;
    if (cgp->scoreless_limit >= 0)
        rules.scoreless_limit = cgp->scoreless_limit;
    if (cgp->challenge_rule >= 0)
        rules.challenge = (ChallengeRule)cgp->challenge_rule;
    return rules;
}

bool cgp_to_view(const Cgp *cgp, const Rules *rules, View *view, GError **error) {
    *view = (View){.rules = overridden_rules(cgp, *rules)};
    if (!read_board(rules, cgp->fields[0], &view->position.board, error) ||
        !read_players(cgp, view, error) || !check_tile_supply(view, error)) {
        error_locate(error, ERROR_BAD_POSITION, "%s", "");
        return false;
    }
    position_count_tiles(rules, &view->position);
    const char *last = cgp->last_turn ? cgp->last_turn : cgp->last_move;
    if (last && !last_move_read(last, view, error)) {
        error_locate(error, ERROR_BAD_POSITION, "opcode %s: ", cgp->last_turn ? "lt" : "lm");
        return false;
    }
    return true;
}

bool cgp_read_view(const char *text, const Rules *rules, View *view, GError **error) {
    g_autoptr(Cgp) cgp = cgp_parse(text, error);
    if (!cgp || !cgp_to_view(cgp, rules, view, error))
        return false;
    position_deduce_racks(&view->rules, &view->position);
    return true;
}

static void write_row(GString *out, const Rules *rules, const Tile *tiles) {
    int gap = 0;
    for (int column = 0; column < rules->layout->size; column++) {
        if (tiles[column] == EMPTY) {
            gap++;
            continue;
        }
        if (gap)
            text_append_number(out, (uint64_t)gap);
        gap = 0;
        tiles_write(out, rules->alphabet, &tiles[column], 1);
    }
    if (gap)
        text_append_number(out, (uint64_t)gap);
}

static void write_opcodes(GString *out, const Rules *rules) {
    Rules standard = rules_standard(rules->alphabet, rules->layout);
    if (rules->bingo_bonus != standard.bingo_bonus)
        g_string_append_printf(out, " bb %d;", rules->bingo_bonus);
    if (rules->challenge != standard.challenge)
        g_string_append_printf(out, " cr %s;", challenge_rule_cgp_name(rules->challenge));
    if (rules->exchange_minimum != standard.exchange_minimum)
        g_string_append_printf(out, " etl %d;", rules->exchange_minimum);
    if (rules->scoreless_limit != standard.scoreless_limit)
        g_string_append_printf(out, " mcnz %d;", rules->scoreless_limit);
}

void cgp_write(GString *out, const View *view) {
    const Position *position = &view->position;
    for (int row = 0; row < view->rules.layout->size; row++) {
        if (row > 0)
            g_string_append_c(out, '/');
        write_row(out, &view->rules, position->board.tiles[row_lane(row)]);
    }
    g_string_append_c(out, ' ');
    rack_write(out, view->rules.alphabet, view_rack(view));
    g_string_append_c(out, '/');
    rack_write(out, view->rules.alphabet, view_other_rack(view));
    g_string_append_printf(out, " %d/%d %d", position->scores[position->mover],
                           position->scores[!position->mover], position->scoreless_turns);
    write_opcodes(out, &view->rules);
}

static bool reads_back(const char *text, const View *view) {
    View again = *view;
    if (!last_move_read(text, &again, NULL))
        return false;
    const Turn *read = &again.last_turn;
    const Turn *turn = &view->last_turn;
    return read->upheld == turn->upheld &&
           (turn->move.kind != MOVE_PLAY || move_equal(&read->move, &turn->move));
}

// CGP's lm says neither which tiles were placed nor that they stood a challenge. Where a reader
// would guess wrong, our own opcode follows it.
static void write_last_move(GString *out, const View *view) {
    const Turn *turn = &view->last_turn;
    Turn plain = {turn->costs_a_turn ? move_pass() : turn->move, .withdrawn = turn->withdrawn,
                  .tiles_hidden = turn->tiles_hidden};
    g_autoptr(GString) text = g_string_new(NULL);
    turn_write(text, view->rules.alphabet, &view->position.board, &plain);
    View trial = *view;
    if (!last_move_read(text->str, &trial, NULL))
        return;
    g_string_append_printf(out, " lm %s;", text->str);
    if (reads_back(text->str, view))
        return;
    last_move_write_marked(g_string_append(out, " lt "), view);
    g_string_append_c(out, ';');
}

void cgp_write_whole(GString *out, const View *view, const char *lexicon) {
    cgp_write(out, view);
    g_string_append_printf(out, " lex %s; ld %s; bdn %s;", lexicon, view->rules.alphabet->name,
                           view->rules.layout->name);
    if (view->has_last_turn)
        write_last_move(out, view);
}
