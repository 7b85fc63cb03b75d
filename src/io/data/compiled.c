#include "data/compiled.h"

#include "base/random.h"
#include "data/cache.h"
#include "data/data_path.h"
#include "eval/rough.h"
#include "formats/dawg.h"
#include "formats/kwg.h"
#include "formats/leave_table.h"
#include "formats/stored_words.h"
#include "formats/training.h"
#include "formats/word_line.h"
#include "util/text.h"

// Raise one whenever the same source would compile to other bytes.
enum {
    LEXICON_CACHE_VERSION = 6,
    TRAINING_CACHE_VERSION = 1,
    LEAVES_CACHE_VERSION = 2,
    ROUGH_CACHE_VERSION = 1,
};

bool words_parse_file(const SourceFile *file, GBytes *bytes, const Alphabet *alphabet, int longest,
                      WordList *words, SkippedLines *skipped, GError **error) {
    if (data_has_extension(file->path, ".kwg"))
        return kwg_parse(bytes, alphabet, longest, words, skipped, error);
    if (data_has_extension(file->path, ".dawg"))
        return dawg_parse(bytes, alphabet, longest, words, skipped, error);
    bool is_stored = is_stored_words(bytes);
    g_autofree char *text = text_decode(bytes, is_stored ? (TextReading){0} : file->reading, error);
    return text && (is_stored ? stored_words_parse : word_list_parse)(text, alphabet, longest,
                                                                      words, skipped, error);
}

bool is_leave_table_file(const char *name) {
    return data_has_extension(name, ".klv2") || data_has_extension(name, ".csv") ||
           data_has_extension(name, ".tsv");
}

GBytes *leaves_parse_file(const SourceFile *file, GBytes *bytes, const Alphabet *alphabet,
                          GError **error) {
    if (data_has_extension(file->path, ".klv2"))
        return klv_parse(bytes, alphabet, error);
    g_autofree char *text = text_decode(bytes, file->reading, error);
    return text ? leave_csv_parse(text, alphabet, file->reading.warnings, error) : NULL;
}

typedef struct {
    const SourceFile *file;
    const Rules *rules;
} FileInputs;

static uint64_t key_of(const FileInputs *inputs, uint64_t version) {
    const char *encoding = given_or(inputs->file->reading.encoding, "");
    return hash_bytes(hash_combine(alphabet_spelling_hash(inputs->rules->alphabet), version),
                      encoding, strlen(encoding));
}

static GBytes *compile_word_list(void *context, GBytes *source, GError **error) {
    const FileInputs *inputs = context;
    g_auto(WordList) words = {0};
    SkippedLines skipped = {0};
    if (!words_parse_file(inputs->file, source, inputs->rules->alphabet,
                          inputs->rules->layout->size, &words, &skipped, error))
        return NULL;
    if (skipped.count) {
        g_autoptr(GString) message = g_string_new(NULL);
        skipped_lines_write(message, &skipped);
        warning_add(inputs->file->reading.warnings, "%s", message->str);
    }
    size_t size = 0;
    void *block = lexicon_compile(&words, &size);
    return g_bytes_new_with_free_func(block, size, free, block);
}

static GBytes *refuse_cache(GBytes *block, const char *path, GError **error) {
    g_bytes_unref(block);
    (void)FAIL(error, ERROR_BAD_INPUT, "the cache of %s is not in this version's format", path);
    return NULL;
}

static CacheRequest request_lexicon(FileInputs *inputs) {
    const Rules *rules = inputs->rules;
    uint64_t key =
        hash_combine(key_of(inputs, LEXICON_CACHE_VERSION), (uint64_t)rules->layout->size);
    return (CacheRequest){
        .source_path = inputs->file->path,
        .key = hash_combine(key, tiles_drop_accents(rules->alphabet)),
        .compile = compile_word_list,
        .context = inputs,
    };
}

GBytes *compiled_lexicon(const SourceFile *file, const Rules *rules, bool rebuild, Lexicon *lexicon,
                         GError **error) {
    FileInputs inputs = {file, rules};
    CacheRequest request = request_lexicon(&inputs);
    request.rebuild_beside_source = rebuild;
    GBytes *block = cache_load(&request, error);
    if (block && !lexicon_attach(lexicon, g_bytes_get_data(block, NULL), g_bytes_get_size(block)))
        return refuse_cache(block, file->path, error);
    return block;
}

bool compile_lexicon_ahead(const char *path, GBytes *source, const Rules *rules, GError **error) {
    FileInputs inputs = {&(SourceFile){.path = path}, rules};
    CacheRequest request = request_lexicon(&inputs);
    return cache_prepare(&request, source, error);
}

static GBytes *compile_leaves(void *context, GBytes *source, GError **error) {
    const FileInputs *inputs = context;
    return leaves_parse_file(inputs->file, source, inputs->rules->alphabet, error);
}

