#include "protocol/reply.h"

#include <stdint.h>
#include <string.h>

#include "util/text.h"

// As nearly every line is. The loop has no branch, so that it takes many bytes at a step.
static bool is_tidy(const char *line) {
    size_t length = strlen(line);
    uint8_t untidy = *line == ' ';
    for (size_t i = 0; i < length; i++)
        untidy |= ((uint8_t)(line[i] - ' ') > '~' - ' ') |
                  ((line[i] == ' ') & ((uint8_t)line[i + 1] <= ' '));
    return !untidy;
}

// Leaves one space between words. What an engine writes ends up on terminals and in records, so
// control characters and broken UTF-8 go too.
static void tidy(char *line) {
    for (const char *bad = line; !g_utf8_validate(bad, -1, &bad);)
        line[bad - line] = '?';
    char *out = line;
    for (const char *in = text_clean(line, is_ascii_control, ' '); *in; in++)
        if (*in != ' ' || (out > line && out[-1] != ' '))
            *out++ = *in;
    out[out > line && out[-1] == ' ' ? -1 : 0] = '\0';
}

// Moves past whole words, in any case, if the text starts with them.
static inline bool skip_words(char **text, const char *words) {
    size_t length = strlen(words);
    if (!text_has_prefix(*text, words))
        return false;
    char after = (*text)[length];
    if (after && after != ' ' && after != ':')
        return false;
    for (*text += length; **text == ' ' || **text == ':';)
        ++*text;
    return true;
}

static const char *cut_at(char *text, const char *end) {
    char *found = strstr(text, end);
    if (found)
        *found = '\0';
    return text;
}

// Takes `8D WORD` for `8D.WORD`, and drops whatever follows the move.
static const char *read_move(char *text) {
    size_t length = strcspn(text, " .");
    bool is_square = strcspn(text, "0123456789") < length;
    if (is_square && text[length] == ' ')
        text[length] = '.';
    return cut_at(text, " ");
}

static Reply read_info(char *text) {
    bool is_error = skip_words(&text, "string") && skip_words(&text, "error");
    return is_error ? (Reply){REPLY_ERROR, text} : (Reply){REPLY_OTHER, ""};
}

Reply reply_parse(char *line) {
    if (!is_tidy(line))
        tidy(line);
    char *rest = line;
    if (skip_words(&rest, "bestmove"))
        return (Reply){REPLY_BEST_MOVE, read_move(rest)};
    if (skip_words(&rest, "info"))
        return read_info(rest);
    if (skip_words(&rest, "option name"))
        return (Reply){REPLY_OPTION, cut_at(rest, " type ")};
    if (skip_words(&rest, "ucgiok"))
        return (Reply){REPLY_UCGI_OK, ""};
    if (skip_words(&rest, "siuok"))
        return (Reply){REPLY_SIU_OK, ""};
    if (skip_words(&rest, "readyok"))
        return (Reply){REPLY_READY, ""};
    if (skip_words(&rest, "error"))
        return (Reply){REPLY_ERROR, rest};
    return (Reply){REPLY_OTHER, ""};
}
