#include "data/data_file.h"

#include "data/data_path.h"
#include "formats/dawg.h"
#include "formats/kwg.h"
#include "formats/leave_csv.h"
#include "formats/stored_words.h"
#include "util/text.h"

bool words_parse_file(const char *name, GBytes *bytes, const Alphabet *alphabet, int longest,
                      WordList *words, SkippedLines *skipped, GError **error) {
    if (data_has_extension(name, ".kwg"))
        return kwg_parse(bytes, alphabet, longest, words, skipped, error);
    if (data_has_extension(name, ".dawg"))
        return dawg_parse(bytes, alphabet, longest, words, skipped, error);
    g_autofree char *text = text_decode(bytes, error);
    if (!text)
        return false;
    return is_stored_words(text)
               ? stored_words_parse(text, alphabet, longest, words, skipped, error)
               : word_list_parse(text, alphabet, longest, words, skipped, error);
}

bool is_leave_table_file(const char *name) {
    return data_has_extension(name, ".klv2") || data_has_extension(name, ".csv") ||
           data_has_extension(name, ".tsv");
}

GBytes *leaves_parse_file(const char *name, GBytes *bytes, const Alphabet *alphabet,
                          GError **error) {
    if (data_has_extension(name, ".klv2"))
        return klv_parse(bytes, alphabet, error);
    g_autofree char *text = text_decode(bytes, error);
    return text ? leave_csv_parse(text, alphabet, error) : NULL;
}
