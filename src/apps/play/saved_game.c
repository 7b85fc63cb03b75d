#include "play/saved_game.h"

#include "gcg/resume.h"
#include "gcg/write.h"
#include "notation/moves.h"
#include "render/json.h"

enum { VERSION = 1 };

// Some readers refuse a pragma that they do not know.
#define PRAGMA "description jackdaw-play "

void terms_clear(PlayTerms *terms) {
    g_free(terms->name);
    g_free(terms->against);
}

static char *pragma_of(const Game *game, const PlayTerms *terms) {
    g_autoptr(json_t) object =
        json_pack("{s:i,s:i,s:s,s:s,s:i,s:b}", "version", VERSION, "person", terms->seat + 1,
                  "against", terms->against, "challenge", challenge_rule_name(terms->challenge),
                  "movetime", terms->movetime_ms, "resigned", game->ending == ENDING_FORFEIT);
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
