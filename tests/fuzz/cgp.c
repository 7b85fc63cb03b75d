// A position that is taken is written as a CGP that reads back the same.
#include "notation/cgp.h"
#include "fuzz.h"

static void read_with(const Rules *rules, const char *text) {
    GError *error = NULL;
    View view;
    if (!fuzz_accepted(cgp_read_view(text, rules, &view, &error), &error))
        return;
    g_autoptr(GString) written = g_string_new(NULL);
    cgp_write(written, &view);
    cgp_read_view(written->str, rules, &view, &error);
    g_assert_no_error(error);
    g_autoptr(GString) rewritten = g_string_new(NULL);
    cgp_write(rewritten, &view);
    g_assert_cmpstr(rewritten->str, ==, written->str);
}

void fuzz(GBytes *input) {
    g_autofree char *text = fuzz_text(input);
    if (text)
        read_with(fuzz_rules(input), text);
}
