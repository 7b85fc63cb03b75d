// Takes an engine through the steps of a check, and says how each went.
#pragma once

#include "check/positions.h"

typedef struct CheckRun CheckRun;

typedef enum {
    NEED_VITAL,    // the later steps mean nothing without it
    NEED_REQUIRED, // an engine that fails it would forfeit games
    NEED_ADVISED,  // a match under the default rules can do without it
} StepNeed;

typedef struct {
    const char *name;
    StepNeed need;
    TestPosition position; // that the game is brought to first
    bool (*run)(CheckRun *check, GError **error);
    const char *demand; // what the engine must do
    const char *advice; // for the author of one that does not
} CheckStep;

typedef enum { STEP_PASS, STEP_WARN, STEP_FAIL, STEP_SKIP, STEP_STATUSES } StepStatus;

// It lasts only as long as the call that it is passed to.
typedef struct {
    const CheckStep *step;
    StepStatus status;
    const char *problem;     // these two are NULL unless it failed or drew a warning
    const GList *transcript; // the last lines sent and received
} StepResult;

typedef void StepListener(void *context, const StepResult *result);

// `lexicon_folder` is where the engine may find the word list; it may be NULL.
void check_engine(char **argv, const Setup *setup, const char *lexicon_folder, StepListener *listen,
                  void *context);
