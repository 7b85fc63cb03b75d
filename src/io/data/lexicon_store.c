#include "data/lexicon_store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "data/compiled.h"
#include "formats/stored_words.h"
#include "util/file.h"

void added_list_clear(AddedList *added) {
    g_free(added->path);
}

static bool file_holds(const char *path, GBytes *bytes) {
    g_autoptr(GBytes) held = file_read(path, NULL);
    return held && g_bytes_equal(held, bytes);
}

// Unlike renaming, linking fails if another process has taken the name in the meantime.
static bool give_name(const char *temporary, const char *path, GBytes *bytes, bool replace,
                      GError **error) {
    if (!replace && link(temporary, path) == 0)
        return true;
    if (!replace && errno == EEXIST)
        return file_holds(path, bytes) ||
               FAIL(error, ERROR_BAD_INPUT, "%s exists, and holds something else", path);
    return g_rename(temporary, path) == 0 ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}

// Writes the file under another name, which it returns.
static char *write_draft(const char *path, GBytes *bytes, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0755) != 0) {
        (void)FAIL(error, ERROR_BAD_INPUT, "cannot make %s: %s", folder, g_strerror(errno));
        return NULL;
    }
    g_autofree char *draft = g_strdup_printf("%s.%08x", path, g_random_int());
    if (g_file_set_contents_full(draft, g_bytes_get_data(bytes, NULL),
                                 (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_DURABLE, 0644,
                                 error))
        return g_steal_pointer(&draft);
    g_unlink(draft);
    error_locate(error, ERROR_BAD_INPUT, "nothing was added: ");
    return NULL;
}

static bool store_new_file(const char *path, GBytes *bytes, GError **error) {
    g_autofree char *draft = write_draft(path, bytes, error);
    if (!draft)
        return false;
    bool stored = give_name(draft, path, bytes, false, error);
    g_unlink(draft);
    return stored;
}

static char *user_path(const char *subfolder, const char *name, const char *extension) {
    g_autofree char *folder = data_user_folder();
    return g_strdup_printf("%s/%s/%s%s", folder, subfolder, name, extension);
}

// `later` knows no file from the command line, and so finds what a later run will.
static bool store_tiles(Catalog *catalog, Catalog *later, const Alphabet *alphabet,
                        GError **error) {
    g_autofree char *found = catalog_find(later, &tile_files, alphabet->name, NULL);
    if (found) {
        const Alphabet *known = catalog_tiles(later, alphabet->name, NULL);
        return (known && alphabet_hash(known) == alphabet_hash(alphabet)) ||
               FAIL(error, ERROR_BAD_INPUT, "%s has other tiles under the name %s: rename yours",
                    found, alphabet->name);
    }
    g_autofree char *source = catalog_find(catalog, &tile_files, alphabet->name, error);
    TextReading reading = {.encoding = catalog_encoding(catalog)};
    char *text = source ? text_read_input(source, MAX_FILE_MB, reading, error) : NULL;
    if (!text)
        return false;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree char *path = user_path("tiles", alphabet->name, ".csv");
    return store_new_file(path, bytes, error);
}

static bool parse_sorted(const SourceFile *file, GBytes *bytes, const Alphabet *alphabet,
                         int longest, WordList *words, SkippedLines *skipped, GError **error) {
    if (!words_parse_file(file, bytes, alphabet, longest, words, skipped, error)) {
        error_locate(error, ERROR_BAD_INPUT, "%s: ", file->path);
        return false;
    }
    word_list_sort(words);
    return true;
}

static bool parse_for_any_board(SourceFile file, GBytes *bytes, const Alphabet *alphabet,
                                WordList *words, GError **error) {
    file.reading.warnings = NULL;
    return parse_sorted(&file, bytes, alphabet, MAX_SIZE, words, &(SkippedLines){0}, error);
}

static bool parse_source(const SourceFile *file, GBytes *bytes, const Rules *rules, WordList *words,
                         AddedList *added, GError **error) {
    if (!parse_sorted(file, bytes, rules->alphabet, rules->layout->size, words, &added->skipped,
                      error))
        return false;
    added->words = words->count;
    if (added->skipped.count == 0)
        return true;
    word_list_free(words);
    if (!parse_for_any_board(*file, bytes, rules->alphabet, words, error))
        return false;
    added->longer_words = words->count - added->words;
    return true;
}

static bool has_words(const char *path, const Alphabet *alphabet, const WordList *words) {
    g_auto(WordList) held = {0};
    g_autoptr(GBytes) bytes = file_read(path, NULL);
    return bytes && parse_for_any_board((SourceFile){.path = path}, bytes, alphabet, &held, NULL) &&
           held.size == words->size && memcmp(held.bytes, words->bytes, held.size) == 0;
}

