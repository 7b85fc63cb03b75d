#include "formats/training.h"

#include <math.h>

#include "base/memory.h"
#include "notation/tiles.h"
#include "util/file.h"
#include "util/text.h"

#define SIGNATURE "jackdaw-training"

enum { LARGEST_NUMBER = 10000, CURVE_TERMS = 3 };

static const struct {
    const char *key;
    int first;
    int count;
} trait_rows[] = {
    {"vowels", 0, VOWEL_FEATURES},
    {"sevens", VOWEL_FEATURES, SEVEN_FEATURES},
    {"eights", VOWEL_FEATURES + SEVEN_FEATURES, EIGHT_FEATURES},
};

void training_free(Training *training) {
    model_free(training->model);
    g_free(training->lexicon);
    g_free(training);
}

bool training_supports(const Alphabet *alphabet, GError **error) {
    return alphabet->kinds <= MAX_MODEL_KINDS ||
           FAIL(error, ERROR_BAD_INPUT, "training takes up to %d letters, and %s has %d",
                MAX_MODEL_KINDS - 1, alphabet->name, alphabet->kinds - 1);
}

static bool parse_numbers(char **words, int count, double *numbers, GError **error) {
    if ((int)g_strv_length(words) != count)
        return FAIL(error, ERROR_BAD_INPUT, "expected %d numbers", count);
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = g_ascii_strtod(words[i], &end);
        if (*end || !(fabs(numbers[i]) <= LARGEST_NUMBER))
            return FAIL(error, ERROR_BAD_INPUT, "\"%s\" is not a number in range", words[i]);
    }
    return true;
}

static bool parse_curve(char **words, Model *model, GError **error) {
    int unseen = 0;
    double terms[CURVE_TERMS] = {0};
    if (!parse_int(words[0], "the count of unseen tiles", 0, model->curve_count - 1, &unseen,
                   error) ||
        !parse_numbers(words + 1, CURVE_TERMS, terms, error))
        return false;
    model->curves[unseen] = (WinCurve){terms[0], terms[1], terms[2]};
    return true;
}

static bool parse_traits(char **words, int row, Model *model, GError **error) {
    int blanks = 0;
    return parse_int(words[0], "the count of blanks", 0, MODEL_BLANKS, &blanks, error) &&
           parse_numbers(words + 1, trait_rows[row].count,
                         &model->weights[blanks * TRAITS_PER_BLANK_COUNT + trait_rows[row].first],
                         error);
}

static bool parse_group(char **words, Model *model, GError **error) {
    Rack group;
    if (!rack_parse(model->alphabet, words[0], &group, error))
        return false;
    if (group.count > MODEL_GROUP)
        return FAIL(error, ERROR_BAD_INPUT, "a group has at most %d tiles", MODEL_GROUP);
    uint32_t number = multiset_number(&model->index, &group);
    return parse_numbers(words + 1, 1, &model->weights[MODEL_TRAITS + number], error);
}

static bool check_tiles(char **words, const Alphabet *alphabet, GError **error) {
    return (words[1] && g_ascii_strtoull(words[1], NULL, 16) == alphabet_hash(alphabet)) ||
           FAIL(error, ERROR_BAD_INPUT, "it was trained for the tiles %s, which differ from %s",
                words[0], alphabet->name);
}

bool training_is_for_other_tiles(const char *path, const Alphabet *alphabet) {
    g_auto(GStrv) words = file_header_line(path, "tiles");
    return words && !check_tiles(words + 1, alphabet, NULL);
}

static bool parse_line(char **words, Training *training, GError **error) {
    const char *key = *words++;
    if (!*words)
        return FAIL(error, ERROR_BAD_INPUT, "\"%s\" has no value", key);
    if (g_str_equal(key, "lexicon")) {
        g_free(training->lexicon);
        training->lexicon = g_strdup(*words);
        return true;
    }
    if (g_str_equal(key, "tiles"))
        return check_tiles(words, training->model->alphabet, error);
    if (g_str_equal(key, "win"))
        return parse_curve(words, training->model, error);
    if (g_str_equal(key, "group"))
        return parse_group(words, training->model, error);
    for (int row = 0; row < COUNT_OF(trait_rows); row++)
        if (g_str_equal(key, trait_rows[row].key))
            return parse_traits(words, row, training->model, error);
    return FAIL(error, ERROR_BAD_INPUT, "\"%s\" is not a known key", key);
}

