#include "lexis/sampler.h"

#include "lexis/line.h"
#include "notation/tiles.h"
#include "util/file.h"
#include "util/text.h"

enum { MOST_RECORDED_ROUNDS = 1000 * 1000 };

static const struct {
    const char *name;
    uint8_t letter;
    uint8_t word;
} premiums[PREMIUM_KINDS] = {
    {"double letter", 2, 1},
    {"triple letter", 3, 1},
    {"double word", 1, 2},
    {"triple word", 1, 3},
};

static double percent_of_board(const Layout *layout, int kind) {
    int count = 0;
    for (int row = 0; row < layout->size; row++)
        for (int column = 0; column < layout->size; column++)
            count += layout->letter_premiums[row_lane(row)][column] == premiums[kind].letter &&
                     layout->word_premiums[row_lane(row)][column] == premiums[kind].word;
    return 100.0 * count / (layout->size * layout->size);
}

RoundSampler sampler_of_rules(const Rules *rules, uint64_t seed) {
    RoundSampler sampler = {.alphabet = rules->alphabet, .random = random_stream(seed, 0)};
    TileCounts letters = counts_of_alphabet(rules->alphabet);
    counts_add(&letters, BLANK, -letters.counts[BLANK]);
    sampler.bag_count = counts_list(&letters, sampler.bag);
    for (int kind = 0; kind < PREMIUM_KINDS; kind++)
        sampler.percents[kind] = percent_of_board(rules->layout, kind);
    return sampler;
}

void sampler_clear(RoundSampler *sampler) {
    if (sampler->recorded)
        g_array_unref(sampler->recorded);
}

bool sampler_set_bag(RoundSampler *sampler, const char *tiles, GError **error) {
    g_autofree char *valid = g_utf8_make_valid(tiles, -1);
    const char *next = valid;
    sampler->bag_is_chosen = true;
    for (sampler->bag_count = 0; *next && sampler->bag_count < MAX_TILES; sampler->bag_count++) {
        Tile tile = BLANK;
        if (!tile_read(sampler->alphabet, &next, &tile, error))
            return false;
        sampler->bag[sampler->bag_count] = tile_letter(tile);
    }
    return (sampler->bag_count >= RACK_SIZE && !*next) ||
           FAIL(error, ERROR_BAD_INPUT, "the bag needs %d to %d tiles", RACK_SIZE, MAX_TILES);
}

static bool read_percents(char *const *fields, double percents[PREMIUM_KINDS]) {
    double sum = 0;
    for (int kind = 0; kind < PREMIUM_KINDS; kind++) {
        char *end = NULL;
        percents[kind] = g_ascii_strtod(fields[kind], &end);
        if (end == fields[kind] || *end || percents[kind] < 0)
            return false;
        sum += percents[kind];
    }
    return sum < 100.001; // decimals that add up to 100 may come to a shade more
}

bool sampler_set_premiums(RoundSampler *sampler, const char *percents, GError **error) {
    g_auto(GStrv) fields = g_strsplit(percents, ",", -1);
    return (g_strv_length(fields) == PREMIUM_KINDS && read_percents(fields, sampler->percents)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "the premiums are four percentages that add up to 100 at most, for 2, 3, @ and #, "
                "such as 10,5,7.5,4; not \"%s\"",
                percents);
}

bool sampler_load_rounds(RoundSampler *sampler, Catalog *catalog, const char *path,
                         GError **error) {
    g_autofree char *text = catalog_read_text(catalog, path, MAX_FILE_MB, error);
    if (!text)
        return false;
    sampler->recorded = g_array_new(FALSE, FALSE, sizeof(LexisRound));
    int number = 1;
    for (char *rest = text, *line; (line = text_next_line(&rest)); number++) {
        LexisRound round = {0};
        const char *fault = NULL;
        bool is_comment = line[strspn(line, " \t")] == '#';
        if (!is_comment && !lexis_line_parse(sampler->alphabet, line, &round, &fault, error)) {
            error_locate(error, ERROR_BAD_INPUT, "%s, line %d, column %ld: ", path, number,
                         g_utf8_pointer_to_offset(line, fault) + 1);
            return false;
        }
        if (round.tile_count > 0)
            g_array_append_val(sampler->recorded, round);
        if (sampler->recorded->len > MOST_RECORDED_ROUNDS)
            return FAIL(error, ERROR_BAD_INPUT, "%s is over the limit of %d rounds", path,
                        MOST_RECORDED_ROUNDS);
    }
    return sampler->recorded->len > 0 || FAIL(error, ERROR_BAD_INPUT, "%s holds no rounds", path);
}

static void deal_square(RoundSampler *sampler, LexisRound *round, int square) {
    double roll = 100 * random_fraction(&sampler->random);
    int kind = 0;
    while (kind < PREMIUM_KINDS && (roll -= sampler->percents[kind]) >= 0)
        kind++;
    round->letter_premiums[square] = kind < PREMIUM_KINDS ? premiums[kind].letter : 1;
    round->word_premiums[square] = kind < PREMIUM_KINDS ? premiums[kind].word : 1;
}

LexisRound sampler_deal(RoundSampler *sampler) {
    if (sampler->recorded)
        return g_array_index(sampler->recorded, LexisRound,
                             random_below(&sampler->random, (int)sampler->recorded->len));
    LexisRound round = {
        .tile_count = min_int(RACK_SIZE, sampler->bag_count),
        .square_count = LEXIS_USUAL_SQUARES,
    };
    random_shuffle(&sampler->random, sampler->bag, sampler->bag_count);
    memcpy(round.tiles, sampler->bag, (size_t)round.tile_count);
    for (int square = 0; square < round.square_count; square++)
        deal_square(sampler, &round, square);
    return round;
}

char *sampler_describe(const RoundSampler *sampler) {
    if (sampler->recorded)
        return g_strdup_printf("Each round is drawn at random from the %u recorded.",
                               sampler->recorded->len);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Each round draws %d of the %d ", RACK_SIZE, sampler->bag_count);
    if (sampler->bag_is_chosen)
        g_string_append(text, "tiles given.");
    else
        g_string_append_printf(text, "%s tiles that are not blanks.", sampler->alphabet->name);
    for (int kind = 0; kind < PREMIUM_KINDS; kind++)
        g_string_append_printf(text, "%s %s %.1f%%",
                               kind ? "," : " Each square's chances are:", premiums[kind].name,
                               sampler->percents[kind]);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
