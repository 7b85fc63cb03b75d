#include "serve/grading.h"

#include <gio/gio.h>
#include <string.h>

#include "gcg/write.h"
#include "grade/turn.h"
#include "serve/study.h"
#include "util/platform.h"

struct Grading {
    Host *host;
    json_t *request;
    GradingListener *listener;
    void *context;
    int turn; // as `analyze` counts them, from 1
    char *key;
    GSubprocess *process;
    GCancellable *cancellable;
};

void grading_free(Grading *grading) {
    g_cancellable_cancel(grading->cancellable);
    g_object_unref(grading->cancellable);
    g_subprocess_force_exit(grading->process);
    g_object_unref(grading->process);
    json_decref(grading->request);
    g_free(grading->key);
    g_free(grading);
}

static json_t *keep_grade(const Grading *grading, const char *output, const char *errors,
                          GError **error) {
    g_autoptr(json_t) game = json_loads(output, 0, NULL);
    json_t *turn = json_array_get(json_object_get(game, "turns"), (size_t)grading->turn - 1);
    if (!turn) {
        (void)FAIL(error, ERROR_BAD_INPUT, "the review stopped: %.*s", (int)strcspn(errors, "\n"),
                   *errors ? errors : "the judge has ended");
        return NULL;
    }
    Store *store = grading->host->store;
    g_autoptr(json_t) document = store_read(store, document_text(grading->request, "game"), error);
    if (!document)
        return NULL;
    if (!json_object_get(document, "grades"))
        json_object_set_new(document, "grades", json_object());
    json_object_set(json_object_get(document, "grades"), grading->key, turn);
    return document_save(store, document, error) ? json_incref(turn) : NULL;
}

static void on_finished(GObject *process, GAsyncResult *outcome, void *context) {
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    g_autoptr(GError) error = NULL;
    g_subprocess_communicate_utf8_finish(G_SUBPROCESS(process), outcome, &output, &errors, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; // and it has been freed
    Grading *grading = context;
    json_t *result = error ? NULL : keep_grade(grading, output, errors, &error);
    grading->listener(grading->context, grading, grading->request, result, error);
}

static void prepare_child(void *unused) {
    (void)unused;
    lead_process_group();
}

static GSubprocess *start_judge(const Study *study, int turn, GError **error) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new_with_free_func(g_free);
    const char *words[] = {study->host->engine_argv[0], "analyze", "-", "--json", "--threads=1",
                           "--encoding=UTF-8"};
    for (size_t index = 0; index < G_N_ELEMENTS(words); index++)
        g_ptr_array_add(argv, g_strdup(words[index]));
    g_ptr_array_add(argv, g_strdup_printf("--turn=%d", turn));
    g_ptr_array_add(argv, g_strdup_printf("--top=%d", USUAL_ALTERNATIVES));
    host_add_flags(argv, study->host, &study->setup);
    g_ptr_array_add(argv, NULL);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, prepare_child, NULL, NULL);
    if (!host_leaves_for(study->host, study->setup.knowledge.lexicon->name))
        g_subprocess_launcher_unsetenv(launcher, "JACKDAW_LEAVES");
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv->pdata, error);
}

// It counts the passes that a challenge forces, which a line does not.
static int turn_number(const Line *line, int index) {
    int number = 0;
    for (int event = 0; event <= line_turn(line, index)->event; event++)
        number += gcg_event(line->record, event)->kind == GCG_MOVE;
    return number;
}

Grading *grading_start(Host *host, json_t *request, GradingListener *listener, void *context,
                       GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    int index = 0;
    if (!study || !json_get_int(request, "index", 0, line_length(study->line) - 1, &index, error))
        return NULL;
    if (!study->setup.knowledge.lexicon) {
        (void)FAIL(error, ERROR_BAD_INPUT, "no word list is installed for this game");
        return NULL;
    }
    int turn = turn_number(study->line, index);
    GSubprocess *process = start_judge(study, turn, error);
    if (!process)
        return NULL;
    Grading *grading = g_new(Grading, 1);
    *grading = (Grading){host, json_incref(request),          listener, context,
                         turn, study_grade_key(study, index), process,  g_cancellable_new()};
    g_autoptr(GString) gcg = g_string_new(NULL);
    gcg_write_record(gcg, study->line->record, study->setup.rules.alphabet);
    g_subprocess_communicate_utf8_async(process, gcg->str, grading->cancellable, on_finished,
                                        grading);
    return grading;
}
