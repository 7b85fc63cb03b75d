// What an engine remembers between commands, and what each command does. One thread uses a session
// at a time; which, and when, is the business of engine.c.
#pragma once

#include "engine/job.h"
#include "engine/options.h"

typedef struct Session Session;

// Copies the options, and borrows the rest. Loads nothing.
Session *session_new(const Options *options, Catalog *catalog, Output *output);
void session_free(Session *session);

// Does the command, except that an accepted `go` comes back as a job, to be done before the next.
// What there is to say waits for session_answer().
Job *session_run(Session *session, const Command *command);
void session_answer(Session *session);

// Says now, rather than at the next command, whether the data that options have chosen is there.
void session_settle(Session *session);

// Answers for lines that there was no room to keep, of which `searches` were a `go`. One of them
// may have been a `position`, so there is then none.
void session_refuse_dropped(Session *session, int64_t lines, int64_t searches);
