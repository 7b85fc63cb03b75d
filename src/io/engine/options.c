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
    TYPE_STRING, // a const char *, which the options own
} OptionType;

// The options that choose data, in the order in which each needs those before it.
typedef enum {
    NO_DATA,
    DATA_FOLDERS,
    DATA_TILES,
    DATA_BOARD,
    DATA_LEXICON,
    DATA_LEAVES,
    DATA_WINS,
    DATA_NETWORK,
} LoadOrder;

typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    int64_t least, most;               // of a spin
    const char *(*keyword)(int index); // of a combo; NULL past the last
    const char *initial;               // of a string
    LoadOrder load_order;
    bool browser; // a page may set it: it names no file, and sizes no table or pool of threads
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

#define CHECK(field) .type = TYPE_CHECK, .offset = offsetof(Options, field)
#define SPIN(field, from, to) \
    .type = TYPE_SPIN, .offset = offsetof(Options, field), .least = (from), .most = (to)
#define COMBO(field, keywords) \
    .type = TYPE_COMBO, .offset = offsetof(Options, field), .keyword = (keywords)
#define DATA(field, order, usual)                                                   \
    .type = TYPE_STRING, .offset = offsetof(Options, field), .load_order = (order), \
    .initial = (usual)

// In the order declared.
static const Option table[] = {
    {"Player", COMBO(player, player_keyword), .browser = true},
    {"Midgame", COMBO(strategy.midgame, midgame_keyword), .browser = true},
    {"Endgame", COMBO(strategy.endgame, endgame_keyword), .browser = true},
    {"Preendgame", CHECK(strategy.preendgame), .browser = true},
    {"Plies", SPIN(strategy.plies, 1, MAX_PLIES), .browser = true},
    {"Candidates", SPIN(strategy.candidates, 1, MAX_CANDIDATES), .browser = true},
    {"Iterations", SPIN(strategy.iterations, 1, MAX_ITERATIONS), .browser = true},
    {"Inference", CHECK(strategy.inference), .browser = true},
    {"Shed", CHECK(strategy.shed), .browser = true},
    {"Skill", SPIN(strategy.skill, 1, FULL_SKILL), .browser = true},
    {"Seed", TYPE_SEED, offsetof(Options, seed), .most = INT64_MAX},
    {"Threads", SPIN(threads, 1, MAX_THREADS)},
    {"EndgameHash", SPIN(endgame_hash_mb, 1, MAX_ENDGAME_HASH_MB)},
    {"ChallengeRule", COMBO(challenge, challenge_keyword)},
    {"DataPath", DATA(data_path, DATA_FOLDERS, "")},
    {"Lexicon", DATA(data.lexicon, DATA_LEXICON, DEFAULT_LEXICON)},
    {"LetterDistribution", DATA(data.tiles, DATA_TILES, "")},
    {"Board", DATA(data.board, DATA_BOARD, DEFAULT_BOARD)},
    {"Leaves", DATA(data.leaves, DATA_LEAVES, "")},
    {"WinPctTable", DATA(data.wins, DATA_WINS, "")},
    {"Network", DATA(data.network, DATA_NETWORK, NO_NETWORK)},
};

#define FIELD(type, options, option) G_STRUCT_MEMBER(type, options, (option)->offset)

static const Option *find_option(const char *name) {
    for (int i = 0; i < COUNT_OF(table); i++)
        if (g_ascii_strcasecmp(name, table[i].name) == 0)
            return &table[i];
    return NULL;
}

static void replace_string(Options *options, const Option *option, char *value) {
    g_free((char *)FIELD(const char *, options, option));
    FIELD(const char *, options, option) = value;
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
            FIELD(const char *, options, &table[i]) = g_strdup(table[i].initial);
}

void options_init_copy(Options *copy, const Options *options) {
    *copy = *options;
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].type == TYPE_STRING)
            FIELD(const char *, copy, &table[i]) =
                g_strdup(FIELD(const char *, options, &table[i]));
}

void options_clear(Options *options) {
    for (int i = 0; i < COUNT_OF(table); i++)
        if (table[i].type == TYPE_STRING)
            replace_string(options, &table[i], NULL);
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

static void reset_to_player(Options *options, const NamedPlayer *player) {
    options->strategy = player->strategy;
    replace_string(options, find_option("Network"),
                   g_strdup(player->has_network ? ANY_NETWORK : NO_NETWORK));
}

static bool set_combo(Options *options, const Option *option, const char *value, GError **error) {
    g_autoptr(GString) keywords = g_string_new(NULL);
    for (int i = 0; option->keyword(i); i++) {
        if (g_ascii_strcasecmp(value, option->keyword(i)) == 0) {
            FIELD(int, options, option) = i;
            if (option->offset == offsetof(Options, player))
                reset_to_player(options, &named_players[i]);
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
    bool is_empty = !*value || g_str_equal(value, EMPTY_STRING);
    replace_string(options, option, g_strdup(is_empty ? option->initial : value));
    return true;
}

static bool set_search_param(Options *options, const SearchParam *param, const char *value,
                             GError **error) {
    char *end = NULL;
    double number = g_ascii_strtod(value, &end);
    if (end == value || *end || !(number >= param->least && number <= param->most) ||
        (param->is_whole && number != (int)number))
        return FAIL(error, ERROR_BAD_OPTION,
                    "%s must be a %snumber from %.10g to %.10g, not \"%s\"", param->name,
                    param->is_whole ? "whole " : "", param->least, param->most, value);
    search_param_set(&options->strategy.params, param, number);
    return true;
}

bool options_set(Options *options, const char *name, const char *value, GError **error) {
    const SearchParam *param = search_param_find(name);
    if (param)
        return set_search_param(options, param, value, error);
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

bool options_choose(Options *options, const Choices *choices, GError **error) {
    const Options chosen = {.data = *choices};
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        const char *name =
            option->type == TYPE_STRING ? FIELD(const char *, &chosen, option) : NULL;
        if (name && !set_string(options, option, name, error))
            return false;
    }
    return true;
}

int option_load_order(const char *name) {
    const Option *option = find_option(name);
    return option ? (int)option->load_order : NO_DATA;
}

bool option_is_for_browser(const char *name) {
    const Option *option = find_option(name);
    return option && option->browser;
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
    const char *value = FIELD(const char *, options, option);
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
