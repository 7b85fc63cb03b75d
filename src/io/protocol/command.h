// A line sent to an engine: checked, cut into words, and known by its first.
#pragma once

#include "util/error.h"
#include "util/text.h"

enum { MAX_LINE_BYTES = 64 * 1024 }; // without the line's end

typedef enum {
    COMMAND_UNKNOWN,
    COMMAND_SIU,
    COMMAND_UCGI,
    COMMAND_DEBUG,
    COMMAND_SET_OPTION,
    COMMAND_IS_READY,
    COMMAND_NEW_GAME,
    COMMAND_POSITION,
    COMMAND_GO,
    COMMAND_STOP,
    COMMAND_QUIT,
    COMMAND_LEXIS,
    COMMAND_JUDGE,
    COMMAND_VALIDATE,
    COMMAND_SHOW,
    COMMAND_PING,
} CommandKind;

// A line that cannot be read still has a kind, because refusing a `position` or a `go` takes more
// than an error.
typedef struct {
    CommandKind kind;
    const char *defect;  // why the line cannot be read, or NULL
    const char *unknown; // the first word, if it is no command; words up to one that is are skipped
    char **arguments;    // the words after the command's own; ends with NULL
    char *line;          // as sent
    size_t size;         // of that
    char *cut_line;      // a copy with a NUL after each word
    char **words;
    size_t bytes; // of memory
} Command;

// The line may end with LF or CRLF, and may hold any bytes. NULL if it holds only white space.
Command *command_parse(const char *line, size_t size);
void command_free(Command *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Command, command_free)

// The text from one of the arguments up to another, or to the final NULL, as it was spaced.
char *command_text(const Command *command, char *const *first, char *const *end);

// setoption name <name> [value <value>]. A missing value is an empty one, and words before `name`
// are passed over.
bool command_read_option(const Command *command, char **name, char **value, GError **error);

// Keywords are read in any case.
static inline bool is_keyword(const char *word, const char *keyword) {
    const char *rest = word ? text_after_prefix(word, keyword) : NULL;
    return rest && !*rest;
}
