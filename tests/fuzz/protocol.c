// Lines to an engine, whose searches are stopped at once, and the same lines as a referee's input.
#include "engine/session.h"
#include "fuzz.h"
#include "protocol/reply.h"

static void require_clean(const char *line) {
    g_assert_true(g_utf8_validate(line, -1, NULL));
    for (; *line; line++)
        g_assert_false(g_ascii_iscntrl(*line));
}

static void count_answers(void *answers, const char *line) {
    require_clean(line);
    *(int *)answers += g_str_has_prefix(line, "bestmove ");
}

// These rightly ask for gigabytes, or for other folders.
static bool is_extravagant(const Command *command) {
    g_autofree char *line = g_ascii_strdown(command->line ? command->line : "", -1);
    return strstr(line, "threads") || strstr(line, "endgamehash") || strstr(line, "datapath");
}

static void run_line(Session *session, const char *line, size_t size, int *answers) {
    static Player *player;
    static atomic_bool stop = true;
    g_autoptr(Command) command = command_parse(line, size);
    if (!command || is_extravagant(command))
        return;
    *answers = 0;
    Job *job = session_run(session, command);
    session_answer(session);
    if (job) {
        player = player ? player : player_new();
        job_think(job, player, &stop);
        output_send(job->output, job->lines);
    }
    g_assert_true(job ? *answers == 1 : *answers <= (command->kind == COMMAND_GO));
}

void fuzz(GBytes *input) {
    int answers = 0;
    Output output;
    output_init(&output, &(Listener){.take_line = count_answers, .context = &answers});
    g_auto(Options) options;
    options_init(&options);
    Session *session = session_new(&options, fuzz_catalog(), &output);
    gsize size = 0;
    const char *bytes = g_bytes_get_data(input, &size);
    for (size_t start = 0, end = 0; start < size; start = ++end) {
        while (end < size && bytes[end] != '\n')
            end++;
        run_line(session, bytes + start, end - start, &answers);
        g_autofree char *reply = g_strndup(bytes + start, end - start);
        require_clean(reply_parse(reply).text);
    }
    session_free(session);
    output_clear(&output);
}
