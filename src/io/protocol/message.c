#include "protocol/message.h"

#include "util/text.h"

enum { LONGEST_MESSAGE = 2000 }; // characters

void write_safely(GString *out, const char *text) {
    g_autofree char *safe = text_printable(text);
    g_string_append(out, safe);
}

// A message quotes its input in the middle, and has the place and the cause at its ends.
void write_message(GString *out, const char *text) {
    gsize start = out->len;
    write_safely(out, text);
    const char *message = out->str + start;
    glong length = g_utf8_strlen(message, -1);
    if (length <= LONGEST_MESSAGE)
        return;
    gssize cut = g_utf8_offset_to_pointer(message, LONGEST_MESSAGE / 2) - out->str;
    gssize resume = g_utf8_offset_to_pointer(message, length - LONGEST_MESSAGE / 2) - out->str;
    g_string_erase(out, cut, resume - cut);
    g_string_insert(out, cut, "...");
}

static void write_info_string(GString *out, const char *heading, const char *text) {
    g_string_append(out, "info string ");
    g_string_append(out, heading);
    write_message(out, text);
    g_string_append_c(out, '\n');
}

void write_error(GString *out, const GError *error) {
    static const char *const headings[] = {
        [ERROR_BAD_INPUT] = "error bad-input ",
        [ERROR_BAD_POSITION] = "error bad-position ",
        [ERROR_BAD_MOVE] = "error bad-move ",
        [ERROR_BAD_OPTION] = "error bad-option ",
        [ERROR_UNKNOWN_COMMAND] = "error unknown-command ",
        [ERROR_UNSUPPORTED_MODE] = "error unsupported-mode ",
        [ERROR_NO_POSITION] = "error no-position ",
    };
    int code = error->domain == JACKDAW_ERROR ? error->code : ERROR_BAD_INPUT;
    write_info_string(out, headings[code], error->message);
}

void write_ignored(GString *out, const char *name) {
    write_info_string(out, "ignored ", name);
}

void write_note(GString *out, const char *text) {
    write_info_string(out, "", text);
}
