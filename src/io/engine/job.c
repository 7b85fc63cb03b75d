#include "engine/job.h"

#include "protocol/message.h"
#include "protocol/results.h"

static bool check_request(const View *view, const Request *request, GError **error) {
    Refusal refusal = player_refusal(view, request);
    ErrorCode code =
        refusal.kind == REFUSAL_WRONG_PHASE ? ERROR_UNSUPPORTED_MODE : ERROR_BAD_POSITION;
    return refusal.kind == REFUSAL_NONE ||
           FAIL(error, code, "go %s: %s", mode_name(request->mode), refusal.reason);
}

void job_init(Job *job, Output *output) {
    *job = (Job){.output = output, .lines = g_string_new(NULL)};
}

void job_clear(Job *job) {
    go_clear(&job->go);
    g_string_free(job->lines, TRUE);
}

bool job_begin(Job *job, const Command *command, const Request *defaults, const View *view,
               const Replay *game, GError **error) {
    job->view = view;
    job->knowledge = &game->knowledge;
    go_clear(&job->go);
    if (!go_parse(command->arguments, defaults, view->position.mover, &job->go, error) ||
        !check_request(view, &job->go.request, error) ||
        !go_read_moves(&job->go, view, job->knowledge->lexicon, error))
        return false;
    job->is_instant = !job_is_infinite(job) && player_is_instant(view, &job->go.request);
    g_string_append_len(job->lines, game->provenance->str, (gssize)game->provenance->len);
    go_write_ignored(job->lines, &job->go, player_honoured_limits(view, &job->go.request));
    return true;
}

static void send_lines(Job *job) {
    if (!job->is_instant)
        output_send(job->output, job->lines);
}

// Defines the Reporter's callback for one kind of result.
#define DEFINE_REPORT(name, Result, write)                              \
    static void name(void *context, const Result *results, int count) { \
        Job *job = context;                                             \
        write(job->lines, job->view, results, count);                   \
        send_lines(job);                                                \
    }

DEFINE_REPORT(report_moves, Move, write_gen_lines)
DEFINE_REPORT(report_sim, SimLine, write_sim_lines)
DEFINE_REPORT(report_endgame, EndgameLine, write_endgame_lines)
DEFINE_REPORT(report_peg, PegLine, write_peg_lines)
DEFINE_REPORT(report_infer, InferLine, write_infer_lines)

static void report_note(void *context, const char *text) {
    Job *job = context;
    write_note(job->lines, text);
    send_lines(job);
}

void job_think(Job *job, Player *player, const atomic_bool *stop) {
    Request *request = &job->go.request;
    request->stop = stop;
    request->reporter = (Reporter){
        .context = job,
        .moves = report_moves,
        .sim = report_sim,
        .endgame = report_endgame,
        .peg = report_peg,
        .infer = report_infer,
        .note = report_note,
    };
    send_lines(job);
    int64_t started = clock_now();
    Decision decision = player_think(player, job->knowledge, job->view, request);
    write_effort(job->lines, clock_now() - started, decision.nodes);
    if (job->go.request.mode == MODE_INFER)
        write_no_best_move(job->lines);
    else
        write_best_move(job->lines, job->view, &decision.move);
}
