#include "gcg/editions.h"

#include <string.h>

enum { MOST_DIGITS = 4, LAST_NUMBERED = 9, UNDATED = 0 };

typedef struct {
    char *family;
    int year; // or, in a family that only counts its editions, the number
} Edition;

// The lists that have had several names. Those of one digit count editions, and are dated here.
static const struct {
    const char *stem;
    const char *family;
    int years[LAST_NUMBERED + 1];
} lineages[] = {
    {"CSW", "CSW", {UNDATED, 2007, 2012, 2015, 2019, 2021, 2024}},
    {"COLLINS", "CSW", {UNDATED}},
    {"SOWPODS", "CSW", {2003}},
    {"NWL", "NWL", {UNDATED}},
    {"TWL", "NWL", {UNDATED, 1998, 2006, 2014}},
    {"OWL", "NWL", {UNDATED, 1998, 2006, 2014}},
    {"OTCWL", "NWL", {UNDATED, 1998, 2006, 2014}},
    {"FRA", "FRA", {UNDATED}},
    {"ODS", "FRA", {UNDATED, 1990, 1994, 1999, 2004, 2008, 2012, 2016, 2020, 2024}},
};

static int year_of(int number) {
    return number >= 100 ? number : number >= 90 ? 1900 + number : 2000 + number;
}

// The family is NULL for a name that is not well known.
static Edition edition_of(const char *name) {
    size_t letters = 0;
    while (g_ascii_isalpha(name[letters]))
        letters++;
    g_autofree char *stem = g_ascii_strup(name, (gssize)letters);
    const char *rest = name + letters + strspn(name + letters, " _-");
    size_t digits = strspn(rest, "0123456789");
    int number = digits && digits <= MOST_DIGITS ? (int)g_ascii_strtoll(rest, NULL, 10) : 0;
    for (size_t index = 0; index < G_N_ELEMENTS(lineages); index++)
        if (g_str_equal(stem, lineages[index].stem))
            return (Edition){g_strdup(lineages[index].family),
                             digits <= 1 ? lineages[index].years[number] : year_of(number)};
    return (Edition){known_lexicon_tiles(name) ? g_steal_pointer(&stem) : NULL,
                     number ? year_of(number) : UNDATED};
}

// A name with no date asks for the newest.
static bool is_nearer(int year, int other, int wanted) {
    if (wanted == UNDATED || abs(year - wanted) == abs(other - wanted))
        return year > other;
    return abs(year - wanted) < abs(other - wanted);
}

char *nearest_edition(Catalog *catalog, const char *name) {
    Edition wanted = edition_of(name);
    if (!wanted.family)
        return NULL;
    g_autoptr(GPtrArray) paths = catalog_list(catalog, &lexicon_files);
    char *nearest = NULL;
    int nearest_year = UNDATED;
    for (guint index = 0; index < paths->len; index++) {
        g_autofree char *owned = data_name_of(paths->pdata[index]);
        Edition edition = edition_of(owned);
        if (g_strcmp0(edition.family, wanted.family) == 0 &&
            (!nearest || is_nearer(edition.year, nearest_year, wanted.year))) {
            g_free(nearest);
            nearest = g_steal_pointer(&owned);
            nearest_year = edition.year;
        }
        g_free(edition.family);
    }
    g_free(wanted.family);
    return nearest;
}

bool is_probably_wrong_list(int plays, int missing) {
    enum { FEWEST_MISSING = 3, ONE_PLAY_IN = 10 };
    return missing >= FEWEST_MISSING && missing * ONE_PLAY_IN >= plays;
}

char *wrong_list_warning(const char *lexicon, int plays, int missing) {
    if (!is_probably_wrong_list(plays, missing))
        return NULL;
    return g_strdup_printf("%d of the %d plays that stood are not in %s, so that is probably the "
                           "wrong word list",
                           missing, plays, lexicon);
}
