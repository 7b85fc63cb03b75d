#include "render/html.h"

#include <string.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
    "<meta http-equiv=\"Content-Security-Policy\""
    " content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
    "<style>\n"
    "body { font: 15px/1.5 system-ui, sans-serif; color: #111827; background: #fff;\n"
    "       max-width: 720px; margin: 2em auto; padding: 0 1em; }\n"
    "h1 { font-size: 1.6em; line-height: 1.25; margin-bottom: 0.2em; overflow-wrap: anywhere; }\n"
    "h2 { font-size: 1.15em; margin: 2em 0 0.2em; }\n"
    "p { color: #4b5563; margin: 0 0 0.8em; }\n"
    ".warning { color: #92400e; background: #fef3c7; padding: 0.4em 0.8em; }\n"
    "svg { display: block; max-width: 100%; height: auto; }\n"
    "div { overflow-x: auto; margin: 0.8em 0; }\n"
    "table { border-collapse: collapse; width: 100%; font-size: 13px;\n"
    "        font-variant-numeric: tabular-nums; }\n"
    "th, td { text-align: right; padding: 0.35em 0.5em; border-bottom: 1px solid #e5e7eb; }\n"
    "th { color: #4b5563; }\n"
    "th, td { white-space: nowrap; }\n"
    "small { display: block; color: #4b5563; }\n"
    ".text { text-align: left; white-space: normal; }\n"
    ".player { display: block; border-left: 6px solid; padding-left: 6px; }\n";

void html_element(GString *out, const char *tag, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_string_append_printf(out, "<%s>", tag);
    markup_write_text(out, text);
    g_string_append_printf(out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void html_begin(GString *out, const char *title, const char *more_style) {
    g_string_append_printf(out, "%s%s</style>\n", head, more_style);
    html_element(out, "title", "%s", title);
    g_string_append(out, "</head>\n<body>\n");
    html_element(out, "h1", "%s", title);
}

void html_end(GString *out) {
    g_string_append(out, "</body>\n</html>\n");
}

void html_section(GString *out, const char *heading, const char *explanation) {
    html_element(out, "h2", "%s", heading);
    html_element(out, "p", "%s", explanation);
}

void html_begin_table(GString *out, int text_columns, const char *headings) {
    g_auto(GStrv) texts = g_strsplit(headings, "|", -1);
    g_string_append(out, "<div><table>\n<tr>");
    for (int column = 0; texts[column]; column++)
        html_element(out, column < text_columns ? "th class=\"text\"" : "th", "%s", texts[column]);
}

void html_end_table(GString *out) {
    g_string_append(out, "</tr>\n</table></div>\n");
}

void html_next_row(GString *out) {
    g_string_append(out, "</tr>\n<tr>");
}

void html_player_cell(GString *out, const char *name, const char *colour) {
    g_string_append_printf(
        out, "<td class=\"text\"><span class=\"player\" style=\"border-color: %s\">", colour);
    markup_write_text(out, name);
    g_string_append(out, "</span></td>\n");
}

void html_link(GString *out, const char *address, const char *fragment, const char *text) {
    g_autofree char *escaped = address ? g_uri_escape_string(address, "/", FALSE) : NULL;
    if (address)
        g_string_append_printf(out, "<a href=\"%s%s\">", escaped, given_or(fragment, ""));
    markup_write_text(out, text);
    g_string_append(out, address ? "</a>" : "");
}

static void write_row(GString *out, const TextTable *table, guint row, const char *address) {
    const char *tag = row ? "td" : "th";
    char **cells = table->rows->pdata[row];
    g_string_append(out, "<tr>");
    for (int column = 0; cells[column]; column++) {
        bool is_text = g_array_index(table->columns, TextColumn, column).is_left;
        g_string_append_printf(out, "<%s%s>", tag, is_text ? " class=\"text\"" : "");
        html_link(out, is_text ? g_steal_pointer(&address) : NULL, NULL, cells[column]);
        g_string_append_printf(out, "</%s>", tag);
    }
    g_string_append(out, "</tr>\n");
}

void html_write_table(GString *out, const TextTable *table, const char *style,
                      char *const *addresses) {
    g_string_append_printf(out, "<div><table class=\"%s\">\n", style);
    for (guint row = 0; row < table->rows->len; row++)
        write_row(out, table, row, row && addresses ? addresses[row - 1] : NULL);
    g_string_append(out, "</table></div>\n");
}
