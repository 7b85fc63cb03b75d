#include "match/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/output.h"
#include "util/file.h"

enum { LONGEST_LINE = 1 << 20, MAX_SETTINGS_MB = 1 };

struct Journal {
    char *path;
    int file; // holds the lock, which the system lifts however the run ends
};

// Some cluster file systems have no locks, and a match must still run on them.
static bool lock(Journal *journal, const char *folder, const char *writer, GError **error) {
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return output_fail(folder, error);
    journal->file = open(journal->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->file < 0)
        return output_fail(journal->path, error);
    return flock(journal->file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           FAIL(error, ERROR_BAD_INPUT, "another %s is writing to %s", writer, folder);
}

Journal *journal_open(const char *folder, const char *name, const char *writer, GError **error) {
    g_autoptr(Journal) journal = g_new(Journal, 1);
    *journal = (Journal){g_build_filename(folder, name, NULL), -1};
    return lock(journal, folder, writer, error) ? g_steal_pointer(&journal) : NULL;
}

void journal_free(Journal *journal) {
    if (journal->file >= 0)
        close(journal->file);
    g_free(journal->path);
    g_free(journal);
}

// An editor may have taken the end off the last line.
static bool end_last_line(const Journal *journal, off_t size) {
    char last = '\n';
    return size == 0 || (pread(journal->file, &last, 1, size - 1) == 1 &&
                         (last == '\n' || write(journal->file, "\n", 1) == 1));
}

bool journal_append(Journal *journal, const GString *line, GError **error) {
    off_t size = lseek(journal->file, 0, SEEK_END);
    if (end_last_line(journal, size) && output_write(journal->file, line))
        return true;
    output_fail(journal->path, error);
    // Other readers than ours would trip over half a line.
    if (!journal_cut(journal, size, NULL))
        g_prefix_error(error, "the last line may be cut short: ");
    return false;
}

bool journal_cut(Journal *journal, int64_t size, GError **error) {
    return ftruncate(journal->file, (off_t)size) == 0 || output_fail(journal->path, error);
}

typedef struct {
    FILE *file;
    LineVisitor *visit;
    void *context;
    JournalRead *reading;
} LineReader;

static bool take_line(const LineReader *reader, const char *text, size_t size, GError **error) {
    if (size > LONGEST_LINE)
        return FAIL(error, ERROR_BAD_INPUT, "it is over the limit of %d MB", LONGEST_LINE >> 20);
    if (g_str_has_prefix(text, "\xFF\xFE") || g_str_has_prefix(text, "\xFE\xFF"))
        return FAIL(error, ERROR_BAD_INPUT, "it is in UTF-16; save it as UTF-8");
    size_t start = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    bool is_blank = start + strspn(text + start, " \t\r\n") == size;
    json_error_t fault;
    g_autoptr(json_t) line = is_blank ? NULL : json_loadb(text + start, size - start, 0, &fault);
    if (!line && !is_blank) {
        reader->reading->ends_mid_line = getc(reader->file) == EOF;
        return reader->reading->ends_mid_line || FAIL(error, ERROR_BAD_INPUT, "%s", fault.text);
    }
    if (line && !reader->visit(reader->context, line, error))
        return false;
    reader->reading->lines += !is_blank;
    reader->reading->blank_lines += is_blank;
    reader->reading->size += (int64_t)size;
    return true;
}

// With its end, which is LF, CRLF or CR, if it has one. It stops just past the limit.
static bool read_line(FILE *file, GString *line) {
    g_string_truncate(line, 0);
    for (int byte; line->len <= LONGEST_LINE && (byte = getc_unlocked(file)) != EOF;) {
        g_string_append_c(line, (char)byte);
        if (byte == '\n' || (byte == '\r' && ungetc(getc_unlocked(file), file) != '\n'))
            break;
    }
    return line->len > 0;
}

static bool take_lines(const LineReader *reader, GError **error) {
    g_autoptr(GString) line = g_string_new(NULL);
    bool sound = true;
    while (sound && !reader->reading->ends_mid_line && read_line(reader->file, line))
        sound = take_line(reader, line->str, line->len, error);
    if (sound && ferror(reader->file))
        sound = FAIL(error, ERROR_BAD_INPUT, "%s", g_strerror(errno));
    return sound;
}

bool journal_read(const char *folder, const char *name, LineVisitor *visit, void *context,
                  JournalRead *reading, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    *reading = (JournalRead){0};
    FILE *file = fopen(path, "r");
    if (!file)
        return FAIL(error, ERROR_BAD_INPUT, "cannot read %s: %s", path, g_strerror(errno));
    bool sound = take_lines(&(LineReader){file, visit, context, reading}, error);
    fclose(file);
    error_locate(error, ERROR_BAD_INPUT, "%s, line %" PRId64 ": ", path,
                 reading->lines + reading->blank_lines + 1);
    return sound;
}

bool settings_file_write(const char *folder, const char *name, const json_t *settings,
                         GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, settings, true);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

static bool check_version(const json_t *settings, int newest, GError **error) {
    int version = 0;
    return json_get_int(settings, "format_version", 1, INT_MAX, &version, error) &&
           (version <= newest ||
            FAIL(error, ERROR_BAD_INPUT, "format version %d needs a newer Jackdaw", version));
}

json_t *settings_file_read(const char *folder, const char *name, int newest, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (size_in_folder(folder, name) > MAX_SETTINGS_MB << 20) {
        (void)FAIL(error, ERROR_BAD_INPUT, "%s is over the limit of %d MB", path, MAX_SETTINGS_MB);
        return NULL;
    }
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return NULL;
    json_error_t fault;
    g_autoptr(json_t) settings = json_loads(text, 0, &fault);
    if (settings ? check_version(settings, newest, error)
                 : FAIL(error, ERROR_BAD_INPUT, "line %d: %s", fault.line, fault.text))
        return g_steal_pointer(&settings);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return NULL;
}

int64_t size_in_folder(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_size : -1;
}
