// How a command ends: its exit status, and what happens when it runs short of memory, of room, or
// of anyone to read its output.
#pragma once

#include <stdbool.h>

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

// For main(). Running out of memory becomes a message and STATUS_FAILED. A reader that has gone or
// a limit on the size of files becomes an error from the write, which the caller must handle.
void endings_prepare(void);

// Whether standard output is a pipe that nothing reads any more. A reader such as head leaves once
// it has what it wants, and that is no failure.
bool reader_has_left(void);

// For a long command whose only product is its standard output: from here on, it ends in silence
// as soon as the reader leaves.
void end_when_reader_leaves(void);
