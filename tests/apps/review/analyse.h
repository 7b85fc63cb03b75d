// For the tests that run jackdaw analyze on records of their own.
#pragma once

#include "support/trial.h"

#define PLAYERS "#player1 a Ann\n#player2 b Bo\n"
#define CAT ">a: ACEINST 8G CAT +10 10\n"
#define STATICALLY "--depth", "static"

// The one line of JSON of a run that succeeds.
static inline json_t *analysis_of(Argv arguments) {
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("analyze", "--json", "--fresh"), arguments));
    ck_assert_msg(run.status == 0, "%s", run.errors);
    return json_loads(run.output, 0, NULL);
}

static inline json_t *analyse(const char *text, Argv flags) {
    scratch_write("game.gcg", text);
    return analysis_of(JOIN(ARGS("game.gcg"), flags));
}

// With ' for ".
static inline void assert_at(json_t *value, const char *path, const char *expected) {
    g_autofree char *text = json_dumps(at(value, path), JSON_ENCODE_ANY | JSON_COMPACT);
    ck_assert_str_eq(g_strdelimit(text, "\"", '\''), expected);
}
