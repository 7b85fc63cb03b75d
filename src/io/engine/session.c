#include "engine/session.h"

#include "engine/replays.h"
#include "engine/settings.h"
#include "protocol/lexis.h"
#include "protocol/message.h"
#include "protocol/position.h"
#include "protocol/query.h"
#include "protocol/results.h"

enum { MAX_WAITING_OPTIONS = 100 };

struct Session {
    Output *output;
    GString *lines; // the answer to the command being run
    Options defaults;
    Settings settings;
    bool speaks_siu;

    GString *position;    // the line that set it; empty if there is none
    bool view_is_current; // false once an option may have changed what the position means
    View view;
    const Replay *game; // that the view is of
    Replays replays;
    Job job;
};

Session *session_new(const Options *options, Catalog *catalog, Output *output) {
    Session *session = g_new0(Session, 1);
    session->output = output;
    session->lines = g_string_new(NULL);
    session->position = g_string_new(NULL);
    replays_init(&session->replays);
    job_init(&session->job, output);
    options_init_copy(&session->defaults, options);
    settings_init(&session->settings, options, catalog);
    return session;
}

static void forget_position(Session *session) {
    g_string_truncate(session->position, 0);
    session->view_is_current = false;
}

void session_free(Session *session) {
    job_clear(&session->job);
    replays_clear(&session->replays);
    g_string_free(session->position, TRUE);
    settings_clear(&session->settings);
    options_clear(&session->defaults);
    g_string_free(session->lines, TRUE);
    g_free(session);
}

static bool replay_from_start(Session *session, const Command *command, const PositionText *text,
                              GError **error) {
    const Cgp *cgp = text->cgp;
    Choices opcodes = {0};
    if (cgp)
        opcodes = (Choices){.lexicon = cgp->lexicon, .tiles = cgp->tiles, .board = cgp->board};
    Setup setup;
    if (!settings_load(&session->settings, &opcodes, &setup, error)) {
        error_locate(error, ERROR_BAD_POSITION, "%s", "");
        return false;
    }
    Replay *game = replays_make_room(&session->replays, &setup.knowledge);
    if (!position_text_to_view(text, &setup.rules, &game->played, &session->view, error))
        return false;
    if (position_text_can_go_on(text, &game->played))
        replays_follow(&session->replays, game, command);
    session->game = game;
    return true;
}

// Brings `view` and `game` up to date. A position that cannot be read is dropped.
static bool need_view(Session *session, GError **error) {
    if (session->position->len == 0)
        return FAIL(error, ERROR_NO_POSITION, "no position is set");
    if (session->view_is_current)
        return true;
    g_autoptr(Command) command = command_parse(session->position->str, session->position->len);
    g_autoptr(PositionText) text = position_text_parse(command, error);
    session->view_is_current = text && replay_from_start(session, command, text, error);
    if (!session->view_is_current)
        forget_position(session);
    return session->view_is_current;
}

static void shake_hands(Session *session, bool siu) {
    session->speaks_siu = siu;
    g_string_append(session->lines,
                    "id name Jackdaw " JACKDAW_VERSION "\n"
                    "id author the Jackdaw authors\n"
                    "capability gen sim infer endgame peg auto stream stop lexis judge ping\n");
    options_declare(session->lines, &session->defaults);
    g_string_append(session->lines, siu ? "siuok\n" : "ucgiok\n");
}

static bool set_option(Session *session, const Command *command, GError **error) {
    g_autofree char *name = NULL;
    g_autofree char *value = NULL;
    session->view_is_current = false;
    replays_forget(&session->replays);
    if (!command_read_option(command, &name, &value, error))
        return false;
    for (char **word = command->arguments; !is_keyword(*word, "name"); word++)
        write_ignored(session->lines, *word);
    return is_keyword(name, "Variant") ? variant_check(value, error)
                                       : settings_set(&session->settings, name, value, error);
}

static bool read_new_position(Session *session, const Command *command, GError **error) {
    g_autoptr(PositionText) text = position_text_parse(command, error);
    if (!text || !replay_from_start(session, command, text, error))
        return false;
    for (guint i = 0; i < text->ignored->len; i++)
        write_ignored(session->lines, text->ignored->pdata[i]);
    for (guint i = 0; text->cgp && i < text->cgp->ignored->len; i++)
        write_ignored(session->lines, text->cgp->ignored->pdata[i]);
    return true;
}

static bool set_position(Session *session, const Command *command, GError **error) {
    session->game = replays_go_on(&session->replays, command, &session->view);
    if (!session->game && !read_new_position(session, command, error))
        return false;
    g_string_append_len(session->position, command->line, (gssize)command->size);
    session->view_is_current = true;
    return true;
}

static Job *accept_go(Session *session, const Command *command, GError **error) {
    if (!need_view(session, error))
        return NULL;
    Request defaults = options_request(&session->settings.options);
    defaults.game = (int)(session->game - session->replays.games);
    Job *job = &session->job;
    return job_begin(job, command, &defaults, &session->view, session->game, error) ? job : NULL;
}

