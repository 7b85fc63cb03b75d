#include "client/output.h"

#include <errno.h>
#include <unistd.h>

bool output_write(int file, const GString *text) {
    for (size_t done = 0; done < text->len;) {
        ssize_t written = write(file, text->str + done, text->len - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(0, written);
    }
    return true;
}

bool output_fail(const char *path, GError **error) {
    return FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}
