#include "trial.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "util/text.h"

#define MATCH ARGS("match", "--json", "--out", "results")

Trial trial_new(void) {
    char *folder = scratch_folder_new();
    return (Trial){.folder = folder, .results = g_build_filename(folder, "results", NULL)};
}

void trial_clear(Trial *trial) {
    g_free(trial->folder);
    g_free(trial->results);
    g_free(trial->out);
    g_free(trial->err);
}

static void prepare_child(void *data) {
    const Trial *trial = data;
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    rlim_t size = (rlim_t)trial->largest_file;
    if (size)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
}

void run_command(Trial *trial, Argv arguments) {
    Finished finished = run_jackdaw_after(prepare_child, trial, trial->folder, arguments);
    g_free(trial->out);
    g_free(trial->err);
    trial->out = finished.output;
    trial->err = finished.errors;
    trial->status = finished.status;
}

void run_in(Trial *trial, Argv arguments) {
    run_command(trial, JOIN(MATCH, arguments));
}

Trial run(Argv arguments) {
    Trial trial = trial_new();
    run_in(&trial, arguments);
    ck_assert_msg(trial.status == 0, "%s", trial.err);
    return trial;
}

GPid start_in(Trial *trial, Argv arguments) {
    g_auto(GStrv) argv = jackdaw_command_line(JOIN(MATCH, arguments));
    GSpawnFlags flags =
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    GPid match = 0;
    ck_assert(g_spawn_async(trial->folder, argv, NULL, flags, prepare_child, trial, &match, NULL));
    return match;
}

void await_text(GPid match, const char *folder, const char *name, const char *part) {
    for (bool found = false; !found; g_usleep(10000)) {
        ck_assert_int_eq(waitpid(match, NULL, WNOHANG), 0);
        g_autofree char *text = read_text_if_any(folder, name);
        found = strstr(text, part);
    }
}

int end_with(GPid match, int signal_number) {
    int status = 0;
    kill(match, signal_number);
    ck_assert_int_eq(waitpid(match, &status, 0), match);
    return status;
}

char *read_text_if_any(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

json_t *read_games(const char *folder) {
    g_autofree char *text = read_text(folder, "games.jsonl");
    json_t *games = json_array();
    for (char *rest = text, *line; (line = text_next_line(&rest));) {
        json_t *game = json_loads(line, 0, NULL);
        ck_assert_msg(game, "not JSON: %s", line);
        size_t number = (size_t)json_integer_value(json_object_get(game, "game"));
        while (json_array_size(games) < number)
            json_array_append_new(games, json_null());
        json_array_set_new(games, number - 1, game);
    }
    return games;
}

json_t *at(json_t *value, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (char **step = steps; *step; step++)
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    ck_assert_msg(value, "nothing at %s", path);
    return value;
}

static char *figures_of(const Trial *trial) {
    ck_assert_msg(trial->status == 0, "%s", trial->err);
    assert_holds(trial->out, "\"win_rate\"");
    g_autoptr(GRegex) measures = g_regex_new("\"(ms_per_move|\\w+_memory_mb)\".*", 0, 0, NULL);
    return g_regex_replace_literal(measures, trial->out, -1, 0, "", 0, NULL);
}

void assert_same_figures(const Trial *trial, const Trial *other) {
    g_autofree char *found = figures_of(trial);
    g_autofree char *expected = figures_of(other);
    ck_assert_msg(g_str_equal(found, expected), "%.1500s\nis not\n%.1500s", found, expected);
}

void assert_refused(const Trial *trial, const char *message) {
    ck_assert_int_eq(trial->status, 1);
    assert_holds(trial->err, message);
    ck_assert_str_eq(strchr(trial->err, '\n'), "\n");
}

json_t *summary_of(const Trial *trial) {
    json_t *summary = json_loads(trial->out, 0, NULL);
    ck_assert_msg(summary, "no JSON, but: %s", trial->err);
    return summary;
}

void replace_in_file(const char *folder, const char *name, const char *pattern, const char *text) {
    g_autofree char *before = read_text(folder, name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *after = g_regex_replace(regex, before, -1, 0, text, 0, NULL);
    ck_assert_msg(!g_str_equal(before, after), "no %s in %s", pattern, name);
    write_text(folder, name, after);
}
