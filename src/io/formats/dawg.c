#include "formats/dawg.h"

#include <string.h>

#include "formats/packed_graph.h"
#include "notation/tiles.h"

// The header is a version, a hash, the counts of words and letters, and each label with a space.
enum { VERSION = 1, WORD_COUNT_AT = 17, LETTER_COUNT_AT = 20, LABELS_AT = 21 };

// A node is its first child, a byte of flags, and a weight that is not zero where a word ends.
enum { NODE_BYTES = 7, FLAGS_AT = 3, WEIGHT_AT = 4, LAST_BIT = 6, ARC_BITS = 24 };

typedef struct {
    int longest;
    WordList *words;
    SkippedLines *skipped;
    int letter_count;
    char labels[MAX_KINDS][LABEL_SIZE];
    Tile tiles[MAX_KINDS]; // BLANK for a letter that we have no tile for
} DawgReader;

static uint32_t three_bytes_at(const uint8_t *bytes) {
    return (uint32_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// Returns what follows the label, or NULL if there is none.
static const uint8_t *read_label(const uint8_t *start, const uint8_t *end, char label[LABEL_SIZE]) {
    const uint8_t *space = memchr(start, ' ', (size_t)MIN(end - start, LABEL_SIZE));
    if (!space || !g_utf8_validate((const char *)start, space - start, NULL))
        return NULL;
    memcpy(label, start, (size_t)(space - start));
    g_strstrip(g_strdelimit(label, "|", ' ')); // bars enclose a label of several characters
    return space + 1;
}

static const uint8_t *read_labels(DawgReader *reader, const uint8_t *data, size_t size,
                                  const Alphabet *alphabet) {
    if (size < LABELS_AT || data[LETTER_COUNT_AT] > MAX_KINDS)
        return NULL;
    reader->letter_count = data[LETTER_COUNT_AT];
    const uint8_t *next = data + LABELS_AT;
    for (int letter = 0; next && letter < reader->letter_count; letter++) {
        next = read_label(next, data + size, reader->labels[letter]);
        Word word;
        if (word_parse(alphabet, reader->labels[letter], &word) && word.length == 1)
            reader->tiles[letter] = word.tiles[0];
    }
    return next;
}

static bool unpack(const uint8_t *bytes, size_t nodes, int letter_count, PackedGraph *graph,
                   GError **error) {
    if (nodes > bit(ARC_BITS) + MAX_KINDS)
        return FAIL(error, ERROR_BAD_INPUT, "it has more nodes than its format allows");
    *graph = (PackedGraph){g_new(PackedNode, nodes), (uint32_t)nodes};
    for (size_t i = 0; i < nodes; i++, bytes += NODE_BYTES) {
        graph->nodes[i] = (PackedNode){
            .children = three_bytes_at(bytes),
            .symbol = bytes[FLAGS_AT] & bits_below(LAST_BIT),
            .accepts = three_bytes_at(bytes + WEIGHT_AT) != 0,
            .last = has_bit(bytes[FLAGS_AT], LAST_BIT),
        };
        if (i > 0 && graph->nodes[i].symbol >= letter_count) // the root's letter means nothing
            return FAIL(error, ERROR_BAD_INPUT, "it is damaged: a letter has no label");
    }
    return true;
}

static void read_word(void *context, const uint8_t *letters, int length) {
    DawgReader *reader = context;
    Tile tiles[LONGEST_ENTRY];
    for (int i = 0; i < length; i++)
        tiles[i] = reader->tiles[letters[i]];
    if (word_fits(length, reader->longest) && !memchr(tiles, BLANK, (size_t)length)) {
        word_list_add(reader->words, tiles, length);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < length; i++)
        g_string_append(text, reader->labels[letters[i]]);
    skipped_lines_add(reader->skipped, 0, text->str);
}

bool dawg_parse(GBytes *bytes, const Alphabet *alphabet, int longest, WordList *words,
                SkippedLines *skipped, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    *skipped = (SkippedLines){0};
    if (size == 0 || data[0] != VERSION)
        return FAIL(error, ERROR_BAD_INPUT, "it is not a .dawg of Quackle's version %d", VERSION);
    DawgReader reader = {.longest = longest, .words = words, .skipped = skipped};
    const uint8_t *nodes = read_labels(&reader, data, size, alphabet);
    size_t node_bytes = nodes ? size - (size_t)(nodes - data) : 0;
    if (!nodes || node_bytes % NODE_BYTES != 0)
        return FAIL(error, ERROR_BAD_INPUT, "it is cut short, or is not a Quackle .dawg");
    g_auto(PackedGraph) graph = {0};
    uint32_t count = 0;
    if (!unpack(nodes, node_bytes / NODE_BYTES, reader.letter_count, &graph, error) ||
        !packed_graph_check(&graph, MAX_WORDS, &count, error))
        return false;
    uint32_t declared = three_bytes_at(data + WORD_COUNT_AT);
    if (count != declared)
        return FAIL(error, ERROR_BAD_INPUT, "it is damaged: it has %u words, and declares %u",
                    count, declared);
    packed_graph_each(&graph, read_word, &reader);
    return word_list_check(words, alphabet, longest, error);
}
