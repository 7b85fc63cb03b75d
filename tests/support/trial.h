// Runs jackdaw match and jackdaw report as a user would, and reads what they leave.
#pragma once

#include "program.h"
#include "render/json.h"

#define STATIC "greedy:Endgame=static"
#define MOCK_WITH(options, behaviour) \
    ("cmd" options ":" QUOTED_SOURCE_ROOT "/tests/apps/match/mock-engine " behaviour " log")
#define MOCK(behaviour) MOCK_WITH("", behaviour)
#define SAMPLE SOURCE_ROOT "/tests/released/early/match"

// Runs of the command in a scratch folder, where mock engines keep their log.
typedef struct {
    char *folder;
    char *results;
    int largest_file; // in bytes, to stand for a full disk; 0 for no limit
    char *out;        // these three are of the last run
    char *err;
    int status;
} Trial;

Trial trial_new(void);
void trial_clear(Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

// Any subcommand.
void run_command(Trial *trial, Argv arguments);

// A match, with --json and --out results.
void run_in(Trial *trial, Argv arguments);

// The same in a new trial. It fails the test unless the match succeeds.
Trial run(Argv arguments);

// The same in the background. The other two wait for a file to hold a text while the match runs,
// and send it a signal and give its wait status.
GPid start_in(Trial *trial, Argv arguments);
void await_text(GPid match, const char *folder, const char *name, const char *part);
int end_with(GPid match, int signal_number);

// These are of the last run. Figures leave out time and memory, which no two runs share.
json_t *summary_of(const Trial *trial);
void assert_same_figures(const Trial *trial, const Trial *other);
void assert_refused(const Trial *trial, const char *message);

// Replaces every match of a regular expression, of which there must be one.
void replace_in_file(const char *folder, const char *name, const char *pattern, const char *text);

// Empty if there is no such file.
char *read_text_if_any(const char *folder, const char *name);

// The lines of games.jsonl, in the order of their games.
json_t *read_games(const char *folder);

// Follows a path such as "players/0/name".
json_t *at(json_t *value, const char *path);

#define assert_number(value, path, expected) \
    ck_assert_int_eq(json_integer_value(at(value, path)), expected)
#define real_at(value, path) json_number_value(at(value, path))
#define assert_text(value, path, expected) \
    ck_assert_pstr_eq(json_string_value(at(value, path)), expected)