static GBytes *load_leaves(const CacheRequest *request, const Alphabet *alphabet, Leaves *leaves,
                           GError **error) {
    GBytes *block = cache_load(request, error);
    if (!block)
        return NULL;
    multiset_index_init(&leaves->index, alphabet->kinds);
    if (g_bytes_get_size(block) != leaves_table_length(&leaves->index) * sizeof *leaves->values)
        return refuse_cache(block, request->source_path, error);
    leaves->values = g_bytes_get_data(block, NULL);
    return block;
}

GBytes *compiled_leaves(const SourceFile *file, const Rules *rules, Leaves *leaves,
                        GError **error) {
    FileInputs inputs = {file, rules};
    CacheRequest request = {
        .source_path = file->path,
        .key = key_of(&inputs, LEAVES_CACHE_VERSION),
        .compile = compile_leaves,
        .context = &inputs,
    };
    return load_leaves(&request, rules->alphabet, leaves, error);
}

typedef struct {
    const Alphabet *alphabet;
    const Lexicon *lexicon;
} RoughInputs;

static GBytes *compile_rough_leaves(void *context, GBytes *source, GError **error) {
    (void)source;
    const RoughInputs *inputs = context;
    LeaveTable table;
    if (!leave_table_init(&table, inputs->alphabet, error))
        return NULL;
    rough_leaves(inputs->alphabet, inputs->lexicon, &table.index, table.values);
    return leave_table_finish(&table);
}

GBytes *compiled_rough_leaves(const char *path, const Alphabet *alphabet, const Lexicon *lexicon,
                              Leaves *leaves, GError **error) {
    uint64_t tiles = hash_combine(alphabet_hash(alphabet), alphabet->vowels);
    CacheRequest request = {
        .source_path = path,
        .key = hash_combine(hash_combine(tiles, lexicon->words_hash), ROUGH_CACHE_VERSION),
        .compile = compile_rough_leaves,
        .context = &(RoughInputs){alphabet, lexicon},
    };
    return load_leaves(&request, alphabet, leaves, error);
}

// Trained data compiles to the table of win chances, and then the leaves.
static size_t win_table_bytes(const Alphabet *alphabet) {
    return (size_t)win_table_rows(alphabet) * WIN_TABLE_WIDTH * sizeof(uint16_t);
}

static size_t trained_bytes(const Alphabet *alphabet, const MultisetIndex *index) {
    return win_table_bytes(alphabet) + leaves_table_length(index) * sizeof(int16_t);
}

typedef struct {
    const Rules *rules;
    LexiconFinder *find;
    void *context;
} TrainingInputs;

static GBytes *compile_training(void *context, GBytes *source, GError **error) {
    const TrainingInputs *inputs = context;
    const Alphabet *alphabet = inputs->rules->alphabet;
    g_autofree char *text = text_decode(source, (TextReading){0}, error);
    g_autoptr(Training) training = text ? training_parse(text, alphabet, error) : NULL;
    const Lexicon *lexicon =
        training ? inputs->find(inputs->context, training->lexicon, inputs->rules, error) : NULL;
    if (!lexicon)
        return NULL;
    const Model *model = training->model;
    size_t size = trained_bytes(alphabet, &model->index);
    uint16_t *block = g_malloc(size);
    model_expand_wins(model, block);
    BingoTraits *traits = model_bingo_traits(model, lexicon);
    model_expand_leaves(model, traits,
                        (int16_t *)block + win_table_bytes(alphabet) / sizeof *block);
    free(traits);
    return g_bytes_new_take(block, size);
}

static void attach_wins(Trained *trained, const Alphabet *alphabet, const uint16_t *chances) {
    multiset_index_init(&trained->leaves.index, alphabet->kinds);
    trained->wins.chances = chances;
    trained->wins.rows = win_table_rows(alphabet);
}

GBytes *compiled_training(const char *path, const Rules *rules, bool rebuild, LexiconFinder *find,
                          void *context, Trained *trained, GError **error) {
    const Alphabet *alphabet = rules->alphabet;
    CacheRequest request = {
        .source_path = path,
        .key = hash_combine(alphabet_hash(alphabet), TRAINING_CACHE_VERSION),
        .compile = compile_training,
        .context = &(TrainingInputs){rules, find, context},
        .rebuild_beside_source = rebuild,
    };
    GBytes *block = cache_load(&request, error);
    if (!block)
        return NULL;
    const uint16_t *data = g_bytes_get_data(block, NULL);
    attach_wins(trained, alphabet, data);
    if (g_bytes_get_size(block) != trained_bytes(alphabet, &trained->leaves.index))
        return refuse_cache(block, path, error);
    trained->leaves.values = (const int16_t *)data + win_table_bytes(alphabet) / sizeof *data;
    return block;
}

GBytes *compiled_untrained(const Alphabet *alphabet, Trained *trained) {
    uint16_t *chances = g_malloc(win_table_bytes(alphabet));
    attach_wins(trained, alphabet, chances);
    for (int unseen = 0; unseen < trained->wins.rows; unseen++) {
        WinCurve curve = win_curve_untrained(unseen);
        win_table_fill_row(chances + (size_t)unseen * WIN_TABLE_WIDTH, &curve);
    }
    return g_bytes_new_take(chances, win_table_bytes(alphabet));
}