static bool solve_lexis(Session *session, const Command *command, GError **error) {
    Setup setup;
    LexisQuery query;
    if (!catalog_load_words(session->settings.catalog, &session->settings.options.data, &setup,
                            error) ||
        !lexis_parse(setup.rules.alphabet, command->arguments, &query, error))
        return false;
    const Lexicon *lexicon = setup.knowledge.lexicon;
    int top = clamp_int(query.top, 1, lexicon->word_count);
    g_autofree LexisWord *words = g_new(LexisWord, top);
    int count = lexis_solve(lexicon, setup.rules.alphabet, &query.round, words, top);
    write_lexis_answer(session->lines, setup.rules.alphabet, &query, words, count);
    return true;
}

static bool judge(Session *session, const Command *command, GError **error) {
    Setup setup;
    if (!command->arguments[0])
        return FAIL(error, ERROR_BAD_INPUT, "judge needs at least one word");
    if (!catalog_load_words(session->settings.catalog, &session->settings.options.data, &setup,
                            error))
        return false;
    write_judgement(session->lines, setup.rules.alphabet, setup.knowledge.lexicon,
                    command->arguments);
    return true;
}

static bool validate(Session *session, const Command *command, GError **error) {
    if (g_strv_length(command->arguments) != 1)
        return FAIL(error, ERROR_BAD_INPUT, "validate takes one move, such as 8D.WORD");
    if (!need_view(session, error))
        return false;
    write_validity(session->lines, &session->view, session->game->knowledge.lexicon,
                   command->arguments[0]);
    return true;
}

static bool show(Session *session, GError **error) {
    if (!need_view(session, error))
        return false;
    write_diagram(session->lines, &session->view, session->game->knowledge.lexicon);
    return true;
}

static bool ping(Session *session, const Command *command, GError **error) {
    if (g_strv_length(command->arguments) != 1)
        return FAIL(error, ERROR_BAD_INPUT, "ping takes one word, which pong repeats");
    g_string_append(session->lines, "pong ");
    write_safely(session->lines, command->arguments[0]);
    g_string_append_c(session->lines, '\n');
    return true;
}

static bool dispatch(Session *session, const Command *command, Job **job, GError **error) {
    if (command->defect)
        return FAIL(error, ERROR_BAD_INPUT, "%s", command->defect);
    switch (command->kind) {
    case COMMAND_SIU:
    case COMMAND_UCGI:
        shake_hands(session, command->kind == COMMAND_SIU);
        return true;
    case COMMAND_IS_READY:
        g_string_append(session->lines, "readyok\n");
        return true;
    case COMMAND_SET_OPTION:
        return set_option(session, command, error);
    case COMMAND_POSITION:
        return set_position(session, command, error);
    case COMMAND_GO:
        *job = accept_go(session, command, error);
        return *job != NULL;
    case COMMAND_LEXIS:
        return solve_lexis(session, command, error);
    case COMMAND_JUDGE:
        return judge(session, command, error);
    case COMMAND_VALIDATE:
        return validate(session, command, error);
    case COMMAND_SHOW:
        return show(session, error);
    case COMMAND_PING:
        return ping(session, command, error);
    default:
        return true;
    }
}

static void report_unknown_word(Session *session, const char *word) {
    g_autoptr(GError) error =
        g_error_new(JACKDAW_ERROR, ERROR_UNKNOWN_COMMAND, "\"%s\" is not a command", word);
    write_error(session->lines, error);
}

// A front end that waits for a `bestmove` gets one, except where SIU forbids it.
static void refuse(Session *session, const Command *command, const GError *error) {
    write_error(session->lines, error);
    if (command->kind == COMMAND_GO && !(session->speaks_siu && error->code == ERROR_NO_POSITION))
        write_no_best_move(session->lines);
}

void session_settle(Session *session) {
    settings_settle(&session->settings, session->lines);
    output_send(session->output, session->lines);
}

void session_refuse_dropped(Session *session, int64_t lines, int64_t searches) {
    forget_position(session);
    g_autoptr(GError) error =
        g_error_new(JACKDAW_ERROR, ERROR_BAD_INPUT,
                    "%" G_GINT64_FORMAT " lines were dropped here, and no position is set", lines);
    write_error(session->lines, error);
    output_send(session->output, session->lines);
    for (; searches > 0; searches--) {
        write_no_best_move(session->lines);
        output_send(session->output, session->lines);
    }
}

Job *session_run(Session *session, const Command *command) {
    if (command->kind != COMMAND_SET_OPTION ||
        session->settings.waiting->len == MAX_WAITING_OPTIONS)
        settings_settle(&session->settings, session->lines);
    if (command->kind == COMMAND_POSITION || command->kind == COMMAND_NEW_GAME)
        forget_position(session);
    if (command->kind == COMMAND_NEW_GAME)
        replays_forget(&session->replays);
    if (command->unknown && !command->defect)
        report_unknown_word(session, command->unknown);

    g_autoptr(GError) error = NULL;
    Job *job = NULL;
    if (!dispatch(session, command, &job, &error))
        refuse(session, command, error);
    return job;
}

void session_answer(Session *session) {
    output_send(session->output, session->lines);
}
