#include "lexis/sampler.h"

#include "lexis/line.h"
#include "notation/tiles.h"
#include "util/file.h"
#include "util/text.h"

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

Dealer dealer_of_rules(const Rules *rules, uint64_t seed) {
    Dealer dealer = {.alphabet = rules->alphabet, .random = random_stream(seed, 0)};
    TileCounts letters = counts_of_alphabet(rules->alphabet);
    counts_add(&letters, BLANK, -letters.counts[BLANK]);
    dealer.bag_count = counts_list(&letters, dealer.bag);
    for (int kind = 0; kind < PREMIUM_KINDS; kind++)
        dealer.percents[kind] = percent_of_board(rules->layout, kind);
    return dealer;
}

void dealer_clear(Dealer *dealer) {
    if (dealer->recorded)
        g_array_unref(dealer->recorded);
}

bool dealer_set_bag(Dealer *dealer, const char *tiles, GError **error) {
    g_autofree char *valid = g_utf8_make_valid(tiles, -1);
    const char *next = valid;
    dealer->bag_is_chosen = true;
    for (dealer->bag_count = 0; *next && dealer->bag_count < MAX_TILES; dealer->bag_count++) {
        Tile tile = BLANK;
        if (!tile_read(dealer->alphabet, &next, &tile, error))
            return false;
        dealer->bag[dealer->bag_count] = tile_letter(tile);
    }
    return (dealer->bag_count >= RACK_SIZE && !*next) ||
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

bool dealer_set_premiums(Dealer *dealer, const char *percents, GError **error) {
    g_auto(GStrv) fields = g_strsplit(percents, ",", -1);
    return (g_strv_length(fields) == PREMIUM_KINDS && read_percents(fields, dealer->percents)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "the premiums are four percentages that add up to 100 at most, for 2, 3, @ and #, "
                "such as 10,5,7.5,4; not \"%s\"",
                percents);
}

bool dealer_load_rounds(Dealer *dealer, const char *path, GError **error) {
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return false;
    dealer->recorded = g_array_new(FALSE, FALSE, sizeof(LexisRound));
    int number = 1;
    for (char *rest = text, *line; (line = text_next_line(&rest)); number++) {
        LexisRound round = {0};
        const char *fault = NULL;
        bool is_comment = line[strspn(line, " \t")] == '#';
        if (!is_comment && !lexis_line_parse(dealer->alphabet, line, &round, &fault, error)) {
            error_locate(error, ERROR_BAD_INPUT, "%s, line %d, column %ld: ", path, number,
                         g_utf8_pointer_to_offset(line, fault) + 1);
            return false;
        }
        if (round.tile_count > 0)
            g_array_append_val(dealer->recorded, round);
    }
    return dealer->recorded->len > 0 || FAIL(error, ERROR_BAD_INPUT, "%s holds no rounds", path);
}

static void deal_square(Dealer *dealer, LexisRound *round, int square) {
    double roll = 100 * random_fraction(&dealer->random);
    int kind = 0;
    while (kind < PREMIUM_KINDS && (roll -= dealer->percents[kind]) >= 0)
        kind++;
    round->letter_premiums[square] = kind < PREMIUM_KINDS ? premiums[kind].letter : 1;
    round->word_premiums[square] = kind < PREMIUM_KINDS ? premiums[kind].word : 1;
}

LexisRound dealer_deal(Dealer *dealer) {
    if (dealer->recorded)
        return g_array_index(dealer->recorded, LexisRound,
                             random_below(&dealer->random, (int)dealer->recorded->len));
    LexisRound round = {
        .tile_count = min_int(RACK_SIZE, dealer->bag_count),
        .square_count = LEXIS_USUAL_SQUARES,
    };
    random_shuffle(&dealer->random, dealer->bag, dealer->bag_count);
    memcpy(round.tiles, dealer->bag, (size_t)round.tile_count);
    for (int square = 0; square < round.square_count; square++)
        deal_square(dealer, &round, square);
    return round;
}

char *dealer_describe(const Dealer *dealer) {
    if (dealer->recorded)
        return g_strdup_printf("Each round is drawn at random from the %u recorded.",
                               dealer->recorded->len);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Each round draws %d of the %d ", RACK_SIZE, dealer->bag_count);
    if (dealer->bag_is_chosen)
        g_string_append(text, "tiles given.");
    else
        g_string_append_printf(text, "%s tiles that are not blanks.", dealer->alphabet->name);
    for (int kind = 0; kind < PREMIUM_KINDS; kind++)
        g_string_append_printf(text, "%s %s %.1f%%",
                               kind ? "," : " Each square's chances are:", premiums[kind].name,
                               dealer->percents[kind]);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
