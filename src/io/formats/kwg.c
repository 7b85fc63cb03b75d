#include "formats/kwg.h"

#include <string.h>

#include "formats/packed_graph.h"
#include "notation/tiles.h"

// A node is 32 bits, little-endian, like every other number in these files.
enum { FIELD_BYTES = 4, ARC_BITS = 22, LAST_BIT = 22, ACCEPTS_BIT = 23, TILE_SHIFT = 24 };

// So many words, each with its letters in order, are no accident.
enum { SURELY_ANAGRAMS = 100 };

static uint32_t field_at(const uint8_t *bytes, size_t index) {
    uint32_t field = 0;
    memcpy(&field, bytes + index * FIELD_BYTES, sizeof field);
    return GUINT32_FROM_LE(field);
}

static bool unpack(const uint8_t *bytes, size_t nodes, PackedGraph *graph, GError **error) {
    if (nodes > bit(ARC_BITS) + MAX_KINDS)
        return FAIL(error, ERROR_BAD_INPUT, "it has more nodes than its format allows");
    *graph = (PackedGraph){g_new(PackedNode, nodes), (uint32_t)nodes};
    for (size_t i = 0; i < nodes; i++) {
        uint32_t node = field_at(bytes, i);
        graph->nodes[i] = (PackedNode){
            .children = node & (uint32_t)bits_below(ARC_BITS),
            .symbol = (uint8_t)(node >> TILE_SHIFT),
            .accepts = has_bit(node, ACCEPTS_BIT),
            .last = has_bit(node, LAST_BIT),
        };
    }
    return true;
}

static bool check_tiles(const PackedGraph *graph, const Alphabet *alphabet, GError **error) {
    int highest = 0;
    for (uint32_t i = 0; i < graph->size; i++)
        highest = max_int(highest, graph->nodes[i].symbol);
    return highest < alphabet->kinds ||
           FAIL(error, ERROR_BAD_INPUT,
                "it is for a set of %d letters or more, and %s has %d: choose other tiles", highest,
                alphabet->name, alphabet->kinds - 1);
}

typedef struct {
    const Alphabet *alphabet;
    int longest;
    WordList *words;
    SkippedLines *skipped;
    bool has_blank;
    bool has_unsorted_word;
} WordReader;

static void read_word(void *context, const uint8_t *tiles, int length) {
    WordReader *reader = context;
    for (int i = 0; i < length; i++) {
        reader->has_blank |= tiles[i] == BLANK;
        reader->has_unsorted_word |= i > 0 && tiles[i] < tiles[i - 1];
    }
    if (word_fits(length, reader->longest)) {
        word_list_add(reader->words, tiles, length);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    tiles_write(text, reader->alphabet, tiles, length);
    skipped_lines_add(reader->skipped, 0, text->str);
}

bool kwg_parse(GBytes *bytes, const Alphabet *alphabet, int longest, WordList *words,
               SkippedLines *skipped, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    *skipped = (SkippedLines){0};
    if (size % FIELD_BYTES != 0)
        return FAIL(error, ERROR_BAD_INPUT, "it is cut short, or is not a .kwg file");
    g_auto(PackedGraph) graph = {0};
    uint32_t count = 0;
    if (!unpack(data, size / FIELD_BYTES, &graph, error) ||
        !packed_graph_check(&graph, MAX_WORDS, &count, error) ||
        !check_tiles(&graph, alphabet, error))
        return false;
    if (count == 0)
        return FAIL(error, ERROR_BAD_INPUT, "it is empty, or is a GADDAG without a DAWG");
    WordReader reader = {alphabet, longest, words, skipped, false, false};
    packed_graph_each(&graph, read_word, &reader);
    if (reader.has_blank)
        return FAIL(error, ERROR_BAD_INPUT, "it is damaged: a word in it holds a blank");
    if (count >= SURELY_ANAGRAMS && !reader.has_unsorted_word)
        return FAIL(error, ERROR_BAD_INPUT, "it holds sorted anagrams, not words");
    return word_list_check(words, alphabet, longest, error);
}

typedef struct {
    LeaveTable *table;
    const uint8_t *values;
    size_t count; // read so far
    bool in_range;
} LeaveReader;

static void read_leave(void *context, const uint8_t *tiles, int length) {
    LeaveReader *reader = context;
    uint32_t bits = field_at(reader->values, reader->count++);
    float points = 0;
    memcpy(&points, &bits, sizeof points);
    if (length > MAX_LEAVE)
        return;
    Rack leave = {0};
    for (int i = 0; i < length; i++)
        rack_add(&leave, tiles[i]);
    reader->in_range &= leave_table_set(reader->table, &leave, points);
}

// The file is a count and that many nodes, then a count and that many values.
static bool find_parts(GBytes *bytes, size_t *nodes, size_t *values, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    size_t fields = size / FIELD_BYTES;
    if (size % FIELD_BYTES == 0 && fields >= 2 && field_at(data, 0) <= fields - 2) {
        *nodes = field_at(data, 0);
        *values = field_at(data, 1 + *nodes);
        if (*values == fields - 2 - *nodes)
            return true;
    }
    return FAIL(error, ERROR_BAD_INPUT, "it is cut short, or is not a .klv2 file");
}

static bool read_leaves(GBytes *bytes, const Alphabet *alphabet, LeaveTable *table,
                        GError **error) {
    const uint8_t *data = g_bytes_get_data(bytes, NULL);
    size_t nodes = 0;
    size_t values = 0;
    uint32_t leaves = 0;
    g_auto(PackedGraph) graph = {0};
    if (!find_parts(bytes, &nodes, &values, error) ||
        !unpack(data + FIELD_BYTES, nodes, &graph, error) ||
        !packed_graph_check(&graph, UINT32_MAX, &leaves, error) ||
        !check_tiles(&graph, alphabet, error))
        return false;
    if (leaves != values)
        return FAIL(error, ERROR_BAD_INPUT, "it is damaged: it has %zu values for %u leaves",
                    values, leaves);
    if (!leave_table_init(table, alphabet, error))
        return false;
    LeaveReader reader = {table, data + (2 + nodes) * FIELD_BYTES, 0, true};
    packed_graph_each(&graph, read_leave, &reader);
    return reader.in_range ||
           FAIL(error, ERROR_BAD_INPUT, "a value in it is not a number from -%d to %d",
                MAX_LEAVE_POINTS, MAX_LEAVE_POINTS);
}

GBytes *klv_parse(GBytes *bytes, const Alphabet *alphabet, GError **error) {
    g_auto(LeaveTable) table = {0};
    return read_leaves(bytes, alphabet, &table, error) ? leave_table_finish(&table) : NULL;
}
