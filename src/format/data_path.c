#include "format/data_path.h"

#include <string.h>

#include "rules/alphabet.h"

char *executable_path(void) {
    return g_file_read_link("/proc/self/exe", NULL);
}

static void add_listed(GPtrArray *folders, const char *list, const char *separators) {
    g_auto(GStrv) entries = g_strsplit_set(list ? list : "", separators, -1);
    for (char **entry = entries; *entry; entry++)
        if (*g_strstrip(*entry))
            g_ptr_array_add(folders, g_strdup(*entry));
}

char **data_folders(const char *chosen) {
    GPtrArray *folders = g_ptr_array_new();
    add_listed(folders, chosen, ";");
    add_listed(folders, g_getenv("JACKDAW_DATA_PATH"), ";:");
    g_ptr_array_add(folders, g_build_filename(g_get_user_data_dir(), "jackdaw", NULL));
    for (const char *const *shared = g_get_system_data_dirs(); *shared; shared++)
        g_ptr_array_add(folders, g_build_filename(*shared, "jackdaw", NULL));
    g_autofree char *executable = executable_path();
    if (executable) {
        g_autofree char *folder = g_path_get_dirname(executable);
        g_ptr_array_add(folders, g_build_filename(folder, "lexicons", NULL));
        g_ptr_array_add(folders, g_canonicalize_filename("../share/jackdaw", folder));
        g_ptr_array_add(folders, g_strdup(folder));
    }
    g_ptr_array_add(folders, NULL);
    return (char **)g_ptr_array_free(folders, FALSE);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_folder(GPtrArray *paths, const char *folder, const char *extension) {
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    guint first = paths->len;
    for (const char *file; directory && (file = g_dir_read_name(directory));)
        if (file[0] != '.' && g_str_has_suffix(file, extension))
            g_ptr_array_add(paths, g_build_filename(folder, file, NULL));
    if (paths->len > first)
        qsort(paths->pdata + first, paths->len - first, sizeof *paths->pdata, compare_paths);
}

static void list_data_folder(GPtrArray *paths, const char *folder, const DataKind *kind) {
    g_autofree char *subfolder = g_build_filename(folder, kind->subfolder, NULL);
    list_folder(paths, subfolder, kind->extension);
    list_folder(paths, folder, kind->extension);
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
    g_autofree char *tried = g_strjoinv(", ", folders);
    (void)FAIL(error, ERROR_BAD_INPUT, "no %s is named \"%s\": looked for %s%s in %s", kind->noun,
               name, name, kind->extension, tried);
    return NULL;
}

char *data_name_of(const char *path) {
    g_autofree char *file = g_path_get_basename(path);
    char *extension = strrchr(file, '.');
    if (extension && extension != file)
        *extension = '\0';
    if (strlen(file) >= NAME_SIZE / 2)
        file[NAME_SIZE / 2] = '\0';
    char *name = g_utf8_make_valid(file, -1);
    for (char *next = name; *next; next++)
        if (*next == ' ' || *next == ';' || g_ascii_iscntrl(*next))
            *next = '_';
    return name;
}
