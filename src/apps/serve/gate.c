#include "serve/gate.h"

#include <string.h>

#include "engine/options.h"
#include "protocol/position.h"

static bool check_option(const Command *command, GError **error) {
    g_autofree char *name = NULL;
    g_autofree char *value = NULL;
    if (!command_read_option(command, &name, &value, error))
        return false;
    return option_is_for_browser(name) ||
           FAIL(error, ERROR_BAD_OPTION, "a page may not set %s", name);
}

static bool check_position(const Command *command, GError **error) {
    g_autoptr(PositionText) text = position_text_parse(command, error);
    if (!text)
        return false;
    const Cgp *cgp = text->cgp;
    return !cgp || !(cgp->lexicon || cgp->tiles || cgp->board || cgp->ignored->len) ||
           FAIL(error, ERROR_BAD_POSITION,
                "a page may give only the opcodes bb, cr, etl, lm, mcnz and oru");
}

// Other words are the marks with which the server brackets its own questions.
static bool check_ping(const Command *command, GError **error) {
    const char *word = command->arguments[0];
    return (word && !word[strspn(word, "0123456789")]) ||
           FAIL(error, ERROR_BAD_INPUT, "a page may ping only with a number");
}

static bool check_command(const Command *command, GError **error) {
    if (command->defect)
        return FAIL(error, ERROR_BAD_INPUT, "%s", command->defect);
    switch (command->unknown ? COMMAND_UNKNOWN : command->kind) {
    case COMMAND_SET_OPTION:
        return check_option(command, error);
    case COMMAND_POSITION:
        return check_position(command, error);
    case COMMAND_PING:
        return check_ping(command, error);
    case COMMAND_NEW_GAME:
    case COMMAND_GO:
    case COMMAND_STOP:
    case COMMAND_LEXIS:
    case COMMAND_JUDGE:
    case COMMAND_VALIDATE:
    case COMMAND_SHOW:
        return true;
    default:
        return FAIL(error, ERROR_UNKNOWN_COMMAND, "\"%s\" is not a command for a page",
                    command->words[0]);
    }
}

bool gate_pass(GString *out, const char *line, size_t size, GError **error) {
    g_autoptr(Command) command = command_parse(line, size);
    if (!command)
        return true;
    if (check_command(command, error)) {
        g_autofree char *words = g_strjoinv(" ", command->words);
        g_string_append_printf(out, "%s\n", words);
        return true;
    }
    // As in the engine, a refused position leaves none.
    if (command->kind == COMMAND_POSITION)
        g_string_append(out, "siunewgame\n");
    return false;
}
