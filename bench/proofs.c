// How long proofs take: of a game's first endgame, or of the best move or the pass with a nearly
// empty bag. Times are CPU time.
#include <signal.h>
#include <time.h>

#include "harness.h"
#include "util/file.h"
#include "util/text.h"

// A signal handler can reach nothing else.
static atomic_bool must_stop;

static void note_time_is_up(int signal_number) {
    (void)signal_number;
    must_stop = true;
}

typedef struct {
    bool is_proven;
    double value; // a spread, or a chance in percent
    double milliseconds;
    int64_t nodes;
} Result;

static void note_endgame(void *context, const EndgameLine *lines, int count) {
    (void)count;
    *(Result *)context = (Result){lines[0].exact, .value = lines[0].spread};
}

static void note_preendgame(void *context, const PegLine *lines, int count) {
    (void)count;
    Result *result = context;
    if (result->is_proven)
        return;
    *result = (Result){lines[0].exact && lines[0].is_best, .value = 100 * lines[0].win};
    if (result->is_proven)
        must_stop = true;
}

static Result prove(Harness *harness, const View *view, Request request, timer_t timer,
                    int seconds) {
    Result result = {0};
    request.mode = view->position.bag ? MODE_PEG : MODE_ENDGAME;
    request.limits.infinite = true;
    request.stop = &must_stop;
    request.reporter = (Reporter){&result, .endgame = note_endgame, .peg = note_preendgame};
    timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = seconds}, NULL);
    must_stop = false;
    double started = cpu_milliseconds();
    Decision decision = player_think(harness->player, &harness->setup.knowledge, view, &request);
    result.milliseconds = cpu_milliseconds() - started;
    result.nodes = decision.nodes;
    return result;
}

static bool find_endgame(Harness *harness, int number, View *view) {
    SelfPlay game;
    self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
    bool found = self_play_until(&game, harness->workers->each[0], &harness->setup.knowledge, 0);
    *view = game.view;
    return found;
}

static GArray *self_play_positions(Harness *harness, int bag) {
    GArray *views = g_array_new(FALSE, FALSE, sizeof(View));
    View view;
    for (int number = 0; (int)views->len < harness->count; number++)
        if (bag ? find_close_position(harness, number, bag, &view)
                : find_endgame(harness, number, &view))
            g_array_append_val(views, view);
    return views;
}

static GArray *read_positions(const Harness *harness, const char *path) {
    GArray *views = g_array_new(FALSE, FALSE, sizeof(View));
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_read_file(path, &error);
    char *rest = text;
    View view;
    for (const char *line; !error && (line = text_next_line(&rest));)
        if (*line && cgp_read_view(line, &harness->setup.rules, &view, &error))
            g_array_append_val(views, view);
    if (error)
        harness_fail(error->message);
    return views;
}

int main(int argc, char **argv) {
    int bag = 0;
    int seconds = 10;
    gboolean pass = FALSE;
    g_autofree char *file = NULL;
    Request request = request_for("champion");
    const GOptionEntry flags[] = {
        {"bag", 0, 0, G_OPTION_ARG_INT, &bag, "Close games with 1 to N in the bag", "N"},
        {"pass", 0, 0, G_OPTION_ARG_NONE, &pass, "The value of a pass, not the best move", NULL},
        {"seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "The most for a position (default 10)", "S"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &request.threads, "Their times are added up", "N"},
        {"file", 0, 0, G_OPTION_ARG_FILENAME, &file, "A CGP on each line, not self-play", "FILE"},
        {0},
    };
    Harness harness = harness_open(argc, argv, "Times the proofs of late positions.", 200, flags);
    if (bag < 0 || bag > RACK_SIZE || seconds < 1 || request.threads < 1)
        harness_fail("--bag must be 0 to 7, and --seconds and --threads at least 1");
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = note_time_is_up}, NULL);
    timer_t timer;
    if (timer_create(CLOCK_PROCESS_CPUTIME_ID, NULL, &timer) != 0)
        harness_fail("there is no timer of CPU time");
    Move only = move_pass();
    request.limits.only_moves = (MoveList){&only, pass, 1};

    int proven = 0;
    int in_a_second = 0;
    g_autoptr(GArray) views =
        file ? read_positions(&harness, file) : self_play_positions(&harness, bag);
    puts("number\tms\tnodes\tproven\tbag\tvalue\tposition");
    for (guint number = 0; number < views->len; number++) {
        View view = g_array_index(views, View, number);
        Result result = prove(&harness, &view, request, timer, seconds);
        g_autoptr(GString) cgp = g_string_new(NULL);
        cgp_write(cgp, &view);
        printf("%u\t%.0f\t%" G_GINT64_FORMAT "\t%d\t%d\t%.4g\t%s\n", number, result.milliseconds,
               result.nodes, result.is_proven, view.position.bag, result.value, cgp->str);
        proven += result.is_proven;
        in_a_second += result.is_proven && result.milliseconds <= 1000;
    }
    printf("%d of %u proven within %d s, and %d within 1 s\n", proven, views->len, seconds,
           in_a_second);
    harness_close(&harness);
    return EXIT_SUCCESS;
}
