#include "review/site.h"

#include <errno.h>
#include <string.h>

#include "util/file.h"

struct ReviewSite {
    char *path;
    char *folder; // NULL if all games are on the one page
    ReviewPage *page;
    int games;
};

// season.html has its games in season-games.
static char *folder_beside(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *extension = strrchr(slash ? slash : path, '.');
    int stem = (int)(extension ? (size_t)(extension - path) : strlen(path));
    return g_strdup_printf("%.*s-games", stem, path);
}

static char *game_page_in(const char *folder, int number) {
    return g_strdup_printf("%s/%06d.html", folder, number);
}

static bool is_no_plain_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool prepare_folder(const char *path, const char *folder, GError **error) {
    if (is_no_plain_file(path))
        return FAIL(error, ERROR_BAD_INPUT,
                    "over %d games take an index and a folder beside it, so %s must be a file",
                    MOST_GAMES_ON_A_PAGE, path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot make the folder %s: %s", folder,
                    g_strerror(errno));
    g_autofree char *first = game_page_in(folder, 1);
    return check_writable(first, error);
}

ReviewSite *review_site_new(const char *path, int games, bool wants_folder, GError **error) {
    bool has_folder = wants_folder ? !is_no_plain_file(path) : games > MOST_GAMES_ON_A_PAGE;
    g_autofree char *folder = has_folder ? folder_beside(path) : NULL;
    if (!check_writable(path, error) || (folder && !prepare_folder(path, folder, error)))
        return NULL;
    ReviewSite *site = g_new(ReviewSite, 1);
    *site = (ReviewSite){g_strdup(path), g_steal_pointer(&folder), review_page_new(games), 0};
    return site;
}

void review_site_free(ReviewSite *site) {
    g_free(site->path);
    g_free(site->folder);
    review_page_free(site->page);
    g_free(site);
}

static bool save_page(const char *path, const ReviewPage *page, const GArray *players,
                      GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    review_page_write(text, page, players);
    return save_text(path, text, error);
}

char *review_site_last_address(const ReviewSite *site) {
    g_autofree char *folder = site->folder ? g_path_get_basename(site->folder) : NULL;
    return folder ? game_page_in(folder, site->games) : NULL;
}

bool review_site_add(ReviewSite *site, const Review *review, GError **error) {
    site->games++;
    if (!site->folder) {
        review_page_add(site->page, review);
        return true;
    }
    g_autoptr(ReviewPage) own = review_page_new(1);
    review_page_add(own, review);
    g_autofree char *path = game_page_in(site->folder, site->games);
    if (!save_page(path, own, NULL, error))
        return false;
    g_autofree char *address = review_site_last_address(site);
    review_page_add_link(site->page, review, address);
    return true;
}

bool review_site_finish(const ReviewSite *site, const GArray *players, GError **error) {
    return site->games == 0 || save_page(site->path, site->page, players, error);
}
