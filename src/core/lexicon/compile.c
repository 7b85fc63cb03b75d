#include "lexicon/compile.h"

#include "base/memory.h"
#include "lexicon/tables.h"

void word_list_add(WordList *list, const Tile *letters, int length) {
    if (list->size + MAX_SIZE + 1 > list->capacity) {
        list->capacity = 2 * list->capacity + 1024;
        list->bytes = reallocate(list->bytes, list->capacity, 1);
    }
    list->bytes[list->size++] = (uint8_t)length;
    memcpy(list->bytes + list->size, letters, (size_t)length);
    list->size += (size_t)length;
    list->count++;
}

void word_list_free(WordList *list) {
    free(list->bytes);
    *list = (WordList){0};
}

static int compare_words(const void *a, const void *b) {
    const uint8_t *first = *(const uint8_t *const *)a;
    const uint8_t *second = *(const uint8_t *const *)b;
    int order = memcmp(first + 1, second + 1, (size_t)min_int(*first, *second));
    return order ? order : *first - *second;
}

void word_list_sort(WordList *list) {
    const uint8_t **words = allocate(list->count + 1, sizeof *words);
    size_t count = 0;
    for (const uint8_t *word = NULL; (word = word_list_next(list, word));)
        words[count++] = word;
    qsort(words, count, sizeof *words, compare_words);
    WordList sorted = {0};
    for (size_t i = 0; i < count; i++)
        if (i == 0 || compare_words(&words[i - 1], &words[i]) != 0)
            word_list_add(&sorted, words[i] + 1, *words[i]);
    free(words);
    word_list_free(list);
    *list = sorted;
}

typedef struct {
    uint32_t *nodes; // release with free()
    uint32_t size;
    Node dawg;
    Node gaddag;
} MinimalGraph;

enum { PATH_END = MAX_KINDS };

// The paths are sorted one symbol at a time, which visits the trie without ever storing it. Each
// node is finished after its children and is shared if an equal one exists, so the result is
// minimal.
typedef struct {
    uint32_t word;  // offset of its first letter in the list
    uint8_t length; // of the word
    uint8_t back;   // letters read backwards before the TURN; 0 in the DAWG
    uint8_t symbol; // at the depth being sorted
} Path;

typedef struct {
    const uint8_t *letters;
    uint32_t *nodes;
    uint32_t size;
    uint32_t capacity;
    uint32_t *table; // open addressing: the index of each node made so far
    uint32_t table_size;
    uint32_t node_count;
} Builder;

static uint8_t symbol_at(const Builder *builder, const Path *path, int depth) {
    const uint8_t *word = builder->letters + path->word;
    if (depth < path->back)
        return word[path->back - 1 - depth];
    if (path->back > 0 && depth == path->back)
        return depth == path->length ? PATH_END : TURN;
    int index = path->back > 0 ? depth - 1 : depth;
    return index == path->length ? PATH_END : word[index];
}

static size_t node_bytes(const uint32_t *node) {
    return (size_t)(NODE_HEADER + count_bits(node_arcs(node, 0))) * sizeof *node;
}

// The slot that holds an equal node, or else the empty one where it belongs.
static uint32_t *find_slot(const Builder *builder, const uint32_t *node) {
    size_t bytes = node_bytes(node);
    for (uint64_t probe = hash_bytes(0, node, bytes);; probe++) {
        uint32_t *slot = &builder->table[probe & (builder->table_size - 1)];
        const uint32_t *held = builder->nodes + *slot;
        if (*slot == 0 || (node_bytes(held) == bytes && memcmp(held, node, bytes) == 0))
            return slot;
    }
}

static void grow_table(Builder *builder) {
    free(builder->table);
    builder->table_size *= 4;
    builder->table = allocate(builder->table_size, sizeof *builder->table);
    for (uint32_t index = NODE_HEADER; index < builder->size;) {
        const uint32_t *node = builder->nodes + index;
        *find_slot(builder, node) = index;
        index += (uint32_t)(node_bytes(node) / sizeof *node);
    }
}

