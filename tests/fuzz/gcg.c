// A record, even a damaged one, replays and resumes safely, and is written in a form that stays.
#include "fuzz.h"
#include "gcg/replay.h"
#include "gcg/resume.h"
#include "gcg/write.h"

static void require_round_trip(const GcgRecord *record, const Rules *rules) {
    g_autoptr(GString) written = g_string_new(NULL);
    gcg_write_record(written, record, rules->alphabet);
    GError *error = NULL;
    g_autoptr(GcgRecord) again = gcg_read(written->str, rules, &error);
    g_assert_no_error(error);
    g_autoptr(GString) rewritten = g_string_new(NULL);
    gcg_write_record(rewritten, again, rules->alphabet);
    g_assert_cmpstr(rewritten->str, ==, written->str);
}

static void read_with(const Rules *rules, const char *text) {
    g_autoptr(GError) damage = NULL;
    g_autoptr(GcgRecord) record = gcg_read_partly(text, rules, &damage);
    if (!damage)
        require_round_trip(record, rules);
    g_clear_error(&damage);
    g_array_unref(gcg_replay_partly(record, rules, record->warnings, &damage).turns);

    GError *error = NULL;
    g_autoptr(Game) game = game_new();
    if (fuzz_accepted(game_resume(game, rules, NULL, record, 1, &error), &error))
        game_undo(game, game_length(game) / 2);
}

void fuzz(GBytes *input) {
    g_autofree char *text = fuzz_text(input);
    if (!text)
        return;
    gcg_record_free(gcg_read_header(text));
    Rules rules = *fuzz_rules(input);
    rules.challenge = CHALLENGE_DOUBLE;
    read_with(&rules, text);
}
