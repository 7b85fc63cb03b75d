#include "protocol/go.h"

#include <limits.h>

#include "base/memory.h"
#include "base/pool.h"
#include "protocol/message.h"
#include "protocol/query.h"

enum { MAX_DEPTH = 1000 };

// About thirty years, which still fits an int64_t in nanoseconds.
#define MAX_MS INT64_C(1000000000000)

typedef struct {
    Go *go;
    Limits *limits;
    int mover;
    const char *name;  // of the limit being read
    char *const *next; // the word after those read
} GoParser;

typedef struct {
    const char *name;
    bool (*read)(GoParser *parser, GError **error);
    unsigned flag; // a LimitFlag, or 0 if it applies to every search
} LimitSyntax;

static const LimitSyntax *find_limit(const char *word);

const char *mode_name(Mode mode) {
    return (const char *[]){"auto", "gen", "sim", "infer", "endgame", "peg"}[mode];
}

static Mode find_mode(const char *word) {
    int mode = 0;
    while (mode < MODES && !is_keyword(word, mode_name((Mode)mode)))
        mode++;
    return (Mode)mode;
}

static const char *take_value(GoParser *parser) {
    return *parser->next ? *parser->next++ : "";
}

static bool read_count(GoParser *parser, int most, int *count, GError **error) {
    return parse_int(take_value(parser), parser->name, 1, most, count, error);
}

static bool read_time(GoParser *parser, int64_t least, int64_t *ms, GError **error) {
    const char *text = take_value(parser);
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, least, G_MAXINT64, &number, NULL))
        return FAIL(error, ERROR_BAD_INPUT, "%s must be a whole number of milliseconds, not \"%s\"",
                    parser->name, text);
    *ms = CLAMP(number, -MAX_MS, MAX_MS);
    return true;
}

static bool read_depth(GoParser *parser, GError **error) {
    return read_count(parser, MAX_DEPTH, &parser->limits->depth, error);
}

static bool read_iterations(GoParser *parser, GError **error) {
    return read_count(parser, MAX_ITERATIONS, &parser->limits->iterations, error);
}

static bool read_threads(GoParser *parser, GError **error) {
    return read_count(parser, MAX_THREADS, &parser->go->request.threads, error);
}

static bool read_top(GoParser *parser, GError **error) {
    if (!is_keyword(*parser->next, "all"))
        return read_count(parser, INT_MAX, &parser->limits->top, error);
    parser->next++;
    parser->limits->top = INT_MAX;
    return true;
}

static bool read_stop_condition(GoParser *parser, GError **error) {
    const char *text = take_value(parser);
    if (!g_strv_contains((const char *[]){"95", "98", "99", NULL}, text))
        return FAIL(error, ERROR_BAD_INPUT, "stopcondition must be 95, 98 or 99, not \"%s\"", text);
    parser->limits->stop_condition = (int)g_ascii_strtoll(text, NULL, 10);
    return true;
}

static bool read_movetime(GoParser *parser, GError **error) {
    parser->limits->has_movetime = true;
    return read_time(parser, 0, &parser->limits->movetime_ms, error);
}

// The names of clocks start with their player's number.
static bool is_movers(const GoParser *parser) {
    return parser->name[0] - '1' == parser->mover;
}

static bool read_clock(GoParser *parser, GError **error) {
    int64_t other = 0;
    parser->limits->has_clock |= is_movers(parser);
    return read_time(parser, G_MININT64, is_movers(parser) ? &parser->limits->clock_ms : &other,
                     error);
}

static bool read_increment(GoParser *parser, GError **error) {
    int64_t other = 0;
    return read_time(parser, 0, is_movers(parser) ? &parser->limits->increment_ms : &other, error);
}

static bool read_move_words(GoParser *parser, MoveWords *moves, GError **error) {
    if (moves->words)
        return FAIL(error, ERROR_BAD_INPUT, "%s is given twice", parser->name);
    moves->words = parser->next;
    for (; *parser->next && !find_limit(*parser->next) && find_mode(*parser->next) == MODES;
         parser->next++)
        moves->count++;
    return moves->count > 0 || FAIL(error, ERROR_BAD_INPUT, "%s names no move", parser->name);
}

static bool read_only_moves(GoParser *parser, GError **error) {
    return read_move_words(parser, &parser->go->only_moves, error);
}

static bool read_extra_moves(GoParser *parser, GError **error) {
    return read_move_words(parser, &parser->go->extra_moves, error);
}

static bool read_infinite(GoParser *parser, GError **error) {
    (void)error;
    parser->limits->infinite = true;
    return true;
}

