// Takes an engine through the steps of a check, and says how each went.
#pragma once

#include "check/positions.h"

typedef struct Exam Exam;

typedef enum {
    NEED_VITAL,    // the later steps mean nothing without it
    NEED_REQUIRED, // an engine that fails it would forfeit games
    NEED_ADVISED,  // a match under the default rules can do without it
} Need;

typedef struct {
    const char *name;
    Need need;
    Scene scene; // that the stage is set to first
    bool (*run)(Exam *exam, GError **error);
    const char *demand; // what the engine must do
    const char *advice; // for the author of one that does not
} Step;

typedef enum { MARK_PASS, MARK_WARN, MARK_FAIL, MARK_SKIP, MARKS } Mark;

// It lasts only as long as the call that it is passed to.
typedef struct {
    const Step *step;
    Mark mark;
    const char *problem;     // these two are NULL unless it failed or drew a warning
    const GList *transcript; // the last lines sent and received
} Finding;

typedef void FindingListener(void *context, const Finding *finding);

// `lexicon_folder` is where the engine may find the word list; it may be NULL.
void check_engine(char **argv, const Setup *setup, const char *lexicon_folder,
                  FindingListener *listen, void *context);
