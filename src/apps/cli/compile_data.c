// Run by the build: compiles the default word list and trained data that lie in one folder.
#include <stdio.h>

#include "data/catalog.h"

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: compile-data FOLDER\n", stderr);
        return 2;
    }
    g_autoptr(Catalog) catalog = catalog_new();
    g_autoptr(GError) error = NULL;
    catalog_set_data_path(catalog, argv[1]);
    catalog_rebuild_caches(catalog);
    Setup setup;
    if (catalog_load(catalog, &(Choices){0}, &setup, &error))
        return 0;
    fprintf(stderr, "compile-data: %s\n", error->message);
    return 1;
}
