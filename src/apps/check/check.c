#include "check/check.h"

// An engine that went wrong is started afresh, so that one mistake spoils only one step.
static Mark take_step(Exam *exam, const Step *step, bool restarts, GError **error) {
    if (!stage_set(&exam->stage, step->scene))
        return MARK_SKIP;
    if (restarts && !exam_restart(exam, error)) {
        g_prefix_error(error, "was started again, and ");
        return MARK_FAIL;
    }
    examinee_forget_transcript(&exam->examinee);
    if (step->run(exam, error))
        return MARK_PASS;
    return step->need == NEED_ADVISED ? MARK_WARN : MARK_FAIL;
}

void check_engine(char **argv, const Setup *setup, const char *lexicon_folder,
                  FindingListener *listen, void *context) {
    Exam exam = {{.argv = argv}, stage_new(setup), lexicon_folder, .plays = 0};
    bool hopeless = false;
    bool spoiled = false;
    for (const Step *step = check_steps; step->name; step++) {
        g_autoptr(GError) error = NULL;
        Finding finding = {step, .mark = MARK_SKIP};
        if (!hopeless)
            finding.mark = take_step(&exam, step, spoiled, &error);
        if (error) {
            finding.problem = error->message;
            finding.transcript = exam.examinee.transcript.head;
        }
        listen(context, &finding);
        hopeless |= finding.mark == MARK_FAIL && step->need == NEED_VITAL;
        if (finding.mark != MARK_SKIP)
            spoiled = finding.transcript || finding.mark == MARK_FAIL;
    }
    examinee_end(&exam.examinee);
    stage_clear(&exam.stage);
}
