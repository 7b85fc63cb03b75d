#include "serve/source.h"

#include "notation/cgp.h"
#include "review/setup.h"
#include "serve/line.h"
#include "util/text.h"

void source_clear(Source *source) {
    g_free(source->text);
    json_decref(source->warnings);
}

static void add_sentences(Source *source, const char *opening, const GPtrArray *texts) {
    for (guint index = 0; index < texts->len; index++) {
        g_autofree char *sentence = g_strconcat(opening, texts->pdata[index], ".", NULL);
        sentence[0] = g_ascii_toupper(sentence[0]);
        json_array_append_new(source->warnings, json_take_text(text_printable(sentence)));
    }
}

bool source_decode(Source *source, const Host *host, const json_t *request, GError **error) {
    if (!json_get_text(request, "file", &source->file, error))
        return false;
    gsize size = 0;
    guchar *decoded = g_base64_decode(source->file, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(decoded, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    // What the page has written itself is UTF-8, whatever the user's files are.
    bool is_ours = json_is_true(json_object_get(request, "utf8"));
    TextReading reading = {is_ours ? NULL : catalog_encoding(host->catalog), warnings};
    source->text = text_decode(bytes, reading, error);
    source->warnings = json_array();
    add_sentences(source, "at ", warnings);
    return source->text != NULL;
}

// The names in a CGP, as if they were a record's. A faulty one is refused when it is read.
static GcgRecord *header_of(const char *text) {
    if (text_is_gcg(text))
        return gcg_read_header(text);
    GcgRecord *header = gcg_record_new();
    g_autoptr(Cgp) cgp = cgp_parse(text, NULL);
    if (cgp) {
        header->lexicon = g_strdup(cgp->lexicon);
        header->tiles = g_strdup(cgp->tiles);
        header->board = g_strdup(cgp->board);
    }
    return header;
}

bool source_choose_setup(Source *source, const Host *host, const json_t *request, Setup *setup,
                         GError **error) {
    if (json_object_get(request, "like"))
        return host_choose_setup(host, request, setup, error);
    g_autoptr(GcgRecord) header = header_of(source->text);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    *setup = (Setup){0};
    bool is_chosen = setup_for_record(header, host->catalog, &host->chosen, setup, warnings, error);
    add_sentences(source, "", warnings);
    return is_chosen;
}

void source_add_warnings(json_t *described, json_t *warnings) {
    json_array_extend(json_object_get(described, "warnings"), warnings);
}

static void warn_of_other(json_t *described, const char *noun, const char *named,
                          const char *used) {
    if (named && g_ascii_strcasecmp(named, used) != 0)
        json_array_append_new(
            json_object_get(described, "warnings"),
            json_sprintf("This names the %s %s, but %s is in use.", noun, named, used));
}

json_t *source_open(Host *host, const json_t *request, GError **error) {
    const Setup *setup = &host->usual;
    g_auto(Source) source = {0};
    g_autoptr(Line) line =
        source_decode(&source, host, request, error) ? line_read(setup, source.text, error) : NULL;
    if (!line)
        return NULL;
    g_autoptr(GcgRecord) header = header_of(source.text);
    json_t *described = line_describe(line);
    warn_of_other(described, "word list", header->lexicon, setup->knowledge.lexicon->name);
    warn_of_other(described, "tiles", header->tiles, setup->rules.alphabet->name);
    source_add_warnings(described, source.warnings);
    return described;
}
