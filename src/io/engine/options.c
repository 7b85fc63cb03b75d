#include "engine/options.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/pool.h"
#include "notation/moves.h"
#include "util/text.h"

enum { MAX_ENDGAME_HASH_MB = 65536 };

// How the protocol writes a string with nothing in it.
#define EMPTY_STRING "<empty>"

typedef enum {
    TYPE_CHECK,  // a bool
    TYPE_SPIN,   // an int
    TYPE_SEED,   // a uint64_t, declared as a spin
    TYPE_COMBO,  // an int or an enum
    TYPE_STRING, // a char *
} OptionType;

typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    int64_t most;                      // of a spin
    int64_t least;                     // likewise
    const char *(*keyword)(int index); // of a combo; NULL past the last
    const char *initial;               // of a string
} Option;

G_STATIC_ASSERT(sizeof(Midgame) == sizeof(int) && sizeof(Endgame) == sizeof(int) &&
                sizeof(ChallengeRule) == sizeof(int));

static const char *player_keyword(int index) {
    return named_players[index].name;
}

static const char *midgame_keyword(int index) {
    return index < MIDGAME_POLICIES ? midgame_name((Midgame)index) : NULL;
}

static const char *endgame_keyword(int index) {
    return index < ENDGAME_POLICIES ? endgame_name((Endgame)index) : NULL;
}

static const char *challenge_keyword(int index) {
    return index < CHALLENGE_RULES ? challenge_rule_name((ChallengeRule)index) : NULL;
}

#define AT(field) offsetof(Options, field)

static const Option table[] = {
    {"Player", TYPE_COMBO, AT(player), .keyword = player_keyword},
    {"Midgame", TYPE_COMBO, AT(strategy.midgame), .keyword = midgame_keyword},
    {"Endgame", TYPE_COMBO, AT(strategy.endgame), .keyword = endgame_keyword},
    {"Preendgame", TYPE_CHECK, .offset = AT(strategy.preendgame)},
    {"Plies", TYPE_SPIN, AT(strategy.plies), .least = 1, .most = MAX_PLIES},
    {"Candidates", TYPE_SPIN, AT(strategy.candidates), .least = 1, .most = MAX_CANDIDATES},
    {"Iterations", TYPE_SPIN, AT(strategy.iterations), .least = 1, .most = MAX_ITERATIONS},
    {"Inference", TYPE_CHECK, .offset = AT(strategy.inference)},
    {"Shed", TYPE_CHECK, .offset = AT(strategy.shed)},
    {"Seed", TYPE_SEED, AT(seed), .least = 0, .most = INT64_MAX},
    {"Threads", TYPE_SPIN, AT(threads), .least = 1, .most = MAX_THREADS},
    {"EndgameHash", TYPE_SPIN, AT(endgame_hash_mb), .least = 1, .most = MAX_ENDGAME_HASH_MB},
    {"ChallengeRule", TYPE_COMBO, AT(challenge), .keyword = challenge_keyword},
    {"DataPath", TYPE_STRING, AT(data_path), .initial = ""},
    {"Lexicon", TYPE_STRING, AT(lexicon), .initial = DEFAULT_LEXICON},
    {"LetterDistribution", TYPE_STRING, AT(tiles), .initial = ""},
    {"Board", TYPE_STRING, AT(board), .initial = DEFAULT_BOARD},
    {"Leaves", TYPE_STRING, AT(leaves), .initial = ""},
    {"WinPctTable", TYPE_STRING, AT(wins), .initial = ""},
};

#define FIELD(type, options, option) G_STRUCT_MEMBER(type, options, (option)->offset)

static const Option *find_option(const char *name) {
    for (int i = 0; i < COUNT_OF(table); i++)
        if (g_ascii_strcasecmp(name, table[i].name) == 0)
            return &table[i];
    return NULL;
}

void options_init(Options *options) {
    *options = (Options){
        .strategy = named_players[0].strategy,
        .threads = 1,
        .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB,
        .challenge = CHALLENGE_VOID,
    };
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].type == TYPE_STRING)
            FIELD(char *, options, &table[i]) = g_strdup(table[i].initial);
}

void options_init_copy(Options *copy, const Options *options) {
    *copy = *options;
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].type == TYPE_STRING)
            FIELD(char *, copy, &table[i]) = g_strdup(FIELD(char *, options, &table[i]));
}

void options_clear(Options *options) {
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].type == TYPE_STRING)
            g_clear_pointer(&FIELD(char *, options, &table[i]), g_free);
}

static bool set_check(Options *options, const Option *option, const char *value, GError **error) {
    bool on = g_ascii_strcasecmp(value, "true") == 0;
    if (!on && g_ascii_strcasecmp(value, "false") != 0)
        return FAIL(error, ERROR_BAD_OPTION, "%s must be true or false, not \"%s\"", option->name,
                    value);
    FIELD(bool, options, option) = on;
    return true;
}

