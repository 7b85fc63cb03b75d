// The totals that perfect play makes. The engine solves many rounds, and games are drawn from
// those.
#include <inttypes.h>
#include <stdlib.h>

#include "lexis/lexis.h"
#include "render/json.h"

enum {
    DEALT_ROUNDS = 50 * 1000,
    BATCH = 250,
    GAMES = 200 * 1000,
    MOST_BINS = 14,
    LONGEST_BAR = 44
};

typedef struct {
    int rounds;      // solved
    int64_t *totals; // of GAMES games, sorted
} Odds;

// Each bin holds the totals from its own edge up to the next. The outer two take the tails as well.
typedef struct {
    int64_t first_edge;
    int64_t step;
    int count;
} Bins;

static bool solve_rounds(Lexis *lexis, RoundSampler *sampler, int64_t *scores, int count,
                         GError **error) {
    g_autofree LexisRound *batch = g_new(LexisRound, BATCH);
    for (int first = 0; first < count; first += BATCH) {
        int size = min_int(BATCH, count - first);
        for (int i = 0; i < size; i++)
            batch[i] = sampler->recorded ? g_array_index(sampler->recorded, LexisRound, first + i)
                                         : sampler_deal(sampler);
        if (!lexis_ask_scores(lexis, batch, size, scores + first, error))
            return false;
    }
    return true;
}

static int compare_totals(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static int64_t *draw_games(const int64_t *scores, int count, Random *random) {
    int64_t *totals = g_new0(int64_t, GAMES);
    for (int game = 0; game < GAMES; game++)
        for (int round = 0; round < LEXIS_ROUNDS; round++)
            totals[game] += scores[random_below(random, count)];
    qsort(totals, GAMES, sizeof *totals, compare_totals);
    return totals;
}

static int64_t quantile(const Odds *odds, double fraction) {
    return odds->totals[(int)(fraction * (GAMES - 1))];
}

static double mean_total(const Odds *odds) {
    double sum = 0;
    for (int game = 0; game < GAMES; game++)
        sum += (double)odds->totals[game];
    return sum / GAMES;
}

static double share_between(const Odds *odds, int64_t least, int64_t most) {
    int count = 0;
    for (int game = 0; game < GAMES; game++)
        count += least <= odds->totals[game] && odds->totals[game] <= most;
    return (double)count / GAMES;
}

// The target is an edge, so that every game in a bin wins or every one loses.
static Bins choose_bins(const Odds *odds, int target) {
    int64_t low = quantile(odds, 0.002);
    int64_t high = quantile(odds, 0.98);
    Bins bins = {.step = 1};
    for (int i = 0; high - low >= bins.step * (MOST_BINS - 1); i++)
        bins.step = i % 3 == 1 ? bins.step * 5 / 2 : bins.step * 2; // 1, 2, 5, 10, 20, …
    bins.first_edge = low - ((low - target) % bins.step + bins.step) % bins.step;
    bins.count = (int)((high - bins.first_edge) / bins.step) + 1;
    return bins;
}

static int64_t bin_least(const Odds *odds, Bins bins, int bin) {
    return bin == 0 ? odds->totals[0] : bins.first_edge + bin * bins.step;
}

static int64_t bin_most(const Odds *odds, Bins bins, int bin) {
    return bin == bins.count - 1 ? odds->totals[GAMES - 1] : bin_least(odds, bins, bin + 1) - 1;
}

static double bin_share(const Odds *odds, Bins bins, int bin) {
    return share_between(odds, bin_least(odds, bins, bin), bin_most(odds, bins, bin));
}

static void write_histogram(GString *out, const Lexis *lexis, const Odds *odds) {
    Bins bins = choose_bins(odds, lexis->target);
    int digits = snprintf(NULL, 0, "%" PRId64, odds->totals[GAMES - 1]);
    double tallest = 0;
    for (int bin = 0; bin < bins.count; bin++)
        tallest = MAX(tallest, bin_share(odds, bins, bin));
    for (int bin = 0; bin < bins.count; bin++) {
        double share = bin_share(odds, bins, bin);
        bool wins = bin_least(odds, bins, bin) >= lexis->target;
        g_autofree char *bar = g_strnfill((gsize)(LONGEST_BAR * share / tallest), wins ? '#' : '-');
        g_string_append_printf(out, "  %*" PRId64 " to %*" PRId64 " %5.1f%%", digits,
                               bin_least(odds, bins, bin), digits, bin_most(odds, bins, bin),
                               100 * share);
        if (*bar)
            paint(out, &lexis->screen, wins ? "32" : INK_FAINT, " %s", bar);
        g_string_append_c(out, '\n');
    }
}

static void write_text(GString *out, const Lexis *lexis, const Odds *odds, const char *model) {
    double chance = share_between(odds, lexis->target, INT64_MAX);
    write_wrapped(out, model, lexis->screen.columns);
    g_string_append_printf(out, "\nTotals of %d games, drawn from %d rounds played perfectly:\n",
                           GAMES, odds->rounds);
    write_histogram(out, lexis, odds);
    g_string_append_printf(
        out,
        "\nMean %.0f, median %" PRId64 "; nine games in ten make %" PRId64 " to %" PRId64 ".\n",
        mean_total(odds), quantile(odds, 0.5), quantile(odds, 0.05), quantile(odds, 0.95));
    paint(out, &lexis->screen, INK_BOLD, "Perfect play reaches %d in %.*f%% of games.",
          lexis->target, MIN(chance, 1 - chance) < 0.001 ? 3 : 1, 100 * chance);
    g_string_append_c(out, '\n');
}

static void write_json(GString *out, const Lexis *lexis, const Odds *odds, const char *model) {
    Bins bins = choose_bins(odds, lexis->target);
    json_t *histogram = json_array();
    for (int bin = 0; bin < bins.count; bin++)
        json_array_append_new(histogram, json_pack("{s:I,s:I,s:f}", "from",
                                                   (json_int_t)bin_least(odds, bins, bin), "to",
                                                   (json_int_t)bin_most(odds, bins, bin), "share",
                                                   bin_share(odds, bins, bin)));
    g_autoptr(json_t) summary = json_pack(
        "{s:s,s:i,s:i,s:i,s:f,s:f,s:I,s:o}", "model", model, "rounds", odds->rounds, "games", GAMES,
        "target", lexis->target, "chance", share_between(odds, lexis->target, INT64_MAX), "mean",
        mean_total(odds), "median", (json_int_t)quantile(odds, 0.5), "histogram", histogram);
    json_write(out, summary, false);
}

bool lexis_print_odds(Lexis *lexis, RoundSampler *sampler, GError **error) {
    int rounds = sampler->recorded ? (int)sampler->recorded->len : DEALT_ROUNDS;
    g_autofree int64_t *scores = g_new(int64_t, rounds);
    if (!solve_rounds(lexis, sampler, scores, rounds, error))
        return false;
    g_autofree int64_t *totals = draw_games(scores, rounds, &sampler->random);
    g_autofree char *model = sampler_describe(sampler);
    g_autoptr(GString) out = g_string_new(NULL);
    (lexis->json ? write_json : write_text)(out, lexis, &(Odds){rounds, totals}, model);
    screen_print(out);
    return true;
}