static bool check_signature(const char *line, GError **error) {
    g_auto(GStrv) words = text_split_words(line ? line : "");
    if (g_strv_length(words) != 2 || !g_str_equal(words[0], SIGNATURE))
        return FAIL(error, ERROR_BAD_INPUT, "it is not a file from `jackdaw train`");
    return g_ascii_strtoll(words[1], NULL, 10) == TRAINING_VERSION ||
           FAIL(error, ERROR_BAD_INPUT, "it has format version %s, and this Jackdaw reads %d",
                words[1], TRAINING_VERSION);
}

static bool parse_body(char *text, Training *training, GError **error) {
    int number = 2;
    for (const char *line; (line = text_next_line(&text)); number++) {
        g_auto(GStrv) words = text_split_words(line);
        if (!words[0] || words[0][0] == '#')
            continue;
        if (g_str_equal(words[0], "end"))
            return training->lexicon || FAIL(error, ERROR_BAD_INPUT, "it names no lexicon");
        if (!parse_line(words, training, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", number);
            return false;
        }
    }
    return FAIL(error, ERROR_BAD_INPUT, "it is cut short: the last line must be \"end\"");
}

// The last line may give the checksum of all before it. A file without one is taken as it is.
static bool is_unchanged(const char *text) {
    const char *last = strstr(text, "\nend");
    g_auto(GStrv) words = text_split_words(last ? last : "");
    if (!last || !words[1] || words[1][0] == '#')
        return true;
    g_autofree char *checksum = text_checksum(text, (size_t)(last - text));
    return g_str_equal(words[1], checksum);
}

Training *training_parse(char *text, const Alphabet *alphabet, GError **error) {
    if (!text_check_line_lengths(text, error))
        return NULL;
    bool is_intact = is_unchanged(text);
    if (!check_signature(text_next_line(&text), error) || !training_supports(alphabet, error))
        return NULL;
    g_autoptr(Training) training = g_new0(Training, 1);
    training->model = model_new(alphabet);
    bool is_read = parse_body(text, training, error) &&
                   (is_intact || FAIL(error, ERROR_BAD_INPUT,
                                      "it has changed since it was written; if that was meant, "
                                      "delete the checksum after \"end\""));
    return is_read ? g_steal_pointer(&training) : NULL;
}

static void write_numbers(GString *out, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(out, " %s", g_ascii_formatd(text, sizeof text, "%.5g", numbers[i]));
    }
    g_string_append_c(out, '\n');
}

typedef struct {
    GString *out;
    const Model *model;
} GroupWriter;

static void write_group(void *context, const Rack *group, double ways) {
    (void)ways;
    const GroupWriter *writer = context;
    const Model *model = writer->model;
    const double *weight = &model->weights[MODEL_TRAITS + multiset_number(&model->index, group)];
    if (*weight == 0)
        return;
    g_string_append(writer->out, "group ");
    rack_write(writer->out, model->alphabet, group);
    write_numbers(writer->out, weight, 1);
}

void training_write(GString *out, const Model *model, const char *lexicon, const char *remark) {
    gsize start = out->len;
    g_string_append_printf(out, SIGNATURE " %d\n# %s\nlexicon %s\n", TRAINING_VERSION, remark,
                           lexicon);
    g_string_append_printf(out, "tiles %s %016" G_GINT64_MODIFIER "x\n", model->alphabet->name,
                           alphabet_hash(model->alphabet));
    for (int unseen = 1; unseen < model->curve_count; unseen++) {
        const WinCurve *curve = &model->curves[unseen];
        g_string_append_printf(out, "win %d", unseen);
        write_numbers(out, (double[]){curve->tempo, curve->slope, curve->bend}, CURVE_TERMS);
    }
    for (int row = 0; row < COUNT_OF(trait_rows); row++) {
        for (int blanks = 0; blanks <= MODEL_BLANKS; blanks++) {
            g_string_append_printf(out, "%s %d", trait_rows[row].key, blanks);
            write_numbers(out,
                          &model->weights[blanks * TRAITS_PER_BLANK_COUNT + trait_rows[row].first],
                          trait_rows[row].count);
        }
    }
    TileCounts supply = counts_of_alphabet(model->alphabet);
    for (int size = 1; size <= MODEL_GROUP; size++)
        multiset_each(&supply, size, write_group, &(GroupWriter){out, model});
    g_autofree char *checksum = text_checksum(out->str + start, out->len - start);
    g_string_append_printf(out, "end %s\n", checksum);
}
