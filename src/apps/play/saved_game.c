#include "play/saved_game.h"

#include <string.h>

#include "gcg/resume.h"
#include "gcg/write.h"
#include "notation/moves.h"
#include "render/json.h"

// A game without clocks keeps the first version, which every release opens.
enum { UNTIMED_VERSION = 1, VERSION = 2 };

#define LONGEST_CLOCK_MS ((int64_t)1000 * 24 * 60 * 60 * 1000)

// Some readers refuse a pragma that they do not know.
#define PRAGMA "description jackdaw-play "

void terms_clear(PlayTerms *terms) {
    g_free(terms->name);
    g_free(terms->against);
}

// Overtime is rounded up, so that a minute begun stays begun.
static json_t *clock_json(const GameClock *clock) {
    return json_pack("{s:I,s:I,s:I,s:I}", "initial", (json_int_t)clock->control.initial_ms,
                     "increment", (json_int_t)clock->control.increment_ms, "left",
                     (json_int_t)game_clock_left_ms(clock), "overtime",
                     (json_int_t)((clock->overtime_ns + NS_PER_MS - 1) / NS_PER_MS));
}

static char *pragma_of(const Game *game, const PlayTerms *terms) {
    bool is_timed = game_clock_runs(&game->clocks[0]);
    g_autoptr(json_t) object =
        json_pack("{s:i,s:i,s:s,s:s,s:i,s:b}", "version", is_timed ? VERSION : UNTIMED_VERSION,
                  "person", terms->seat + 1, "against", terms->against, "challenge",
                  challenge_rule_name(terms->challenge), "movetime", terms->movetime_ms, "resigned",
                  game->ending == ENDING_FORFEIT);
    if (is_timed)
        json_object_set_new(
            object, "clocks",
            json_pack("[oo]", clock_json(&game->clocks[0]), clock_json(&game->clocks[1])));
    g_autoptr(GString) line = g_string_new(PRAGMA);
    json_write(line, object, false);
    return gcg_clean_text(g_strchomp(line->str));
}

static char *write_with(const Game *game, const char *pragma, char *const names[2]) {
    bool resigned = game->ending == ENDING_FORFEIT;
    g_autofree char *note = resigned ? g_strconcat(names[game->loser], " resigned", NULL) : NULL;
    GcgLabels labels = {{names[0], names[1]}, NULL, note, pragma, !game->ending || resigned};
    GString *text = g_string_new(NULL);
    gcg_write(text, game, &labels);
    return g_string_free(text, FALSE);
}

char *saved_game_write(const Game *game, const PlayTerms *terms, char *const names[2]) {
    g_autofree char *pragma = pragma_of(game, terms);
    return write_with(game, pragma, names);
}

static const char *find_pragma(const GcgRecord *record) {
    for (guint index = 0; index < record->other_pragmas->len; index++)
        if (g_str_has_prefix(record->other_pragmas->pdata[index], PRAGMA))
            return record->other_pragmas->pdata[index];
    return NULL;
}

// NULL if there is no pragma, or if it is not JSON.
static json_t *parse_pragma(const char *pragma) {
    return pragma ? json_loads(pragma + strlen(PRAGMA), 0, NULL) : NULL;
}

static bool read_clock(const json_t *object, GameClock *clock, GError **error) {
    TimeControl *control = &clock->control;
    int64_t left_ms = 0;
    int64_t overtime_ms = 0;
    if (!json_get_int64(object, "initial", 1, LONGEST_CLOCK_MS, &control->initial_ms, error) ||
        !json_get_int64(object, "increment", 0, INT_MAX, &control->increment_ms, error) ||
        !json_get_int64(object, "left", -LONGEST_CLOCK_MS, LONGEST_CLOCK_MS, &left_ms, error) ||
        !json_get_int64(object, "overtime", 0, LONGEST_CLOCK_MS, &overtime_ms, error))
        return false;
    clock->left_ns = left_ms * NS_PER_MS;
    clock->overtime_ns = overtime_ms * NS_PER_MS;
    return true;
}

static bool read_pragma(const json_t *object, PlayTerms *terms, GError **error) {
    int version = 0;
    const char *against = NULL;
    const char *challenge = NULL;
    if (!json_is_object(object))
        return FAIL(error, ERROR_BAD_INPUT, "it is damaged");
    if (!json_get_int(object, "version", 1, INT_MAX, &version, error))
        return false;
    if (version > VERSION)
        return FAIL(error, ERROR_BAD_INPUT, "version %d needs a later Jackdaw", version);
    if (!json_get_int(object, "person", 1, 2, &terms->seat, error) ||
        !json_get_int(object, "movetime", 0, INT_MAX, &terms->movetime_ms, error) ||
        !json_get_text(object, "against", &against, error) ||
        !json_get_text(object, "challenge", &challenge, error))
        return false;
    const json_t *clocks = json_object_get(object, "clocks");
    for (size_t seat = 0; version > UNTIMED_VERSION && seat < 2; seat++)
        if (!read_clock(json_array_get(clocks, seat), &terms->clocks[seat], error))
            return false;
    terms->seat--;
    terms->against = g_strdup(against);
    return challenge_rule_parse(challenge, &terms->challenge, error);
}

bool saved_game_read_terms(const char *text, PlayTerms *terms, GError **error) {
    g_autoptr(GcgRecord) header = gcg_read_header(text);
    const char *pragma = find_pragma(header);
    g_autoptr(json_t) object = parse_pragma(pragma);
    *terms = (PlayTerms){.seat = NO_SEAT};
    if (!pragma || read_pragma(object, terms, error))
        return true;
    error_locate(error, ERROR_BAD_INPUT, "the #" PRAGMA "line: ");
    return false;
}

bool saved_game_resume(const char *text, const Rules *rules, const Lexicon *lexicon, uint64_t seed,
                       Game *game, PlayTerms *terms, bool *is_whole, GError **error) {
    g_autoptr(GcgRecord) record = gcg_read(text, rules, error);
    if (!record || !game_resume(game, rules, lexicon, record, seed, error))
        return false;
    memcpy(game->clocks, terms->clocks, sizeof game->clocks);
    int first = resume_first_player(record);
    char *names[2] = {gcg_player_name(record, first), gcg_player_name(record, !first)};
    if (!names[0] && !names[1])
        return FAIL(error, ERROR_BAD_INPUT, "it names no player, so it is no record of a game");
    if (terms->seat == NO_SEAT)
        terms->seat = game_mover(game);
    if (!terms->name)
        terms->name = g_strdup(names[terms->seat]);
    const char *pragma = find_pragma(record);
    g_autoptr(json_t) object = parse_pragma(pragma);
    if (json_is_true(json_object_get(object, "resigned")))
        game_forfeit(game, terms->seat);
    g_autofree char *again =
        pragma && names[0] && names[1] ? write_with(game, pragma, names) : NULL;
    g_autoptr(GString) saved = g_string_new(text);
    g_string_replace(saved, "\n#board-layout standard21\n", // as version 0.1.0 wrote it
                     "\n#board-layout SuperCrosswordGame\n", 1);
    *is_whole = g_strcmp0(again, saved->str) == 0;
    return true;
}
