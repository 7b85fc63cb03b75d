#include "data/data_path.h"

#include <dirent.h>
#include <string.h>

#include "rules/alphabet.h"
#include "util/file.h"
#include "util/platform.h"
#include "util/text.h"

// The last subfolders are those of MAGPIE and Quackle, so that their data folders serve as ours.
const DataKind lexicon_files = {"lexicon", ADDED_SUBFOLDER " lexicons lexica",
                                ".txt .words .kwg .dawg"};
const DataKind tile_files = {"set of tiles", "tiles letterdistributions alphabets",
                             ".csv .quackle_alphabet"};
const DataKind board_files = {"board", "boards layouts", ".txt"};
const DataKind leave_files = {"trained data", "lexicons lexica", ".train .klv2 .csv"};
const DataKind training_files = {"trained data", "lexicons", ".train"};
const DataKind network_files = {"network", "lexicons", ".net"};
const DataKind klv_files = {"trained data", "lexicons lexica", ".klv2"};

static void add_listed(GPtrArray *folders, const char *list, const char *separators) {
    g_auto(GStrv) entries = g_strsplit_set(list ? list : "", separators, -1);
    for (char **entry = entries; *entry; entry++)
        if (*g_strstrip(*entry))
            g_ptr_array_add(folders, g_strdup(*entry));
}

char *data_user_folder(void) {
    return g_build_filename(g_get_user_data_dir(), "jackdaw", NULL);
}

char **data_folders(const char *chosen) {
    GPtrArray *folders = g_ptr_array_new();
    add_listed(folders, chosen, ";");
    add_listed(folders, g_getenv("JACKDAW_DATA_PATH"), ";:");
    g_ptr_array_add(folders, data_user_folder());
    for (const char *const *shared = g_get_system_data_dirs(); *shared; shared++)
        g_ptr_array_add(folders, g_build_filename(*shared, "jackdaw", NULL));
    g_autofree char *executable = executable_path();
    if (executable) {
        g_autofree char *folder = g_path_get_dirname(executable);
        g_ptr_array_add(folders, g_build_filename(folder, "lexicons", NULL));
        g_ptr_array_add(folders, g_canonicalize_filename("../share/jackdaw", folder));
        g_ptr_array_add(folders, g_strdup(folder));
    }
    // A program that uses the library may lie anywhere.
    if (!g_ptr_array_find_with_equal_func(folders, INSTALLED_DATA, g_str_equal, NULL))
        g_ptr_array_add(folders, g_strdup(INSTALLED_DATA));
    g_ptr_array_add(folders, NULL);
    return (char **)g_ptr_array_free(folders, FALSE);
}

static bool ends_with(const char *text, size_t length, const char *end) {
    size_t size = strlen(end);
    return length >= size && g_ascii_strncasecmp(text + length - size, end, size) == 0;
}

static size_t length_without_gz(const char *path) {
    size_t length = strlen(path);
    return ends_with(path, length, ".gz") ? length - strlen(".gz") : length;
}

bool data_has_extension(const char *path, const char *extension) {
    return ends_with(path, length_without_gz(path), extension);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_folder(GPtrArray *paths, const char *folder, const DataKind *kind) {
    DIR *directory = opendir(folder); // when GLib's fails it loads a character set, which is slow
    if (!directory)
        return;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *file; (file = readdir(directory));)
        if (file->d_name[0] != '.')
            g_ptr_array_add(files, g_strdup(file->d_name));
    closedir(directory);
    g_ptr_array_sort(files, compare_names);
    g_auto(GStrv) extensions = text_split_words(kind->extensions);
    for (char **extension = extensions; *extension; extension++)
        for (guint i = 0; i < files->len; i++)
            if (data_has_extension(files->pdata[i], *extension))
                g_ptr_array_add(paths, g_build_filename(folder, files->pdata[i], NULL));
}

static void list_data_folder(GPtrArray *paths, const char *folder, const DataKind *kind) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) // most are missing, and this is quicker to learn
        return;
    g_auto(GStrv) subfolders = text_split_words(kind->subfolders);
    for (char **name = subfolders; *name; name++) {
        g_autofree char *subfolder = g_build_filename(folder, *name, NULL);
        list_folder(paths, subfolder, kind);
    }
    list_folder(paths, folder, kind);
}

GPtrArray *data_list(char **folders, const DataKind *kind) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char **folder = folders; *folder; folder++)
        list_data_folder(paths, *folder, kind);
    return paths;
}

static char *find_in_folder(const char *folder, const DataKind *kind, const char *name) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    list_data_folder(paths, folder, kind);
    const char *found = NULL;
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *candidate = data_name_of(paths->pdata[i]);
        if (g_str_equal(candidate, name))
            return g_strdup(paths->pdata[i]);
        if (!found && g_ascii_strcasecmp(candidate, name) == 0)
            found = paths->pdata[i];
    }
    return g_strdup(found);
}

