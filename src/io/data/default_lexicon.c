#include "data/default_lexicon.h"

#include <errno.h>

#include "util/file.h"
#include "util/text.h"

#define MAGIC "jackdaw-default-lexicon"
#define VERSION "1"
#define ADVICE "choose again with jackdaw lexicon default NAME"

static char *choice_path(void) {
    g_autofree char *folder = data_user_folder();
    return g_build_filename(folder, "default-lexicon", NULL);
}

static const char *parse_choice(const char *text, const char *path, GError **error) {
    g_auto(GStrv) words = text_split_words(text);
    guint count = g_strv_length(words);
    bool is_ours = count >= 2 && g_str_equal(words[0], MAGIC);
    if (is_ours && count == 4 && g_str_equal(words[1], VERSION) && g_str_equal(words[2], "name"))
        return g_intern_string(words[3]);
    bool is_newer = is_ours && g_ascii_string_to_unsigned(words[1], 10, 2, G_MAXINT, NULL, NULL);
    (void)FAIL(error, ERROR_BAD_INPUT, "%s, which names the default word list, is %s: " ADVICE,
               path, is_newer ? "from a newer Jackdaw" : "damaged");
    return NULL;
}

const char *default_lexicon(Catalog *catalog, GError **error) {
    g_autofree char *path = choice_path();
    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return DEFAULT_LEXICON;
    g_autofree char *text = text_read_file(path, error);
    error_locate(error, ERROR_BAD_INPUT, "the default word list is not known: ");
    const char *name = text ? parse_choice(text, path, error) : NULL;
    if (!name || catalog_has(catalog, &(Choices){.lexicon = name}, error))
        return name;
    error_locate(error, ERROR_BAD_INPUT,
                 "the default word list, %s, is gone, so add it back or " ADVICE ": ", name);
    return NULL;
}

bool default_lexicon_choose(const char *name, GError **error) {
    if (!*name)
        return FAIL(error, ERROR_BAD_INPUT, "the default word list needs a name");
    g_autoptr(Catalog) later = catalog_new(); // it knows no file from the command line
    Choices choices = {.lexicon = name, .leaves = UNTRAINED, .wins = UNTRAINED};
    if (!catalog_has(later, &choices, NULL) && g_file_test(name, G_FILE_TEST_IS_REGULAR))
        return FAIL(error, ERROR_BAD_INPUT,
                    "%s is a file: keep it with jackdaw lexicon add, then give its name", name);
    Setup setup;
    if (!catalog_load(later, &choices, &setup, error))
        return false;
    g_autofree char *folder = data_user_folder();
    if (g_mkdir_with_parents(folder, 0755) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot make %s: %s", folder, g_strerror(errno));
    g_autofree char *path = choice_path();
    g_autofree char *text =
        g_strdup_printf(MAGIC " " VERSION "\nname %s\n", setup.knowledge.lexicon->name);
    return file_replace(path, text, error);
}