// One with no parser is its flag and nothing more.
static const LimitSyntax known_limits[] = {
    {"movetime", read_movetime, 0},
    {"1time", read_clock, 0},
    {"2time", read_clock, 0},
    {"1inc", read_increment, 0},
    {"2inc", read_increment, 0},
    {"threads", read_threads, 0},
    {"infinite", read_infinite, 0},
    {"depth", read_depth, LIMIT_DEPTH},
    {"iterations", read_iterations, LIMIT_ITERATIONS},
    {"stopcondition", read_stop_condition, LIMIT_STOP_CONDITION},
    {"top", read_top, LIMIT_TOP},
    {"firstwin", NULL, LIMIT_FIRST_WIN},
    {"useinference", NULL, LIMIT_USE_INFERENCE},
    {"searchmoves", read_only_moves, LIMIT_ONLY_MOVES},
    {"alsosearchmoves", read_extra_moves, LIMIT_EXTRA_MOVES},
};

static const LimitSyntax *find_limit(const char *word) {
    for (int i = 0; i < COUNT_OF(known_limits); i++)
        if (is_keyword(word, known_limits[i].name))
            return &known_limits[i];
    return NULL;
}

// A number after it is taken for its value.
static void skip_unknown(GoParser *parser, char *word) {
    parser->go->unknown = g_slist_prepend(parser->go->unknown, word);
    if (*parser->next &&
        g_ascii_string_to_signed(*parser->next, 10, G_MININT64, G_MAXINT64, NULL, NULL))
        parser->next++;
}

bool go_parse(char *const *words, const Request *defaults, int mover, Go *go, GError **error) {
    go->request = *defaults;
    go->limits_given = 0;
    go->only_moves = go->extra_moves = (MoveWords){0};
    go->unknown = NULL;
    GoParser parser = {.go = go, .limits = &go->request.limits, .mover = mover, .next = words};
    bool has_mode = false;
    while (*parser.next) {
        char *word = *parser.next++;
        const LimitSyntax *limit = find_limit(word);
        if (limit) {
            parser.name = limit->name;
            go->limits_given |= limit->flag;
            if (limit->read && !limit->read(&parser, error))
                return false;
        } else if (!has_mode && find_mode(word) != MODES) {
            go->request.mode = find_mode(word);
            has_mode = true;
        } else {
            skip_unknown(&parser, word);
        }
    }
    go->unknown = g_slist_reverse(go->unknown);
    parser.limits->first_win = go->limits_given & LIMIT_FIRST_WIN;
    parser.limits->use_inference = go->limits_given & LIMIT_USE_INFERENCE;
    return true;
}

void go_clear(Go *go) {
    move_list_free(&go->request.limits.only_moves);
    move_list_free(&go->request.limits.extra_moves);
    g_slist_free(go->unknown);
}

static bool read_candidate(const View *view, const Lexicon *lexicon, const char *text, Move *move,
                           GError **error) {
    Turn turn;
    if (!turn_parse_allowed(view, lexicon, text, &turn, error))
        return false;
    if (turn.tiles_hidden || turn.withdrawn)
        return FAIL(error, ERROR_BAD_MOVE, "%s: this is a record of a turn, not a move to try",
                    text);
    Rack tiles = move_tiles(&turn.move);
    *move = turn.move;
    return rack_contains(view_rack(view), &tiles) ||
           FAIL(error, ERROR_BAD_MOVE, "%s: %s", text, fault_describe(FAULT_NOT_ON_RACK));
}

static bool read_candidates(const View *view, const Lexicon *lexicon, MoveWords texts,
                            MoveList *moves, GError **error) {
    for (int i = 0; i < texts.count; i++) {
        Move move;
        if (!read_candidate(view, lexicon, texts.words[i], &move, error))
            return false;
        if (move_list_find(moves, &move) < 0)
            move_list_add(moves, &move);
    }
    return true;
}

bool go_read_moves(Go *go, const View *view, const Lexicon *lexicon, GError **error) {
    Limits *limits = &go->request.limits;
    return read_candidates(view, lexicon, go->only_moves, &limits->only_moves, error) &&
           read_candidates(view, lexicon, go->extra_moves, &limits->extra_moves, error);
}

void go_write_ignored(GString *out, const Go *go, unsigned honoured) {
    for (const GSList *word = go->unknown; word; word = word->next)
        write_ignored(out, word->data);
    for (int i = 0; go->limits_given && i < COUNT_OF(known_limits); i++)
        if (known_limits[i].flag & go->limits_given & ~honoured)
            write_ignored(out, known_limits[i].name);
}