// `node` has room for the header, and then holds the children.
static Node share_node(Builder *builder, uint32_t *node, LetterSet arcs, bool ends_word) {
    if (arcs == 0)
        return ends_word;
    memcpy(node, &arcs, sizeof arcs);
    if (2 * builder->node_count > builder->table_size)
        grow_table(builder);
    uint32_t *slot = find_slot(builder, node);
    if (*slot == 0) {
        if (builder->size + NODE_HEADER + MAX_KINDS > builder->capacity) {
            builder->capacity *= 2;
            builder->nodes = reallocate(builder->nodes, builder->capacity, sizeof *node);
        }
        *slot = builder->size;
        memcpy(builder->nodes + builder->size, node, node_bytes(node));
        builder->size += (uint32_t)(node_bytes(node) / sizeof *node);
        builder->node_count++;
    }
    return *slot << 1 | ends_word;
}

// The paths agree up to `depth`. They are sorted into `spare`, and the two swap roles below.
static Node build_node(Builder *builder, Path *paths, Path *spare, uint32_t count, int depth) {
    uint32_t ends[PATH_END + 1] = {0};
    LetterSet arcs = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t symbol = paths[i].symbol = symbol_at(builder, &paths[i], depth);
        ends[symbol]++;
        arcs |= symbol == PATH_END ? 0 : bit(symbol);
    }
    uint32_t total = 0;
    FOR_EACH_BIT (symbol, arcs) {
        total += ends[symbol];
        ends[symbol] = total - ends[symbol];
    }
    for (uint32_t i = 0; i < count; i++)
        if (paths[i].symbol != PATH_END)
            spare[ends[paths[i].symbol]++] = paths[i];

    uint32_t node[NODE_HEADER + MAX_KINDS];
    uint32_t *child = node + NODE_HEADER;
    uint32_t first = 0;
    FOR_EACH_BIT (symbol, arcs) {
        *child++ =
            build_node(builder, spare + first, paths + first, ends[symbol] - first, depth + 1);
        first = ends[symbol];
    }
    return share_node(builder, node, arcs, ends[PATH_END] > 0);
}

static Node build_root(Builder *builder, const WordList *words, bool gaddag) {
    size_t most = gaddag ? words->size - words->count : words->count;
    Path *paths = allocate(2 * most, sizeof *paths);
    uint32_t count = 0;
    for (size_t at = 0; at < words->size; at += 1U + words->bytes[at]) {
        uint8_t length = words->bytes[at];
        for (int back = gaddag; back <= (gaddag ? length : 0); back++)
            paths[count++] = (Path){(uint32_t)at + 1, length, (uint8_t)back, 0};
    }
    Node root = build_node(builder, paths, paths + most, count, 0);
    free(paths);
    return root;
}

// The smallest graph that holds both the DAWG and the GADDAG.
static MinimalGraph minimise_words(const WordList *words) {
    enum { FIRST_SIZE = 1024 };
    Builder builder = {
        .letters = words->bytes,
        .nodes = allocate(FIRST_SIZE, sizeof(uint32_t)),
        .size = NODE_HEADER,
        .capacity = FIRST_SIZE,
        .table = allocate(FIRST_SIZE, sizeof(uint32_t)),
        .table_size = FIRST_SIZE,
    };
    Node dawg = build_root(&builder, words, false);
    Node gaddag = build_root(&builder, words, true);
    free(builder.table);
    return (MinimalGraph){builder.nodes, builder.size, dawg, gaddag};
}

void *lexicon_compile(const WordList *words, size_t *size) {
    MinimalGraph graph = minimise_words(words);
    void *block = lexicon_around_graph(graph.nodes, graph.size, graph.dawg, graph.gaddag, size);
    free(graph.nodes);
    return block;
}
