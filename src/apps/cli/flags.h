// Declaring and reading a command's own options, which it keeps in a struct named `flags`.
#pragma once

#include <stdint.h>

#include "util/error.h"

#define TEXT_FLAG(name, help, value) \
    { #name, 0, 0, G_OPTION_ARG_FILENAME, &flags.name, help, value }
#define SWITCH(name, field, help) \
    { name, 0, 0, G_OPTION_ARG_NONE, &flags.field, help, NULL }

// Frees the text of each option that was given.
void flags_free(const GOptionEntry *entries);

// For both, the text is NULL if the flag was not given, and the value is then left as it is.
bool flag_int(const char *text, const char *flag, int least, int most, int *value, GError **error);
bool flag_seed(const char *text, uint64_t *seed, GError **error);

uint64_t fresh_seed(void);
