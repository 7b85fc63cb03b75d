#include "report/save.h"

#include <errno.h>
#include <stdio.h>

bool save_text(const char *path, const GString *text, GError **error) {
    bool is_special =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
    if (!is_special)
        return g_file_set_contents(path, text->str, (gssize)text->len, error);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text->str, file) >= 0;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}
