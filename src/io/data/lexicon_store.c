#include "data/lexicon_store.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "data/compiled.h"
#include "formats/word_list.h"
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

static bool store_file(const char *path, GBytes *bytes, bool replace, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0755) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot make %s: %s", folder, g_strerror(errno));
    g_autofree char *temporary = g_strdup_printf("%s.%08x", path, g_random_int());
    bool stored = g_file_set_contents_full(temporary, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_DURABLE, 0644, error) &&
                  give_name(temporary, path, bytes, replace, error);
    g_unlink(temporary);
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
    g_autoptr(GBytes) bytes = source ? file_read(source, error) : NULL;
    g_autofree char *path = user_path("tiles", alphabet->name, ".csv");
    return bytes && store_file(path, bytes, false, error);
}

static bool read_sorted(const char *path, const Alphabet *alphabet, int longest, WordList *words,
                        SkippedLines *skipped, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return false;
    if (!words_parse_file(path, bytes, alphabet, longest, words, skipped, error)) {
        error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
        return false;
    }
    word_list_sort(words);
    return true;
}

static bool read_for_any_board(const char *path, const Alphabet *alphabet, WordList *words,
                               GError **error) {
    return read_sorted(path, alphabet, MAX_SIZE, words, &(SkippedLines){0}, error);
}

static bool read_source(const char *path, const Rules *rules, WordList *words, AddedList *added,
                        GError **error) {
    if (!read_sorted(path, rules->alphabet, rules->layout->size, words, &added->skipped, error))
        return false;
    added->words = words->count;
    if (added->skipped.count == 0)
        return true;
    word_list_free(words);
    if (!read_for_any_board(path, rules->alphabet, words, error))
        return false;
    added->longer_words = words->count - added->words;
    return true;
}

static bool has_words(const char *path, const Alphabet *alphabet, const WordList *words) {
    g_auto(WordList) held = {0};
    return read_for_any_board(path, alphabet, &held, NULL) && held.size == words->size &&
           memcmp(held.bytes, words->bytes, held.size) == 0;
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

static bool store_words(Catalog *catalog, Catalog *later, const Addition *addition,
                        const Rules *rules, AddedList *added, GError **error) {
    const Alphabet *alphabet = rules->alphabet;
    g_auto(WordList) words = {0};
    g_autofree char *holder = catalog_find(later, &lexicon_files, added->name, NULL);
    added->path = choose_path(added->name, holder);
    if (!read_source(addition->file, rules, &words, added, error) ||
        (holder && !addition->replace &&
         !check_name_is_free(holder, alphabet, &words, added, error)) ||
        !store_tiles(catalog, later, alphabet, error))
        return false;
    if (added->was_there)
        return true;
    GString *text = g_string_new(NULL);
    stored_words_write(text, alphabet, &words);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    if (!store_file(added->path, bytes, addition->replace, error))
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

static char *choose_tiles(const Addition *addition, AddedList *added) {
    g_autofree char *stored = data_has_extension(addition->file, STORED_EXTENSION)
                                  ? stored_words_tiles(addition->file)
                                  : NULL;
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
    g_autofree char *tiles = choose_tiles(addition, added);
    Rules rules;
    if (!catalog_load_rules(catalog, &(Choices){.tiles = tiles, .board = addition->board}, &rules,
                            error))
        return false;
    g_strlcpy(added->tiles, rules.alphabet->name, NAME_SIZE);
    g_autoptr(Catalog) later = catalog_new();
    return store_words(catalog, later, addition, &rules, added, error);
}
