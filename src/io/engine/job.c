#include "engine/job.h"

#include "protocol/message.h"
#include "protocol/results.h"

enum { USUAL_ANSWER_BYTES = 200 };

static bool check_request(const View *view, const Request *request, GError **error) {
    Refusal refusal = player_refusal(view, request);
    ErrorCode code =
        refusal.kind == REFUSAL_WRONG_PHASE ? ERROR_UNSUPPORTED_MODE : ERROR_BAD_POSITION;
    return refusal.kind == REFUSAL_NONE ||
           FAIL(error, code, "go %s: %s", mode_name(request->mode), refusal.reason);
}

Job *job_new(const Command *command, const Request *defaults, const View *view,
             const Knowledge *knowledge, Output *output, GError **error) {
    g_autoptr(Job) job = g_new(Job, 1);
    job->view = *view;
    job->knowledge = *knowledge;
    job->output = output;
    job->lines = g_string_sized_new(USUAL_ANSWER_BYTES);
    if (!go_parse(command->arguments, defaults, view->position.mover, &job->go, error) ||
        !check_request(view, &job->go.request, error) ||
        !go_read_moves(&job->go, view, knowledge->lexicon, error))
        return NULL;
    job->is_instant = !job_is_infinite(job) && player_is_instant(view, &job->go.request);
    write_provenance(job->lines, knowledge);
    go_write_ignored(job->lines, &job->go, player_honoured_limits(view, &job->go.request));
    return g_steal_pointer(&job);
}

void job_free(Job *job) {
    go_clear(&job->go);
    g_string_free(job->lines, TRUE);
    g_free(job);
}

static void send_lines(Job *job) {
    if (!job->is_instant)
        output_send(job->output, job->lines);
}

// Defines the Reporter's callback for one kind of result.
#define DEFINE_REPORT(name, Result, write)                              \
    static void name(void *context, const Result *results, int count) { \
        Job *job = context;                                             \
        write(job->lines, &job->view, results, count);                  \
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
    Decision decision = player_think(player, &job->knowledge, &job->view, request);
    write_effort(job->lines, clock_now() - started, decision.nodes);
    if (job->go.request.mode == MODE_INFER)
        write_no_best_move(job->lines);
    else
        write_best_move(job->lines, &job->view, &decision.move);
}
