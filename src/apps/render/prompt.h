// Lines from standard input: with editing and history from a terminal, and as they come otherwise.
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct Prompt Prompt;

// From here on, Ctrl-C only raises the flag below. At the prompt it rubs out the line, or ends the
// input if the line is empty.
Prompt *prompt_new(void);
void prompt_free(Prompt *prompt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prompt, prompt_free)

atomic_bool *prompt_interruption(void);

bool prompt_has_person(const Prompt *prompt);

// The next line as valid UTF-8, without white space at its ends; NULL at the end of the input. It
// lasts until the next call. Only a person is shown the label.
const char *prompt_read(Prompt *prompt, const char *label);

// Gives the start of a label as it should be by now, always of one width. The caller frees it.
typedef char *PromptTicker(void *context);

// The same, but the ticker's text stands before the label, and is kept up to date.
const char *prompt_read_ticking(Prompt *prompt, const char *label, PromptTicker *ticker,
                                void *context);