static bool set_spin(Options *options, const Option *option, const char *value, GError **error) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(value, 10, option->least, option->most, &number, NULL))
        return FAIL(error, ERROR_BAD_OPTION,
                    "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    option->name, option->least, option->most, value);
    if (option->type == TYPE_SEED)
        FIELD(uint64_t, options, option) = (uint64_t)number;
    else
        FIELD(int, options, option) = (int)number;
    return true;
}

static bool set_combo(Options *options, const Option *option, const char *value, GError **error) {
    g_autoptr(GString) keywords = g_string_new(NULL);
    for (int i = 0; option->keyword(i); i++) {
        if (g_ascii_strcasecmp(value, option->keyword(i)) == 0) {
            FIELD(int, options, option) = i;
            if (option->offset == AT(player))
                options->strategy = named_players[i].strategy;
            return true;
        }
        g_string_append_printf(keywords, "%s%s", i ? ", " : "", option->keyword(i));
    }
    return FAIL(error, ERROR_BAD_OPTION, "%s must be one of %s, not \"%s\"", option->name,
                keywords->str, value);
}

static bool set_string(Options *options, const Option *option, const char *value, GError **error) {
    if (text_has_ascii_control(value))
        return FAIL(error, ERROR_BAD_OPTION, "%s cannot hold a control character", option->name);
    char *copy = g_strdup(!*value || g_str_equal(value, EMPTY_STRING) ? option->initial : value);
    g_free(FIELD(char *, options, option));
    FIELD(char *, options, option) = copy;
    return true;
}

bool options_set(Options *options, const char *name, const char *value, GError **error) {
    const Option *option = find_option(name);
    if (!option)
        return FAIL(error, ERROR_BAD_OPTION, "no option is named \"%s\"", name);
    switch (option->type) {
    case TYPE_CHECK:
        return set_check(options, option, value, error);
    case TYPE_SPIN:
    case TYPE_SEED:
        return set_spin(options, option, value, error);
    case TYPE_COMBO:
        return set_combo(options, option, value, error);
    default:
        return set_string(options, option, value, error);
    }
}

static bool set_if_given(Options *options, const char *name, const char *value, GError **error) {
    return !value || options_set(options, name, value, error);
}

bool options_choose(Options *options, const Choices *choices, GError **error) {
    return set_if_given(options, "Lexicon", choices->lexicon, error) &&
           set_if_given(options, "LetterDistribution", choices->tiles, error) &&
           set_if_given(options, "Board", choices->board, error) &&
           set_if_given(options, "Leaves", choices->leaves, error) &&
           set_if_given(options, "WinPctTable", choices->wins, error);
}

bool option_chooses_data(const char *name) {
    const Option *option = find_option(name);
    return option && option->type == TYPE_STRING;
}

Request options_request(const Options *options) {
    return (Request){
        .mode = MODE_AUTO,
        .strategy = options->strategy,
        .seed = options->seed,
        .threads = options->threads,
        .endgame_hash_mb = options->endgame_hash_mb,
    };
}

Choices options_choices(const Options *options) {
    return (Choices){
        .lexicon = options->lexicon,
        .tiles = options->tiles,
        .board = options->board,
        .leaves = options->leaves,
        .wins = options->wins,
    };
}

static void declare_spin(GString *out, const Option *option, int64_t value) {
    g_string_append_printf(out, "spin default %" PRId64 " min %" PRId64 " max %" PRId64, value,
                           option->least, option->most);
}

static void declare_combo(GString *out, const Option *option, int value) {
    g_string_append_printf(out, "combo default %s", option->keyword(value));
    for (int i = 0; option->keyword(i); i++)
        g_string_append_printf(out, " var %s", option->keyword(i));
}

static void declare_string(GString *out, const Options *options, const Option *option) {
    const char *value = FIELD(char *, options, option);
    g_string_append_printf(out, "string default %s", *value ? value : EMPTY_STRING);
}

static void declare_type(GString *out, const Options *options, const Option *option) {
    switch (option->type) {
    case TYPE_CHECK:
        g_string_append_printf(out, "check default %s",
                               FIELD(bool, options, option) ? "true" : "false");
        break;
    case TYPE_SPIN:
        declare_spin(out, option, FIELD(int, options, option));
        break;
    case TYPE_SEED:
        declare_spin(out, option, (int64_t)FIELD(uint64_t, options, option));
        break;
    case TYPE_COMBO:
        declare_combo(out, option, FIELD(int, options, option));
        break;
    case TYPE_STRING:
        declare_string(out, options, option);
        break;
    }
}

void options_declare(GString *out, const Options *options) {
    for (int i = 0; i < COUNT_OF(table); i++) {
        g_string_append_printf(out, "option name %s type ", table[i].name);
        declare_type(out, options, &table[i]);
        g_string_append_c(out, '\n');
    }
}
