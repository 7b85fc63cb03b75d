// The steps of a check. Adding one takes a function and a row in the table.
#pragma once

#include "check/positions.h"
#include "check/tested_engine.h"

typedef struct {
    Examinee examinee;
    Stage stage;
    const char *lexicon_folder; // where the word list lies, if it was given as a file
    int plays;                  // the engine's answers so far that placed tiles
} Exam;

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

// In order. The table ends with a NULL name.
extern const Step check_steps[];

// Starts the engine afresh, and brings it to where the steps that set it up left it.
bool exam_restart(Exam *exam, GError **error);
