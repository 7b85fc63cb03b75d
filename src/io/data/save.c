#include "data/save.h"

#include <errno.h>
#include <stdio.h>

#include "data/data_path.h"
#include "util/text.h"

bool save_text(const char *path, const GString *text, GError **error) {
    bool is_special =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
    if (!is_special)
        return file_replace(path, text->str, error);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text->str, file) >= 0;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}

bool check_export_path(const char *path, GError **error) {
    static const char *const precious[] = {".gcg",  ".json", ".jsonl", ".train",
                                           ".klv2", ".kwg",  ".dawg",  ".words"};
    for (size_t i = 0; path && i < G_N_ELEMENTS(precious); i++)
        if (data_has_extension(path, precious[i]))
            return FAIL(error, ERROR_BAD_INPUT,
                        "this does not write %s files, so %s is not replaced or made", precious[i],
                        path);
    return true;
}