static bool has_any_extension(const char *name, const DataKind *kind) {
    g_auto(GStrv) extensions = text_split_words(kind->extensions);
    for (char **extension = extensions; *extension; extension++)
        if (data_has_extension(name, *extension))
            return true;
    return false;
}

char *data_find(char **folders, const DataKind *kind, const char *name, GError **error) {
    if (strchr(name, '/')) {
        (void)FAIL(error, ERROR_BAD_INPUT, "a %s is chosen here by name, and \"%s\" is a path",
                   kind->noun, name);
        return NULL;
    }
    for (char **folder = folders; *folder; folder++) {
        char *path = find_in_folder(*folder, kind, name);
        if (path)
            return path;
    }
    if (has_any_extension(name, kind)) {
        (void)FAIL(error, ERROR_BAD_INPUT,
                   "no %s is named \"%s\": a name has no extension, and a file must exist and be "
                   "given by a flag",
                   kind->noun, name);
        return NULL;
    }
    g_autofree char *tried = g_strjoinv(", ", folders);
    int usual = (int)strcspn(kind->extensions, " ");
    const char *others = kind->extensions + usual;
    (void)FAIL(error, ERROR_BAD_INPUT, "no %s is named \"%s\": looked for %s%.*s in %s%s%s",
               kind->noun, name, name, usual, kind->extensions, tried, *others ? "; also for" : "",
               others);
    return NULL;
}

char *data_name_of(const char *path) {
    g_autofree char *file = input_basename(path);
    file[length_without_gz(file)] = '\0';
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    if (strlen(file) >= NAME_SIZE / 2)
        file[NAME_SIZE / 2] = '\0';
    return text_clean(g_utf8_make_valid(g_strdelimit(file, " ;", '_'), -1), g_unichar_iscntrl, '_');
}

// A stem that could be anyone's file name counts only with its edition: FILE2017, but not file1.
static const struct {
    const char *stem;
    const char *tiles;
    size_t least_digits;
} families[] = {
    {"CSW", "english", 0},     {"SOWPODS", "english", 0},     {"NWL", "english", 0},
    {"TWL", "english", 0},     {"OWL", "english", 0},         {"OTCWL", "english", 0},
    {"NSWL", "english", 0},    {"ECWL", "english", 0},        {"CEL", "english", 0},
    {"english", "english", 0}, {"FRA", "french", 0},          {"ODS", "french", 0},
    {"french", "french", 0},   {"RD", "german", 2},           {"Deutsch", "german", 0},
    {"german", "german", 0},   {"DSW", "dutch", 0},           {"dutch", "dutch", 0},
    {"FILE", "spanish", 4},    {"FISE", "spanish", 0},        {"spanish", "spanish", 0},
    {"DISC", "catalan", 1},    {"catalan", "catalan", 0},     {"OSPS", "polish", 0},
    {"polish", "polish", 0},   {"norwegian", "norwegian", 0}, {"NSF", "norwegian", 0},
};

const char *known_lexicon_tiles(const char *lexicon) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        size_t length = strlen(families[i].stem);
        if (g_ascii_strncasecmp(lexicon, families[i].stem, length) == 0 &&
            !g_ascii_isalpha(lexicon[length]) &&
            strspn(lexicon + length, "0123456789") >= families[i].least_digits)
            return families[i].tiles;
    }
    return NULL;
}

const char *known_tiles_of(const char *lexicon) {
    const char *tiles = known_lexicon_tiles(lexicon);
    return tiles ? tiles : DEFAULT_TILES;
}

enum { OURS, THEIRS };

static const char *rename_board(const char *board, int from, int to) {
    static const char *const names[][2] = {
        {DEFAULT_BOARD, "CrosswordGame"},
        {"standard21", "SuperCrosswordGame"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(board, names[i][from]) == 0)
            return names[i][to];
    return board;
}

const char *known_board_name(const char *board) {
    return rename_board(board, THEIRS, OURS);
}

const char *portable_board_name(const char *board) {
    return rename_board(board, OURS, THEIRS);
}

bool check_export_path(const char *path, GError **error) {
    static const char *const precious[] = {".gcg",  ".json", ".jsonl", ".train",
                                           ".klv2", ".kwg",  ".dawg",  ".words"};
    for (size_t i = 0; path && i < G_N_ELEMENTS(precious); i++)
        if (data_has_extension(path, precious[i]))
            return FAIL(error, ERROR_BAD_INPUT,
                        "this does not write %s files, so %s is not replaced or made", precious[i],
                        path);
    return check_writable(path, error);
}
