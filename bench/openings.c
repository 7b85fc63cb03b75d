// Late, close positions for `match --openings` and `tune --openings`.
#include "harness.h"

int main(int argc, char **argv) {
    int fullest_bag = 14;
    const GOptionEntry flags[] = {
        {"bag", 0, 0, G_OPTION_ARG_INT, &fullest_bag, "The most tiles in the bag (14)", "N"},
        {0},
    };
    Harness harness = harness_open(
        argc, argv, "Writes close positions of static self-play, one CGP to a line.", 4000, flags);
    if (fullest_bag < 1)
        harness_fail("--bag must be at least 1");
    g_autoptr(GString) line = g_string_new(NULL);
    for (int number = 0, written = 0; written < harness.count; number++) {
        View view;
        if (!find_close_position(&harness, number, fullest_bag, &view))
            continue;
        cgp_write(g_string_truncate(line, 0), &view);
        puts(line->str);
        written++;
    }
    harness_close(&harness);
    return EXIT_SUCCESS;
}