static bool check_name_is_free(const char *holder, const Alphabet *alphabet, const WordList *words,
                               AddedList *added, GError **error) {
    bool is_stored = data_has_extension(holder, STORED_EXTENSION);
    g_autofree char *tiles = is_stored ? stored_words_tiles(holder) : NULL;
    if ((tiles && !g_str_equal(tiles, alphabet->name)) || !has_words(holder, alphabet, words))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s is the name of another list, %s: choose a --name, or add --force",
                    added->name, holder);
    added->was_there = g_str_equal(holder, added->path);
    return true;
}

// A name in another case is the same name, so its file is the one to write.
static char *choose_path(const char *name, const char *holder) {
    g_autofree char *path = user_path(ADDED_SUBFOLDER, name, STORED_EXTENSION);
    return g_strdup(holder && g_ascii_strcasecmp(holder, path) == 0 ? holder : path);
}

// Giving the list its name is the one step that adds it. All that takes memory or room comes first.
static bool store_words(Catalog *catalog, Catalog *later, const WordList *words, const Rules *rules,
                        const char *path, bool replace, GError **error) {
    GString *text = g_string_new(NULL);
    stored_words_write(text, rules->alphabet, words);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autofree char *draft =
        compile_lexicon_ahead(path, bytes, rules, error) ? write_draft(path, bytes, error) : NULL;
    if (!draft)
        return false;
    bool stored = store_tiles(catalog, later, rules->alphabet, error) &&
                  give_name(draft, path, bytes, replace, error);
    g_unlink(draft);
    return stored;
}

static bool add_words(Catalog *catalog, const WordList *words, const Rules *rules, bool replace,
                      AddedList *added, GError **error) {
    g_autoptr(Catalog) later = catalog_new();
    g_autofree char *holder = catalog_find(later, &lexicon_files, added->name, NULL);
    added->path = choose_path(added->name, holder);
    if (holder && !replace && !check_name_is_free(holder, rules->alphabet, words, added, error))
        return false;
    if (added->was_there)
        return store_tiles(catalog, later, rules->alphabet, error);
    if (!store_words(catalog, later, words, rules, added->path, replace, error))
        return false;
    g_autofree char *winner = catalog_find(later, &lexicon_files, added->name, NULL);
    if (winner && !g_str_equal(winner, added->path))
        catalog_warn(catalog, "the name %s finds %s first", added->name, winner);
    return true;
}

static bool choose_name(const Addition *addition, char name[NAME_SIZE], GError **error) {
    g_autofree char *of_file = data_name_of(addition->file);
    const char *wanted = addition->name ? addition->name : of_file;
    g_autofree char *file = g_strconcat(wanted, STORED_EXTENSION, NULL);
    g_autofree char *found_as = data_name_of(file);
    g_strlcpy(name, found_as, NAME_SIZE);
    return (*wanted != '.' && g_str_equal(wanted, found_as)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "\"%s\" cannot be a name: it has up to %d bytes, no space, slash or semicolon, and "
                "no dot first",
                wanted, NAME_SIZE / 2);
}

static char *choose_tiles(const Addition *addition, GBytes *source, AddedList *added) {
    g_auto(GStrv) header = is_stored_words(source) ? bytes_header_line(source, "tiles") : NULL;
    const char *stored = header ? header[1] : NULL;
    g_autofree char *of_file = data_name_of(addition->file);
    const char *clues[] = {addition->tiles, stored, known_lexicon_tiles(added->name),
                           known_lexicon_tiles(of_file)};
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++)
        if (clues[i])
            return g_strdup(clues[i]);
    added->tiles_are_a_guess = true;
    return g_strdup(DEFAULT_TILES);
}

bool lexicon_store_add(Catalog *catalog, const Addition *addition, AddedList *added,
                       GError **error) {
    *added = (AddedList){0};
    if (!choose_name(addition, added->name, error))
        return false;
    g_autoptr(GBytes) source = input_read(addition->file, MAX_FILE_MB, error);
    if (!source)
        return false;
    g_autofree char *tiles = choose_tiles(addition, source, added);
    Rules rules;
    if (!catalog_load_rules(catalog, &(Choices){.tiles = tiles, .board = addition->board}, &rules,
                            error))
        return false;
    g_strlcpy(added->tiles, rules.alphabet->name, NAME_SIZE);
    g_auto(WordList) words = {0};
    SourceFile file = {addition->file, catalog_start_reading(catalog)};
    bool parsed = parse_source(&file, source, &rules, &words, added, error);
    catalog_finish_reading(catalog, file.path, file.reading);
    return parsed && add_words(catalog, &words, &rules, addition->replace, added, error);
}
